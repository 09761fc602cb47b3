// How well a bot plays, in any mode.
import { CRUISE_GEAR, headingOf, strideX, strideY } from "../../protocol/motion/motion.ts";
import type { World } from "./world.ts";

export interface Skill {
  /** Ticks between decisions: its reaction time. */
  thinkTicks: number;
  lookTicks: number;
  /** Out of 100 decisions, how many it makes without looking. */
  lapses: number;
  /** It goes after other snakes, and foresees where their heads are going. */
  hunts: boolean;
  boosts: boolean;
}

export const SKILLS = {
  easy: { thinkTicks: 12, lookTicks: 18, lapses: 10, hunts: false, boosts: false },
  fair: { thinkTicks: 7, lookTicks: 18, lapses: 6, hunts: true, boosts: false },
  good: { thinkTicks: 4, lookTicks: 30, lapses: 1, hunts: true, boosts: true },
} satisfies Record<string, Skill>;

export type Level = keyof typeof SKILLS;

/** The heading to a point ahead of another's head and to its right, both in ticks of cruising. */
export function aim(
  { bodies }: World,
  id: number,
  other: number,
  ahead: number,
  right: number,
): number {
  const way = bodies.heading(other), x = strideX(way, CRUISE_GEAR), y = strideY(way, CRUISE_GEAR);
  return headingOf(
    bodies.x[other] + ahead * x - right * y - bodies.x[id],
    bodies.y[other] + ahead * y + right * x - bodies.y[id],
  );
}
