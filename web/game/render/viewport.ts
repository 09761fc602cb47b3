import { Camera } from "./camera.ts";
import { Particles } from "./particles.ts";
import { type Pen, pixelRatio } from "../../looks/canvas.ts";
import { Popups } from "./popups.ts";
import { Governor, Lean, QUALITY_STEPS } from "./quality.ts";
import { allowance, blit, load, type Sprite } from "./sprites.ts";

const BAKES_PER_FRAME_MAX = 2, BACKLOG_MAX = 6;

/** A canvas with a camera on it, and the effects that outlive what caused them. */
export class Viewport {
  readonly pen: Pen;
  readonly camera = new Camera();
  readonly particles = new Particles();
  readonly popups = new Popups();
  lean: number = Lean.none;
  /** How many steps in the making of sprites the next frame may take, if it is lean. */
  leanBakes = BAKES_PER_FRAME_MAX;
  /** The canvas's pixels for each unit of the space in use: the world, or the screen. */
  scale = 1;
  /** Draws what a lean painter has gathered. It is called when the viewport is next left. */
  waiting?: (viewport: Viewport) => void;
  private originX = 0;
  private originY = 0;
  /** Whether the pen is at a whole pixel of the canvas, unscaled, and at which. */
  private copying = false;
  private left = 0;
  private top = 0;
  private readonly governor = new Governor();

  constructor(private readonly canvas: HTMLCanvasElement, signal: AbortSignal) {
    this.pen = canvas.getContext("2d", { alpha: false })!;
    this.fit();
    addEventListener("resize", () => this.fit(), { signal });
  }

  /** Call first in each frame. A change of quality empties the canvas, so it is made only here. */
  begin(nowMs: number, begunMs = performance.now()): void {
    if (this.governor.observe(nowMs, begunMs - nowMs)) this.fit();
    // Many sprites are missing at first. Doing without them costs more than making them.
    allowance.stepwise = this.lean > 0 && allowance.bakes > -BACKLOG_MAX;
    allowance.bakes = allowance.stepwise ? this.leanBakes : BAKES_PER_FRAME_MAX;
  }

  /** Whether a snake is to be drawn in the lean way. */
  spares(own: boolean): boolean {
    return this.lean >= (own ? Lean.all : Lean.others);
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
   * Puts the pen's origin at a place, and its x axis along (dx, dy), until `leave`. Its y axis is
   * `stretch` times as long. Empty the pen's path first, or the browser has to move that too.
   */
  enter(x: number, y: number, dx: number, dy: number, stretch = 1): void {
    const { scale } = this, a = dx * scale, b = dy * scale;
    const e = this.originX + x * scale, f = this.originY + y * scale;
    this.copying = false;
    this.pen.setTransform(a, b, -b * stretch, a * stretch, e, f);
  }

  leave(): void {
    const { waiting } = this;
    this.waiting = undefined;
    if (waiting) this.pen.beginPath();
    waiting?.(this);
    this.enter(0, 0, 1, 0);
  }

  /** Draws a sprite about a place, with each of its units `size` long. Call `leave` after the last. */
  stamp(sprite: Sprite, x: number, y: number, size: number, angle = 0): void {
    const { originX, originY } = sprite, unit = size / sprite.pxPerUnit;
    const dx = angle ? unit * Math.cos(angle) : unit, dy = angle && unit * Math.sin(angle);
    this.enter(x - originX * dx + originY * dy, y - originX * dy - originY * dx, dx, dy);
    load(this.pen, sprite);
    blit(this.pen, sprite, 0, 0, sprite.width, sprite.height);
  }

  /** Draws a sprite pixel for pixel, which is far quicker to paint. Call `load` first, and `leave` after the last. */
  copy(sprite: Sprite, x: number, y: number): void {
    const { pen, scale } = this;
    const left = Math.round(this.originX + x * scale) - sprite.originX;
    const top = Math.round(this.originY + y * scale) - sprite.originY;
    // A move takes under half the time of a whole new transform.
    if (this.copying) pen.translate(left - this.left, top - this.top);
    else pen.setTransform(1, 0, 0, 1, left, top);
    this.copying = true;
    this.left = left;
    this.top = top;
    blit(pen, sprite, 0, 0, sprite.width, sprite.height);
  }

  private fit(): void {
    const { camera, canvas, governor, pen } = this, quality = QUALITY_STEPS[governor.step];
    const ratio = Math.min(pixelRatio(), quality.pixelRatioMax);
    const width = Math.round((camera.widthPx = canvas.clientWidth) * ratio);
    const height = Math.round((camera.heightPx = canvas.clientHeight) * ratio);
    if (width !== canvas.width || height !== canvas.height) {
      Object.assign(canvas, { width, height });
    }
    pen.lineCap = "round";
    // A cut corner is quicker to paint, and at this pixel ratio looks much the same.
    pen.lineJoin = quality.lean === Lean.all ? "bevel" : "round";
    this.lean = quality.lean;
    canvas.dataset.quality = `${governor.step}`;
    governor.restart();
  }
}
