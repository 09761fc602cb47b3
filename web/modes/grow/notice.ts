import { Ground, unpackGauges } from "../../../protocol/modes/grow/gauges.ts";
import type { Mirror } from "../../../protocol/mirror.ts";
import { SCREEN_REACH_MM } from "../../../protocol/motion/size.ts";
import { length } from "../../looks/maths.ts";

/** Below this a snake has lost two gears. Losing one is too common to be worth a warning. */
export const COLD_HEAT = 8;

export type Notice = "stale" | "tide" | "warned" | "cold";

/** The most urgent thing to tell a living player. */
export function noticeFor({ gauges, own, wall }: Mirror): Notice | undefined {
  if (!own) return;
  const { ground, heat } = unpackGauges(gauges), { x, y } = own.trail.pose;
  const nearShore = length(x, y) > wall.targetMm - SCREEN_REACH_MM;
  if (wall.targetMm < wall.radiusMm && nearShore) return "tide";
  if (ground === Ground.stale) return "stale";
  if (ground === Ground.warned) return "warned";
  if (heat < COLD_HEAT) return "cold";
}
