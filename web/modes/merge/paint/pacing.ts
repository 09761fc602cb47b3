import type { Pacing } from "../../../game/replay/pacing.ts";

/** The replay has to be over before the next snake comes. */
export const PACING: Pacing = {
  delayMs: 350,
  runUpTicks: 27,
  slowMs: 850,
  holdMs: 600,
  besideCard: false,
};
