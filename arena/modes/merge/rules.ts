// Merge's numbers. Those that the client needs too are in protocol/modes/merge/.
import { TICK_HZ } from "../../../protocol/motion/motion.ts";
import type { GameSettings } from "../../world/game.ts";

export const ROOM_SEATS = 60;
export const RESULTS_TICKS = 8 * TICK_HZ;
/** A room takes new players while at least this share of its round is left. */
export const JOINABLE_SHARE = 0.5;

/** Square metres for each piece of the three kinds of food that spawn: at first 2, 4 and 8. */
export const FOOD_AREAS_M2: readonly number[] = [28, 85, 210];
/**
 * What food is worth in each equal part of a round. It leaps as the room closes to strangers, so
 * that an early lead decides little. Doubling step by step was measured, and let leads compound.
 */
export const MULTIPLIERS: readonly number[] = [1, 1, 1, 16, 16, 32];

/** The bitten cannot bite for this long, or two snakes would pass one block to and fro. */
export const DAZE_TICKS = TICK_HZ;

/** Boost empties this in 2.2 s, and rest fills it in 4 s. */
export const STAMINA_MAX = 1320;
export const STAMINA_COST = 20;
export const STAMINA_REGAIN = 11;
/** After running out, a boost needs this much, so that it does not stutter. */
export const STAMINA_RESTART = STAMINA_MAX / 4;

/** One brush with the wall splits a head once, however it bounces. */
export const SPLIT_REST_TICKS = TICK_HZ;
/** The half that falls breaks into this many pieces, so that smaller heads can eat it. */
export const SPLIT_PIECES = 8;

export interface MergeSettings extends GameSettings {
  roundTicks: number;
}

export const MERGE_DEFAULTS = { bots: 20, areaPerSnakeM2: 200, roundTicks: 180 * TICK_HZ };
