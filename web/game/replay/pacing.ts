/** How a mode shows a death: the burst as it happens, the run-up, the contact slowed, and a still. */
export interface Pacing {
  delayMs: number;
  runUpTicks: number;
  slowMs: number;
  holdMs: number;
  /** Whether the contact is shown off the middle, to make room for a card. */
  besideCard: boolean;
}

export const GROW_PACING: Pacing = {
  delayMs: 800,
  runUpTicks: 60,
  slowMs: 1500,
  holdMs: 1800,
  besideCard: true,
};

/** It has to be over before the next snake comes. */
export const MERGE_PACING: Pacing = {
  delayMs: 350,
  runUpTicks: 27,
  slowMs: 850,
  holdMs: 600,
  besideCard: false,
};
