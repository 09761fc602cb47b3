// A Merge snake is a chain of numbered blocks, largest first. Equal blocks merge at once, so the
// chain is its total written in binary, and only the total travels. Totals can pass 32 bits, so
// nothing here uses bit operators on them.
//
// The blocks are set into a tapering body, whose length follows the head. Each value has its own
// place on it, as a digit has in a number, and a place with no block shows bare skin. The arena's
// contacts and the client's painters both take their sizes from here.
import { TURN_MAX } from "../../motion/motion.ts";
import { BODY_MAX_MM, type Physique, ZOOM_MAX } from "../../motion/size.ts";

export const START_TOTAL = 2;

/** No snake is smaller than this. Once food is multiplied, anyone can eat all that spawns. */
export function leastTotal(multiplier: number): number {
  return multiplier === 1 ? START_TOTAL : 256;
}

/** A block's radius is the base, and a step for each level: 450 for a 2, and 1,350 for a 1,024. */
const RADIUS_BASE_MM = 350, RADIUS_STEP_MM = 100;
/** Blocks grow no larger than a 65,536, so that searches stay bounded. */
const THICKEST_LEVEL = 16;
/** The width of food, and of the bare body, as shares of a block's. */
const FOOD_SHARE = 0.75, BODY_SHARE = 0.6;

const WORD = 0x1_0000_0000;
/** The value of each level. The tick asks for heads all the time, so they are looked up. */
const POWERS = [1];
while (POWERS.length <= 53) POWERS.push(2 * POWERS.at(-1)!);

/** The value of the head: the largest power of two in the total. */
export function headOf(total: number): number {
  return POWERS[levelOf(total)];
}

/** The values of the blocks, from head to tail. */
export function blocksOf(total: number): number[] {
  const blocks = [];
  for (let rest = total; rest > 0; rest -= blocks[blocks.length - 1]) blocks.push(headOf(rest));
  return blocks;
}

/** 1 for a block of 2, 2 for a block of 4, and so on. A total has the level of its head. */
export function levelOf(block: number): number {
  if (block < 2) return 0;
  return block < WORD ? 31 - Math.clz32(block) : 63 - Math.clz32(block / WORD);
}

/** How far the place of a block lies from the tail's tip. Neighbouring blocks just touch. */
function toTipMm(level: number): number {
  const radiusMm = RADIUS_BASE_MM + RADIUS_STEP_MM * level;
  return radiusMm * radiusMm / RADIUS_STEP_MM;
}

/** The level, with a fraction, of the block whose place is this far from the tail's tip. */
function levelAt(toTipMm: number): number {
  return Math.sqrt(toTipMm / RADIUS_STEP_MM) - RADIUS_BASE_MM / RADIUS_STEP_MM;
}

function radiusAt(level: number): number {
  return RADIUS_BASE_MM + RADIUS_STEP_MM * Math.min(level, THICKEST_LEVEL);
}

const RADII_MM = Int32Array.from(POWERS, (_, level) => radiusAt(level));
const TRAILS_MM = Int32Array.from(POWERS, (_, level) => Math.min(BODY_MAX_MM, toTipMm(level)));

/** A block is drawn, and collides, as a circle of this radius. So does a head. */
export function blockRadiusMm(value: number): number {
  return RADII_MM[levelOf(value)];
}

export function foodRadiusMm(value: number): number {
  return FOOD_SHARE * blockRadiusMm(value) | 0;
}

/** A head eats food whose middle is closer than this to its own, which is when the two touch. */
export function eatReachMm(head: number, food: number): number {
  return blockRadiusMm(head) + foodRadiusMm(food);
}

/** The length of a snake with this head or total, from the head's middle to the tail's tip. */
export function trailMm(head: number): number {
  return TRAILS_MM[levelOf(head)];
}

/** How far back along the trail a block lies from the head, whatever other blocks there are. */
export function blockBackMm(head: number, block: number): number {
  return trailMm(head) - trailMm(block);
}

/** Half the width of the bare body, this far from the tail's tip. */
export function bodyRadiusMm(toTipMm: number): number {
  return BODY_SHARE * radiusAt(levelAt(Math.max(0, toTipMm))) | 0;
}

const WIDE_MM = toTipMm(4.5) | 0, WIDER_MM = toTipMm(7.5) | 0, WIDEST_MM = toTipMm(10.5) | 0;

/** It goes by the trail, so it lags a new head by the second that the trail takes to grow. */
export const MERGE_PHYSIQUE: Physique = {
  /** The head's, which is the widest part. */
  radiusMm: (bodyMm) => radiusAt(levelAt(bodyMm)) | 0,
  /** Wider from heads of 32, 256 and 2,048. */
  turnLimit: (bodyMm) =>
    TURN_MAX - (bodyMm < WIDE_MM ? 0 : bodyMm < WIDER_MM ? 1 : bodyMm < WIDEST_MM ? 2 : 3),
  /** 1.4 with a head of 2,048. */
  zoom: (bodyMm) => Math.max(1, Math.min(ZOOM_MAX, 1 + (levelAt(bodyMm) - 1) / 25)),
};
