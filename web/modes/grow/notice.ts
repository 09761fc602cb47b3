import { unpackGauges } from "../../../protocol/modes/grow/gauges.ts";
import type { Mirror } from "../../../protocol/mirror.ts";
import { SCREEN_REACH_MM } from "../../../protocol/motion/size.ts";
import { length } from "../../looks/maths.ts";

/** At this heat a snake has 8 s left, which is time for one more try. */
export const LOW_HEAT = 4;

export type Notice = "tide" | "cold" | "cooling";

/** The most urgent thing to tell a living player. */
export function noticeFor({ gauges, own, wall }: Mirror): Notice | undefined {
  if (!own) return;
  const { heat } = unpackGauges(gauges), { x, y } = own.trail.pose;
  const nearShore = length(x, y) > wall.targetMm - SCREEN_REACH_MM;
  if (wall.targetMm < wall.radiusMm && nearShore) return "tide";
  if (heat <= LOW_HEAT) return heat === 0 ? "cold" : "cooling";
}
