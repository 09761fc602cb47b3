import { HEADINGS } from "../../protocol/motion/motion.ts";

export const TAU = 2 * Math.PI;

export interface Point {
  x: number;
  y: number;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Math.hypot is several times slower, and allocates. */
export function length(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

/** A heading, whole or not, in radians. */
export function angleOf(heading: number): number {
  return heading * TAU / HEADINGS;
}

/** The shorter way round from one angle to another. */
export function angleBetween(from: number, to: number): number {
  return to - from - TAU * Math.round((to - from) / TAU);
}
