import { SCREEN_REACH_MM } from "../../../protocol/motion/size.ts";
import { Eased } from "../session/eased.ts";

/** No window sees more ground than one of this shape, so a larger one is no advantage. */
const FULLEST_SHAPE = 9 / 16;
/** Cruising uses this much of the reach, and boosting opens up the rest. */
const CRUISE_SHARE = 0.92;
const REACH_EASE_MS = 450;
const SHAKE_EASE_MS = 110;

/** Which part of the world is on screen. Pixels are CSS pixels. */
export class Camera {
  x = 0;
  y = 0;
  widthPx = 1;
  heightPx = 1;
  pxPerMm = 1;
  halfWidthMm = 0;
  halfHeightMm = 0;
  private readonly reachMm = new Eased(REACH_EASE_MS, SCREEN_REACH_MM * CRUISE_SHARE);
  private readonly shakePx = new Eased(SHAKE_EASE_MS);

  /** Eases the zoom to a physique's `zoom`, never past what the arena reports for it. */
  fit(zoom: number, boosting: boolean, nowMs: number): void {
    const limitMm = SCREEN_REACH_MM * zoom;
    const fromMm = Math.min(limitMm, this.reachMm.at(nowMs));
    this.reachMm.glide(boosting ? limitMm : limitMm * CRUISE_SHARE, nowMs, fromMm);
  }

  shake(px: number, nowMs: number): void {
    this.shakePx.glide(0, nowMs, px);
  }

  lookAt(x: number, y: number, nowMs: number, magnified = 1): void {
    const { widthPx, heightPx } = this;
    const spanPx = Math.max(widthPx, heightPx, Math.sqrt(widthPx * heightPx / FULLEST_SHAPE));
    this.pxPerMm = magnified * spanPx / (2 * this.reachMm.at(nowMs));
    this.halfWidthMm = widthPx / 2 / this.pxPerMm;
    this.halfHeightMm = heightPx / 2 / this.pxPerMm;
    const shakeMm = this.shakePx.at(nowMs) / this.pxPerMm;
    this.x = x + shakeMm * Math.sin(nowMs / 13);
    this.y = y + shakeMm * Math.cos(nowMs / 17);
  }

  sees(x: number, y: number, marginMm: number): boolean {
    return Math.abs(x - this.x) < this.halfWidthMm + marginMm &&
      Math.abs(y - this.y) < this.halfHeightMm + marginMm;
  }

  screenX(x: number): number {
    return (x - this.x) * this.pxPerMm + this.widthPx / 2;
  }

  screenY(y: number): number {
    return (y - this.y) * this.pxPerMm + this.heightPx / 2;
  }
}
