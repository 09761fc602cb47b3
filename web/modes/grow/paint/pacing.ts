import type { Pacing } from "../../../game/replay/pacing.ts";

export const PACING: Pacing = {
  delayMs: 800,
  runUpTicks: 60,
  slowMs: 1500,
  holdMs: 1800,
  besideCard: true,
};
