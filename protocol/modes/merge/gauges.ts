// What a Merge player is told of their own snake, packed into one number:
//   bits 0-4 stamina, bit 5 boost is ready.
import { BOOST_GEARS, CRUISE_GEAR } from "../../motion/motion.ts";

/** The gauge runs from 0 to this. */
export const STAMINA_FULL = 31;

/** 62% of the cruising speed. */
const WINDED_GEAR = 0;

export function packGauges(stamina: number, boostReady: boolean): number {
  return stamina | +boostReady << 5;
}

export function staminaOf(gauges: number): number {
  return gauges & STAMINA_FULL;
}

/** False from running out of stamina until some has come back. */
export function boostReady(gauges: number): boolean {
  return (gauges & 32) !== 0;
}

/** The gear that a snake shifts towards. Running out winds it, so holding boost does not pay. */
export function wantedGear(gauges: number, boostHeld: boolean): number {
  if (!boostReady(gauges)) return WINDED_GEAR;
  return CRUISE_GEAR + (boostHeld ? BOOST_GEARS : 0);
}
