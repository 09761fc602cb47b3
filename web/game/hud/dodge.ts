import { useRef, useState } from "preact/hooks";
import { angleOf } from "../../looks/maths.ts";
import { everyFrame } from "../../ui/animation.ts";
import { useLifetime } from "../../ui/hooks.ts";
import type { Session } from "../session/session.ts";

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

/** Where a hint or a banner belongs. Without a snake that is the top, clear of the cards. */
export function useClearEdge(session: Session, shown: boolean): Edge {
  const [edge, setEdge] = useState<Edge>("top"), showing = useRef(shown);
  showing.current = shown;
  useLifetime((signal) => {
    const dodge = new Dodge();
    let beforeMs = performance.now();
    everyFrame(signal, (nowMs) => {
      dodge.watch(session.controls.heading, nowMs - beforeMs, showing.current);
      beforeMs = nowMs;
      setEdge(session.cast.own ? dodge.edge : "top");
    });
  });
  return edge;
}
