import { headOf } from "../../../protocol/modes/merge/chain.ts";
import type { PlayState } from "../../game/session/play_state.ts";
import type { Cue } from "../../game/sound/cues.ts";

export function cuesBetween(before: PlayState, now: PlayState): Cue[] {
  // A kill changes the score too, and has a sound of its own.
  if (now.score === before.score || now.kills > before.kills) return [];
  if (headOf(now.score) > headOf(before.score)) return ["levelUp"];
  return [now.score > before.score ? "eat" : "loss"];
}
