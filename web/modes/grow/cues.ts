import { unpackGauges } from "../../../protocol/modes/grow/gauges.ts";
import type { PlayState } from "../../game/session/play_state.ts";
import type { Cue } from "../../game/sound/cues.ts";
import { LOW_HEAT } from "./notice.ts";

export function cuesBetween(before: PlayState, now: PlayState): Cue[] {
  const was = unpackGauges(before.gauges), is = unpackGauges(now.gauges), cues: Cue[] = [];
  if (is.grazing && !was.grazing) cues.push("graze");
  if (is.heat <= LOW_HEAT && was.heat > LOW_HEAT) cues.push("warning");
  return cues;
}
