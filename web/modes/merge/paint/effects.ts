import { blockRadiusMm } from "../../../../protocol/modes/merge/chain.ts";
import type { Origin, Particles } from "../../../game/render/particles.ts";
import type { Swatch } from "../../../looks/art.ts";
import type { Point } from "../../../looks/maths.ts";
import { INK, PAPER, SUN } from "../../../looks/palette.ts";
import type { Spine } from "../../../looks/spine.ts";
import { inksOf } from "./look.ts";

const SHARDS = 7, FLAKES_MAX = 24, SWEAT = "#38a8ff";

/** Breaks a block into shards, which fly to the `eater` if there is one. */
export function shatter(particles: Particles, at: Origin, value: number, eater?: Point): void {
  const radiusMm = blockRadiusMm(value);
  for (let shard = 0; shard < SHARDS; shard++) {
    particles.add({
      ...at,
      shape: "flake",
      colour: inksOf(value)[0],
      sizeMm: radiusMm * (0.3 + 0.25 * Math.random()),
      lifeMs: 600 + 400 * Math.random(),
      scatterMm: 1400 + 1.5 * radiusMm,
      magnet: eater,
    });
  }
}

/** Scatters a bare body, as flakes of its two colours. */
export function shed(particles: Particles, spine: Spine, swatch: Swatch, bornMs: number): void {
  const flakes = Math.min(FLAKES_MAX, spine.count >> 1);
  for (let flake = 0; flake < flakes; flake++) {
    const i = Math.floor(flake * spine.count / flakes);
    particles.add({
      x: spine.x[i],
      y: spine.y[i],
      bornMs,
      shape: "flake",
      colour: swatch[flake % 2],
      sizeMm: 200 + 160 * Math.random(),
      lifeMs: 500 + 300 * Math.random(),
      scatterMm: 1200,
    });
  }
}

/** A bite, or a head taken. */
export function impact(particles: Particles, at: Origin, sizeMm: number): void {
  particles.add({ ...at, shape: "ring", colour: PAPER, sizeMm: 2.4 * sizeMm, lifeMs: 600 });
  particles.add({ ...at, shape: "star", colour: SUN, sizeMm, lifeMs: 380 });
}

/** A head has been turned away. */
export function bounce(particles: Particles, at: Origin, head: number): void {
  const sizeMm = 900 + blockRadiusMm(head);
  particles.add({ ...at, shape: "ring", colour: INK, sizeMm, lifeMs: 300 });
}

export function sweat(particles: Particles, at: Origin, head: number): void {
  const clearMm = blockRadiusMm(head), sizeMm = 100 + clearMm / 10;
  particles.add({
    ...at,
    shape: "puff",
    colour: SWEAT,
    sizeMm,
    lifeMs: 450,
    scatterMm: 900,
    clearMm,
  });
}

/** A block has doubled. A head gets more of a show. */
export function sparkle(particles: Particles, at: Origin, value: number, head: boolean): void {
  const [colour] = inksOf(value), radiusMm = blockRadiusMm(value);
  const reachMm = radiusMm + (head ? 1900 : 750);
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
      clearMm: radiusMm,
    });
  }
}
