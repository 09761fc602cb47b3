import type { Point } from "../../looks/maths.ts";
import { PAPER, SUN } from "../../looks/palette.ts";
import { t } from "../../text/messages.ts";
import type { Popup, Popups } from "./popups.ts";

/** Kills this close in time would write over each other, so they share one popup with their sum. */
const TOGETHER_MS = 900;

/** Shows the player's kills where they happened, with what they gained. */
export class KillPopups {
  private shown: Popup[] = [];
  private gain = 0;

  constructor(private readonly popups: Popups) {}

  add(own: Point, { x, y }: Point, gain: number, bornMs: number): void {
    const together = this.shown.length > 0 && bornMs - this.shown[0].bornMs < TOGETHER_MS;
    if (together) this.popups.remove(this.shown);
    this.gain = together ? this.gain + gain : gain;
    const at = { x, y, bornMs, way: y > own.y ? 1 : -1 };
    this.shown = [{ ...at, text: t("popup.kill"), colour: PAPER, offsetPx: 66, sizePx: 18 }];
    if (this.gain > 0) {
      const text = t("popup.gain", { gain: this.gain });
      this.shown.push({ ...at, text, colour: SUN, offsetPx: 36, sizePx: 34 });
    }
    for (const popup of this.shown) this.popups.add(popup);
  }
}
