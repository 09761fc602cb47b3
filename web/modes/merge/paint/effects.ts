import { BLOCK_RADIUS_MM } from "../../../../protocol/modes/merge/chain.ts";
import type { Origin, Particles } from "../../../game/render/particles.ts";
import type { Point } from "../../../looks/maths.ts";
import { INK, PAPER, SUN } from "../../../looks/palette.ts";
import { inksOf } from "./look.ts";

const SHARDS = 7;

/** Breaks a block into shards, which fly to the `eater` if there is one. */
export function shatter(particles: Particles, at: Origin, value: number, eater?: Point): void {
  for (let shard = 0; shard < SHARDS; shard++) {
    particles.add({
      ...at,
      shape: "flake",
      colour: inksOf(value)[0],
      sizeMm: 200 + 160 * Math.random(),
      lifeMs: 600 + 400 * Math.random(),
      scatterMm: 2200,
      magnet: eater,
    });
  }
}

/** A bite, or a head taken. */
export function impact(particles: Particles, at: Origin, sizeMm: number): void {
  particles.add({ ...at, shape: "ring", colour: PAPER, sizeMm: 2.4 * sizeMm, lifeMs: 600 });
  particles.add({ ...at, shape: "star", colour: SUN, sizeMm, lifeMs: 380 });
}

/** A head has been turned away. */
export function bounce(particles: Particles, at: Origin): void {
  particles.add({ ...at, shape: "ring", colour: INK, sizeMm: 1500, lifeMs: 300 });
}

/** A block has doubled. A new head gets more of a show. */
export function sparkle(particles: Particles, at: Origin, value: number, head: boolean): void {
  const [colour] = inksOf(value), reachMm = BLOCK_RADIUS_MM * (head ? 4.5 : 2.4);
  particles.add({ ...at, shape: "ring", colour, sizeMm: reachMm, lifeMs: head ? 520 : 340 });
  for (let spark = 0; spark < (head ? 9 : 3); spark++) {
    particles.add({
      ...at,
      shape: "flake",
      colour: spark % 2 ? PAPER : colour,
      sizeMm: 170,
      lifeMs: 480,
      scatterMm: reachMm,
      // Sparks start clear of the middle, where the new number is.
      clearMm: BLOCK_RADIUS_MM,
    });
  }
}
