// Grow's numbers. Lengths are whole micrometres, since a tick's growth is a few millimetres.
import { TICK_HZ } from "../../../protocol/motion/motion.ts";
import type { GameSettings } from "../../world/game.ts";

export const UM_PER_MM = 1000;
const perTickUm = (metresPerSecond: number): number => Math.round(metresPerSecond * 1e6 / TICK_HZ);

/** Nothing shrinks a snake below this. */
export const START_MM = 2000;
/** For a snake that is not cold. */
export const GROWTH_UM = perTickUm(0.25);
/** The killer's share of the victim's length. */
export const KILL_SHARE = 0.4;
/** A head survives meeting another if its snake is this many times as long. */
export const HEAD_ON_RATIO = 3;
/** Heads that meet are glancing if their headings differ by no more than this: 135 degrees. */
export const GLANCING_TURN = 96;
/** Long enough for every viewer to hear of one snake's end before the next has its id. */
export const RESPAWN_TICKS = TICK_HZ / 2;

/** A player's first runs of all have a bubble: this many. */
export const BUBBLE_RUNS = 3;
/** A bubble does not stop the sea, so a newcomer starts over 10 s from it. */
export const NEWCOMER_WALL_GAP_MM = 31_000;
/** A popped snake turns deadly only with every big head this far from it: room to turn away. */
export const POP_CLEAR_MM = 5000;

export const BOOST_COST_UM = perTickUm(0.5);
/** A boost starts from this length and can run down to START_MM, so that it does not stutter. */
export const BOOST_FROM_MM = 2500;

/** A pass with less than this between head and body is close. */
export const GRAZE_MM = 700;
export const GRAZE_BONUS_UM = perTickUm(0.75);
/** The bonus stops after this long without a break, so two snakes cannot farm it side by side. */
export const GRAZE_TICKS_MAX = 2 * TICK_HZ;

/** Heat lasts this long when it is full, as it is at a spawn. */
export const HEAT_TICKS = 30 * TICK_HZ;
/**
 * Cutting a snake off adds this much, at cruising speed and with a boost. A snake that only follows
 * a pattern cuts others off by chance about half as often as a hunter, and that must not keep it
 * warm. Boosting all the time costs more length than such chances pay.
 */
export const CUT_HEAT_TICKS = 5 * TICK_HZ, BOOSTED_CUT_HEAT_TICKS = 20 * TICK_HZ;
/** A victim with less than this between it and an older coil would have crashed anyway. */
export const COIL_GAP_MM = 500;
/**
 * A cold snake loses a share of its length that rises by 0.3% a second in each second, so that a
 * short wait for a kill costs little, and no rate of crashes pays for a long one.
 */
export const COLD_LOSS_RISE = 0.003 / TICK_HZ / TICK_HZ;
export const COLD_TICKS_MAX = 60 * TICK_HZ;
/** A snake this short grows even when cold, so that it always has a boost to warm itself with. */
export const COLD_FLOOR_MM = 3000;

export interface GrowSettings extends GameSettings {
  /** Each spawn draws one of these. */
  startLengthsMm: readonly number[];
}

/** With much more area for each snake, such as 220 m², a phone's screen is mostly empty. */
export const GROW_DEFAULTS = { bots: 24, areaPerSnakeM2: 160, startLengthsMm: [START_MM] };
