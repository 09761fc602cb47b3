// A newcomer's bubble. It bounces their head off other snakes, and big snakes pass through them.
import { TICK_HZ } from "../../motion/motion.ts";
import { MM_PER_POINT } from "./physique.ts";

/** The mark of a snake that has one. */
export const BUBBLE = 4;
export const BUBBLE_TICKS = 45 * TICK_HZ;

/** A snake is big from this many points. Reaching them pops a bubble early. */
export const BIG_POINTS = 200;

export function isBig(lengthMm: number): boolean {
  return lengthMm >= BIG_POINTS * MM_PER_POINT;
}
