import { vibration } from "../../ui/preferences.ts";
import type { Cue } from "./cues.ts";

/** Milliseconds on, off, on. Frequent cues have none. */
const PATTERNS: Partial<Record<Cue, number[]>> = {
  kill: [20, 50, 35],
  multiKill: [20, 50, 35, 50, 35, 50, 60],
  revenge: [20, 50, 35, 110, 110],
  crown: [30, 60, 30, 60, 30, 60, 120],
  quest: [15, 60, 15, 60, 45],
  death: [140],
  levelUp: [15],
  fanfare: [15, 50, 30],
  triumph: [15, 50, 15, 50, 70],
  loss: [50],
  warning: [25, 90, 25],
  roundOver: [30, 70, 30, 70, 80],
};

/** A desktop's Chrome has the function and no motor. iPhones have the motor and no function. */
export const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;

let endsAtMs = 0;

export function vibrate(cue: Cue): void {
  const pattern = PATTERNS[cue];
  if (!pattern || !canVibrate || !vibration.value) return;
  // A new pattern cuts off the last one, so a kill would otherwise cut off its own big moment.
  const untilMs = pattern.reduce((sum, ms) => sum + ms, performance.now());
  if (untilMs < endsAtMs) return;
  endsAtMs = untilMs;
  navigator.vibrate(pattern);
}
