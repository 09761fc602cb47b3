import type { Camera } from "./camera.ts";
import { clamp } from "../../looks/maths.ts";
import { FONT, INK } from "../../looks/palette.ts";
import { calm } from "../../ui/animation.ts";
import { type Context, outlinedText } from "../../looks/canvas.ts";

/** Overflow removes the oldest. */
const POPUPS_MAX = 12;
const LIFE_MS = 1200, DRIFT_PX = 40, FONT_PX = 20, MARGIN_PX = 10;
/** A new popup moves on in such steps until it is clear of the others, or has gone this far. */
const NUDGE_PX = 8, NUDGE_PX_MAX = 96;
const POPUP_FONT = `900 ${FONT_PX}px ${FONT}`;

export interface Popup {
  text: string;
  colour: string;
  /** Its place in the world. */
  x: number;
  y: number;
  /** -1 to float up the screen and 1 to float down: whichever keeps it off the player's head. */
  way: number;
  /** How far that way it starts. */
  offsetPx: number;
  sizePx: number;
  bornMs: number;
}

/** Words and numbers that spring up from a place in the world, drift and go. */
export class Popups {
  private shown: Popup[] = [];
  /** Half the width of each popup that has been given its place. */
  private readonly halfWidths = new WeakMap<Popup, number>();

  add(popup: Popup): void {
    if (this.shown.push(popup) > POPUPS_MAX) this.shown.shift();
  }

  remove(popups: Popup[]): void {
    this.shown = this.shown.filter((popup) => !popups.includes(popup));
  }

  clear(): void {
    this.shown.length = 0;
  }

  /** Draws in screen pixels. A popup from beyond the screen shows at its edge. */
  draw(ctx: Context, camera: Camera, nowMs: number): void {
    const { shown } = this;
    while (shown.length > 0 && nowMs - shown[0].bornMs > LIFE_MS) shown.shift();
    if (shown.length === 0) return;
    ctx.font = POPUP_FONT;
    ctx.textAlign = "center";
    ctx.strokeStyle = INK;
    ctx.lineWidth = 5;
    for (const popup of shown) {
      const { text, colour, sizePx } = popup, age = ageOf(popup, nowMs);
      if (!this.halfWidths.has(popup)) this.place(popup, ctx, camera, nowMs);
      const spring = 1 - Math.exp(-age * 14) * Math.cos(age * 26);
      const left = Math.min(1, (1 - age) * 7);
      const scale = (calm() ? 1 : spring * left) * sizePx / FONT_PX;
      ctx.save();
      if (calm()) ctx.globalAlpha = left;
      ctx.translate(this.screenX(popup, camera), screenY(popup, camera, nowMs));
      ctx.scale(scale, scale);
      ctx.fillStyle = colour;
      outlinedText(ctx, text, 0, FONT_PX / 3);
      ctx.restore();
    }
  }

  /** Measures a new popup, and moves it on until it writes over no other. */
  private place(popup: Popup, ctx: Context, camera: Camera, nowMs: number): void {
    const { halfWidths } = this, placed = this.shown.filter((other) => halfWidths.has(other));
    const halfPx = ctx.measureText(popup.text).width * popup.sizePx / FONT_PX / 2;
    halfWidths.set(popup, halfPx);
    const covers = (other: Popup): boolean =>
      Math.abs(this.screenX(other, camera) - this.screenX(popup, camera)) <
        halfPx + halfWidths.get(other)! &&
      Math.abs(screenY(other, camera, nowMs) - screenY(popup, camera, nowMs)) <
        (popup.sizePx + other.sizePx) / 2;
    for (let px = 0; px < NUDGE_PX_MAX && placed.some(covers); px += NUDGE_PX) {
      popup.offsetPx += NUDGE_PX;
    }
  }

  private screenX(popup: Popup, camera: Camera): number {
    const insetPx = this.halfWidths.get(popup)! + MARGIN_PX;
    return clamp(camera.screenX(popup.x), insetPx, camera.widthPx - insetPx);
  }
}

function screenY(popup: Popup, camera: Camera, nowMs: number): number {
  const driftPx = calm() ? 0 : DRIFT_PX * ageOf(popup, nowMs);
  return clamp(camera.screenY(popup.y), 120, camera.heightPx - 120) +
    popup.way * (popup.offsetPx + driftPx);
}

function ageOf({ bornMs }: Popup, nowMs: number): number {
  return Math.max(0, nowMs - bornMs) / LIFE_MS;
}
