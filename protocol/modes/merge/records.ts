// Merge's own records in a snapshot. A reset empties the known food.
import { TICK_HZ } from "../../motion/motion.ts";
import { RecordKind } from "../../wire/snapshot.ts";

/** Twice what the widest view of a round holds. Overflow leaves out the farthest. */
export const KNOWN_FOOD_MAX = 384;
/** Food lies on a lattice this fine, so that its place is a short number. */
export const FOOD_PITCH_MM = 64;
export const RESULT_ROWS = 10;
/** The eaten come back by themselves after this long. */
export const RESPAWN_TICKS = 3 * TICK_HZ;

/** Food comes into view. Its x and y follow, signed, in units of FOOD_PITCH_MM. */
export const FOOD = new RecordKind<[id: number, level: number]>(32, 2);

/** Known food has left the view. */
export const FOOD_LEAVE = new RecordKind<[id: number]>(33, 1);

/** Known food has been eaten, or lost behind the wall, or is to come again worth more. */
export const FOOD_GONE = new RecordKind<[id: number]>(34, 1);

/** A round is on, or its food is now worth more. Food spawns as 2, 4 and 8 times the multiplier. */
export const ROUND = new RecordKind<[endsAtTick: number, multiplier: number]>(35, 2);

/**
 * The round is over. `place` is the client's among `entrants`. That many `rows` follow, best
 * first, each a place, an id and a highest total.
 */
export const RESULTS = new RecordKind<
  [nextAtTick: number, place: number, entrants: number, rows: number]
>(36, 4);
