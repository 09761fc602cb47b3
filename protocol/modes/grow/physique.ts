import { TURN_MAX } from "../../motion/motion.ts";
import { type Physique, ZOOM_MAX } from "../../motion/size.ts";

/** One point of score is this much length. */
export const MM_PER_POINT = 100;

const THICKEST_MM = 600;

/** The neck is what the head has laid in this many ticks. A snake that hits it has been cut off. */
export const NECK_TICKS = 36;

/** 23 cm at 2 m long, 59 cm at the cap. */
export function radiusMm(bodyMm: number): number {
  return Math.min(THICKEST_MM, 190 + (Math.sqrt(bodyMm) * 0.8 | 0));
}

export function turnLimit(bodyMm: number): number {
  return TURN_MAX - (bodyMm < 15_000 ? 0 : bodyMm < 45_000 ? 1 : bodyMm < 120_000 ? 2 : 3);
}

/** 1 up to 2 m long, rising to ZOOM_MAX at 200 m. */
export function zoom(bodyMm: number): number {
  const grown = (Math.sqrt(bodyMm / 2000) - 1) / 9;
  return 1 + (ZOOM_MAX - 1) * Math.max(0, Math.min(1, grown));
}

export const GROW_PHYSIQUE: Physique = { radiusMm, turnLimit, zoom };
