import type { Camera } from "./camera.ts";
import { clamp } from "../../looks/maths.ts";
import { FONT, INK } from "../../looks/palette.ts";
import { calm } from "../../ui/animation.ts";
import { type Context, outlinedText } from "../../looks/canvas.ts";

/** Overflow removes the oldest. */
const POPUPS_MAX = 12;
const LIFE_MS = 1200, DRIFT_PX = 40, FONT_PX = 20, MARGIN_PX = 10;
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
    for (const { text, colour, x, y, way, offsetPx, sizePx, bornMs } of shown) {
      const age = Math.max(0, nowMs - bornMs) / LIFE_MS;
      const spring = 1 - Math.exp(-age * 14) * Math.cos(age * 26);
      const left = Math.min(1, (1 - age) * 7), driftPx = calm() ? 0 : DRIFT_PX * age;
      const scale = (calm() ? 1 : spring * left) * sizePx / FONT_PX;
      const halfPx = ctx.measureText(text).width * sizePx / FONT_PX / 2 + MARGIN_PX;
      ctx.save();
      if (calm()) ctx.globalAlpha = left;
      ctx.translate(
        clamp(camera.screenX(x), halfPx, camera.widthPx - halfPx),
        clamp(camera.screenY(y), 120, camera.heightPx - 120) + way * (offsetPx + driftPx),
      );
      ctx.scale(scale, scale);
      ctx.fillStyle = colour;
      outlinedText(ctx, text, 0, FONT_PX / 3);
      ctx.restore();
    }
  }
}
