import { angleOf } from "../../looks/maths.ts";

export type Edge = "top" | "bottom";

/** A snake that only turns past a message faces it for less than this, so the message stays put. */
export const FACING_MS_MAX = 500;
/** The sine of 30°. A snake that climbs or dives more steeply than that faces an edge. */
const STEEP = 0.5;

/** Keeps a message at the edge of the screen that the player's snake is not heading for. */
export class Dodge {
  edge: Edge = "top";
  private facingMs = 0;

  watch(heading: number, elapsedMs: number, shown: boolean): void {
    const down = Math.sin(angleOf(heading));
    const faced = down < -STEEP ? "top" : down > STEEP ? "bottom" : undefined;
    this.facingMs = faced === this.edge ? this.facingMs + elapsedMs : 0;
    // The top is the better place, since a hand hides the bottom.
    if (!shown || this.facingMs >= FACING_MS_MAX) {
      this.edge = faced === "top" ? "bottom" : "top";
      this.facingMs = 0;
    }
  }
}
