// A Merge snake is a chain of numbered blocks, largest first. Equal blocks merge at once, so the
// chain is its total written in binary, and only the total travels. Totals can pass 32 bits, so
// nothing here uses bit operators on them.
import { TURN_MAX } from "../../motion/motion.ts";
import { type Physique, ZOOM_MAX } from "../../motion/size.ts";

export const START_TOTAL = 2;

/** Blocks collide as circles of this radius. */
export const BLOCK_RADIUS_MM = 550;
/** Block n lies n times this far back along the trail from the head. */
export const BLOCK_SPACING_MM = 2 * BLOCK_RADIUS_MM;

/** The value of the head: the largest power of two in the total. */
export function headOf(total: number): number {
  let head = 1;
  while (head * 2 <= total) head *= 2;
  return head;
}

/** The values of the blocks, from head to tail. */
export function blocksOf(total: number): number[] {
  const blocks = [];
  for (let rest = total; rest > 0; rest -= blocks[blocks.length - 1]) blocks.push(headOf(rest));
  return blocks;
}

/** 1 for a block of 2, 2 for a block of 4, and so on. */
export function levelOf(block: number): number {
  let level = 0;
  for (let value = 2; value <= block; value *= 2) level++;
  return level;
}

/**
 * How much trail a snake with this head keeps. It is enough for the longest chain that a head of
 * the next level can have, so a new block always has its place at once.
 */
export function trailMm(head: number): number {
  return (levelOf(head) + 1) * BLOCK_SPACING_MM;
}

/** The head's level that a trail stands for. It lags a merge by the time the trail takes to grow. */
function levelOfTrail(bodyMm: number): number {
  return bodyMm / BLOCK_SPACING_MM - 1;
}

export const MERGE_PHYSIQUE: Physique = {
  radiusMm: () => BLOCK_RADIUS_MM,
  /** Wider from heads of 32, 256 and 2,048. */
  turnLimit(bodyMm: number): number {
    const level = levelOfTrail(bodyMm);
    return TURN_MAX - (level < 4.5 ? 0 : level < 7.5 ? 1 : level < 10.5 ? 2 : 3);
  },
  /** 1.4 with a head of 2,048. */
  zoom: (bodyMm) => Math.max(1, Math.min(ZOOM_MAX, 1 + (levelOfTrail(bodyMm) - 1) / 25)),
};
