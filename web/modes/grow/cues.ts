import { Ground, unpackGauges } from "../../../protocol/modes/grow/gauges.ts";
import type { PlayState } from "../../game/session/play_state.ts";
import type { Cue } from "../../game/sound/cues.ts";

export function cuesBetween(before: PlayState, now: PlayState): Cue[] {
  const was = unpackGauges(before.gauges), is = unpackGauges(now.gauges), cues: Cue[] = [];
  if (is.grazing && !was.grazing) cues.push("graze");
  if (is.ground !== Ground.fresh && was.ground === Ground.fresh) cues.push("warning");
  return cues;
}
