import { type Context, type Detail, pixelRatio } from "../../looks/canvas.ts";
import type { Sprite } from "../../looks/sprites.ts";
import { Camera } from "./camera.ts";
import { Particles } from "./particles.ts";
import { Popups } from "./popups.ts";
import { Governor, QUALITY_STEPS } from "./quality.ts";

/** Names and popups suit the page's font of this size. They grow if the canvas has a larger one. */
const FONT_PX = 16;

/** A mode's two ways to draw: with every detail, and quickly enough for a slow device. */
export type Painters<Painter> = Record<"full" | "plain", Painter>;

/**
 * A canvas with a camera on it, and the effects that outlive what caused them. The canvas's
 * `data-quality` attribute names the quality step in use.
 */
export class Viewport {
  readonly ctx: Context;
  readonly camera = new Camera();
  readonly particles = new Particles();
  readonly popups = new Popups();
  detail: Detail = "full";
  /** The canvas's pixels for each unit of the space in use: the world, or the screen. */
  scale = 1;
  private originX = 0;
  private originY = 0;
  private readonly governor = new Governor();

  constructor(private readonly canvas: HTMLCanvasElement, signal: AbortSignal) {
    this.ctx = canvas.getContext("2d", { alpha: false })!;
    this.fit();
    addEventListener("resize", () => this.fit(), { signal });
  }

  /** Call first in each frame. A change of quality empties the canvas, so it is made only here. */
  begin(nowMs: number): void {
    if (this.governor.observe(nowMs, performance.now() - nowMs)) this.fit();
  }

  /** The painter that the quality allows, for the player's `own` snake or for anything else. */
  choose<Painter>({ full, plain }: Painters<Painter>, own = false): Painter {
    return this.detail === "full" || own && this.detail === "plain" ? full : plain;
  }

  clearEffects(): void {
    this.particles.clear();
    this.popups.clear();
  }

  /** What follows is drawn in the world's millimetres. */
  inWorld(): void {
    const { camera, canvas } = this;
    this.scale = camera.pxPerMm * canvas.width / camera.widthPx;
    this.originX = canvas.width / 2 - camera.x * this.scale;
    this.originY = canvas.height / 2 - camera.y * this.scale;
    this.leave();
  }

  /** What follows is drawn in CSS pixels. */
  onScreen(): void {
    this.scale = this.canvas.width / this.camera.widthPx;
    this.originX = this.originY = 0;
    this.leave();
  }

  /**
   * Until `leave`, what follows is drawn about (x, y), with its x axis along (dx, dy) and its y
   * axis `stretch` times as long.
   */
  enter(x: number, y: number, dx: number, dy: number, stretch = 1): void {
    const { ctx, scale } = this, a = dx * scale, b = dy * scale;
    // The browser would otherwise have to move the last path into the new space.
    ctx.beginPath();
    ctx.setTransform(
      a,
      b,
      -b * stretch,
      a * stretch,
      this.originX + x * scale,
      this.originY + y * scale,
    );
  }

  /** Undoes `enter`, so that what follows is drawn in the world or on the screen again. */
  leave(): void {
    this.enter(0, 0, 1, 0);
  }

  /**
   * Draws a sprite pixel for pixel about a place, which is far quicker to paint than scaling it.
   */
  copy({ image, originX, originY }: Sprite, x: number, y: number): void {
    const { ctx, scale } = this;
    const left = Math.round(this.originX + x * scale) - originX;
    const top = Math.round(this.originY + y * scale) - originY;
    ctx.resetTransform();
    ctx.drawImage(image, left, top);
    this.leave();
  }

  private fit(): void {
    const { camera, canvas, ctx, governor } = this;
    const { detail, pixelRatioMax } = QUALITY_STEPS[governor.step];
    const ratio = Math.min(pixelRatio(), pixelRatioMax);
    const width = Math.round(canvas.clientWidth * ratio);
    const height = Math.round(canvas.clientHeight * ratio);
    const magnified = Math.max(1, parseFloat(getComputedStyle(canvas).fontSize) / FONT_PX);
    camera.widthPx = canvas.clientWidth / magnified;
    camera.heightPx = canvas.clientHeight / magnified;
    if (width !== canvas.width || height !== canvas.height) {
      Object.assign(canvas, { width, height });
    }
    ctx.lineCap = "round";
    // A cut corner is quicker to paint, and at this pixel ratio looks much the same.
    ctx.lineJoin = detail === "minimal" ? "bevel" : "round";
    this.detail = detail;
    canvas.dataset.quality = `${governor.step}`;
    governor.restart();
  }
}
