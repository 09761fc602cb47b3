import { unpackGauges, wantedGear } from "../../../protocol/modes/grow/gauges.ts";
import { GROW_PHYSIQUE } from "../../../protocol/modes/grow/physique.ts";
import type { Handling } from "../../game/session/predictor.ts";

export function gearRule(gauges: number, boostHeld: boolean): number {
  return wantedGear(boostHeld && unpackGauges(gauges).boostReady);
}

export const GROW_HANDLING: Handling = { physique: GROW_PHYSIQUE, gearRule };
