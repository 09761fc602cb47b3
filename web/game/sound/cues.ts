import { headOf } from "../../../protocol/modes/merge/chain.ts";
import type { Moment } from "../session/moment.ts";

/** Something that the player should hear or feel. */
export type Cue =
  | "spawn"
  | "boost"
  | "graze"
  | "warning"
  | "kill"
  | "death"
  | "eat"
  | "merge"
  | "loss"
  | "countdown"
  | "roundOver";

const COUNTDOWN_SECONDS = 5;

export function cuesBetween(before: Moment, now: Moment): Cue[] {
  if (now.resting) return before.resting ? [] : ["roundOver"];
  if (!now.alive) return now.killed && before.alive ? ["death"] : [];
  if (!before.alive) return ["spawn"];
  const cues: Cue[] = [];
  if (now.kills > before.kills) cues.push("kill");
  else if (now.mode === "merge" && now.score !== before.score) {
    const newHead = headOf(now.score) > headOf(before.score);
    cues.push(newHead ? "merge" : now.score > before.score ? "eat" : "loss");
  }
  if (now.boosting && !before.boosting) cues.push("boost");
  if (now.grazing && !before.grazing) cues.push("graze");
  if (now.warned && !before.warned) cues.push("warning");
  if (now.secondsLeft < before.secondsLeft && now.secondsLeft <= COUNTDOWN_SECONDS) {
    cues.push("countdown");
  }
  return cues;
}
