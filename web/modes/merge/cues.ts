import { headOf } from "../../../protocol/modes/merge/chain.ts";
import type { PlayState } from "../../game/session/play_state.ts";
import type { Cue } from "../../game/sound/cues.ts";

/** The least heads that earn the two grander tunes. */
const FANFARE_HEAD = 64, TRIUMPH_HEAD = 512;

export function cuesBetween(before: PlayState, now: PlayState): Cue[] {
  const head = headOf(now.peak);
  if (head > headOf(before.peak)) {
    return [head >= TRIUMPH_HEAD ? "triumph" : head >= FANFARE_HEAD ? "fanfare" : "levelUp"];
  }
  if (before.canBoost && !now.canBoost) return ["warning"];
  // A kill changes the total too, and has a sound of its own.
  if (now.value === before.value || now.kills > before.kills) return [];
  return [now.value > before.value ? "eat" : "loss"];
}
