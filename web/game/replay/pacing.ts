/**
 * How a mode shows a death: the burst as it happens, the run-up, the contact slowed, and a still.
 */
export interface Pacing {
  /** How long the burst is shown, before the replay starts. */
  delayMs: number;
  runUpTicks: number;
  /** How long the last ticks before the contact take. */
  slowMs: number;
  /** How long the contact stays on screen. */
  holdMs: number;
  /** Whether the contact is shown off the middle, to make room for a card. */
  besideCard: boolean;
}
