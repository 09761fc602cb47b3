import type { PlayMode } from "../mode.ts";
import type { PlayState } from "../session/play_state.ts";

/** Something that the player should hear or feel. */
export type Cue =
  | "spawn"
  | "boost"
  | "graze"
  | "warning"
  | "kill"
  | "multiKill"
  | "revenge"
  | "crown"
  | "quest"
  | "death"
  | "eat"
  | "levelUp"
  | "fanfare"
  | "triumph"
  | "loss"
  | "countdown"
  | "roundOver";

const COUNTDOWN_SECONDS = 5;

export function cuesBetween(before: PlayState, now: PlayState, mode: PlayMode): Cue[] {
  if (now.resting) return before.resting ? [] : ["roundOver"];
  if (!now.alive) return now.killed && before.alive ? ["death"] : [];
  if (!before.alive) return ["spawn"];
  const cues = mode.cuesBetween(before, now);
  if (now.kills > before.kills) cues.push("kill");
  if (now.boosting && !before.boosting) cues.push("boost");
  if (now.secondsLeft < before.secondsLeft && now.secondsLeft <= COUNTDOWN_SECONDS) {
    cues.push("countdown");
  }
  return cues;
}
