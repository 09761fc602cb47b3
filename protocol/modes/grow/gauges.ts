// What a Grow player is told of their own snake, packed into one number:
//   bits 0-3 heat, bit 4 boost is ready, bit 5 passing close, bits 6-7 ground.
import { BOOST_GEARS } from "../../motion/motion.ts";

/** Heat runs from 0 (far from everyone) to this. Each quarter is one cruising gear. */
export const HEAT_MAX = 15;

/** Whether the head has been staying in one place. On stale ground a snake shrinks. */
export const Ground = { fresh: 0, warned: 1, stale: 2 } as const;
export type Ground = typeof Ground[keyof typeof Ground];

export interface Gauges {
  heat: number;
  boostReady: boolean;
  /** Earning the bonus for a close pass. */
  grazing: boolean;
  ground: Ground;
}

export function packGauges(
  heat: number,
  boostReady: boolean,
  grazing: boolean,
  ground: number,
): number {
  return heat | +boostReady << 4 | +grazing << 5 | ground << 6;
}

export function unpackGauges(bits: number): Gauges {
  return {
    heat: bits & 15,
    boostReady: (bits & 16) !== 0,
    grazing: (bits & 32) !== 0,
    ground: (bits >> 6 & 3) as Ground,
  };
}

/** The gear that a snake shifts towards. */
export function wantedGear(heat: number, boosting: boolean): number {
  return (heat >> 2) + (boosting ? BOOST_GEARS : 0);
}
