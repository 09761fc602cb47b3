// What a Grow player is told of their own snake, packed into one number:
//   bits 0-3 heat, bit 4 boost is ready, bit 5 passing close,
//   bit 6 the bubble has bounced, bits 7-12 its seconds left.
import { BOOST_GEARS, CRUISE_GEAR } from "../../motion/motion.ts";

/** Heat falls from this with time, and cutting a snake off raises it. At 0 the snake is cold. */
export const HEAT_MAX = 15;

export interface Gauges {
  heat: number;
  boostReady: boolean;
  /** Earning the bonus for a close pass. */
  grazing: boolean;
  /** Its bubble has saved it at least once. */
  bounced: boolean;
  /** 0 without a bubble. */
  bubbleSeconds: number;
}

export function packGauges(heat: number, boostReady: boolean, grazing: boolean): number {
  return heat | +boostReady << 4 | +grazing << 5;
}

/** The bits that a snake with a bubble has as well. */
export function packBubble(bounced: boolean, seconds: number): number {
  return +bounced << 6 | seconds << 7;
}

export function unpackGauges(bits: number): Gauges {
  return {
    heat: bits & 15,
    boostReady: (bits & 16) !== 0,
    grazing: (bits & 32) !== 0,
    bounced: (bits & 64) !== 0,
    bubbleSeconds: bits >> 7 & 63,
  };
}

/** The gear that a snake shifts towards. */
export function wantedGear(boosting: boolean): number {
  return CRUISE_GEAR + (boosting ? BOOST_GEARS : 0);
}
