import { headingOf } from "../../../protocol/motion/motion.ts";
import { length } from "../../looks/maths.ts";

export const RING_PX = 42;
/** Far enough past the ring that ordinary steering does not boost. */
export const BOOST_PX = 96;
/** The base trails a finger that goes farther, so that turning back is always a short way. */
export const LEASH_PX = 120;
const DEAD_ZONE_PX = 7;

/** A joystick that appears where a finger lands. */
export class Stick {
  x: number;
  y: number;
  /** Whether it has given a heading yet. */
  moved = false;

  constructor(readonly pointerId: number, public baseX: number, public baseY: number) {
    this.x = baseX;
    this.y = baseY;
  }

  get reachPx(): number {
    return length(this.x - this.baseX, this.y - this.baseY);
  }

  /** Returns the heading, unless the finger is too near the middle to mean one. */
  move(x: number, y: number): number | undefined {
    this.x = x;
    this.y = y;
    const { reachPx } = this, dx = x - this.baseX, dy = y - this.baseY;
    if (reachPx > LEASH_PX) {
      this.baseX = x - dx * LEASH_PX / reachPx;
      this.baseY = y - dy * LEASH_PX / reachPx;
    }
    if (reachPx < DEAD_ZONE_PX) return;
    this.moved = true;
    return headingOf(dx, dy);
  }
}
