import { sound } from "../../ui/preferences.ts";
import type { Cue } from "./cues.ts";
import { synthesise } from "./synth.ts";
import { audio } from "./unlock.ts";

/** A cue that comes again sooner is left out. */
const REPEAT_MS = 90;
/** Bites that follow each other this closely climb the scale. */
const STREAK_MS = 900;
const STREAK_STEPS_MAX = 7;

const playedAtMs = new Map<Cue, number>();
let streak = 0;

export function playSound(cue: Cue): void {
  if (!sound.value || !audio) return;
  const nowMs = performance.now(), sinceMs = nowMs - (playedAtMs.get(cue) ?? -Infinity);
  // A stopped context would save up every tune and play them all at once.
  if (sinceMs < REPEAT_MS || audio.state !== "running") return;
  playedAtMs.set(cue, nowMs);
  if (cue === "eat") streak = sinceMs < STREAK_MS ? Math.min(streak + 1, STREAK_STEPS_MAX) : 0;
  synthesise(audio, cue, cue === "eat" ? streak : 0);
}
