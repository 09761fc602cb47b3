// Grow's numbers. Lengths are whole micrometres, since a tick's growth is a few millimetres.
import { TICK_HZ } from "../../../protocol/motion/motion.ts";
import type { GameSettings } from "../../world/game.ts";

export const UM_PER_MM = 1000;
const perTickUm = (metresPerSecond: number): number => Math.round(metresPerSecond * 1e6 / TICK_HZ);

/** Nothing shrinks a snake below this. */
export const START_MM = 2000;
/** At full heat. It falls with heat as speed does. */
export const GROWTH_UM = perTickUm(0.25);
/** The killer's share of the victim's length. */
export const KILL_SHARE = 0.4;
/** A head survives meeting another if its snake is this many times as long. */
export const HEAD_ON_RATIO = 3;
/** Long enough for every viewer to hear of one snake's end before the next has its id. */
export const RESPAWN_TICKS = TICK_HZ / 2;

export const BOOST_COST_UM = perTickUm(0.5);
/** A boost starts from this length and can run down to START_MM, so that it does not stutter. */
export const BOOST_FROM_MM = 2500;

/** A pass with less than this between head and body is close. */
export const GRAZE_MM = 700;
export const GRAZE_BONUS_UM = perTickUm(0.75);
/** The bonus stops after this long without a break, so two snakes cannot farm it side by side. */
export const GRAZE_TICKS_MAX = 2 * TICK_HZ;

// Heat and fresh ground are there so that hunting beats playing safe.

/**
 * Heat rises within this distance of another snake, and falls beyond it. With a longer reach, a
 * snake that hid would stay warm enough to match a hunter.
 */
export const HEAT_REACH_MM = 5000;
/** Heat changes this often: it fills in under 2 s and empties in 6. */
export const HEAT_TICKS = 12;
export const HEAT_RISE = 4;

/** Ground goes stale under a head that stays this close to one spot. */
export const GROUND_REACH_MM = 10_000;
export const GROUND_WARN_SECONDS = 12;
export const GROUND_STALE_SECONDS = 15;
/** The share of its length that a snake on stale ground loses in a tick. */
export const STALE_LOSS = 0.01 / TICK_HZ;

export interface GrowSettings extends GameSettings {
  /** Each spawn draws one of these. */
  startLengthsMm: readonly number[];
}

/** With much more area for each snake, such as 220 m², a phone's screen is mostly empty. */
export const GROW_DEFAULTS = { bots: 24, areaPerSnakeM2: 160, startLengthsMm: [START_MM] };
