import { BLOCK_RADIUS_MM } from "../../../../protocol/modes/merge/chain.ts";
import { INK, PAPER, SPRAY, SUN } from "../../../looks/colours.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import type { Actor } from "../../../game/session/actor.ts";
import { length } from "../../../looks/maths.ts";
import type { Link } from "./chain.ts";
import { inksOf } from "./look.ts";
import { placeOf } from "./snake.ts";

const SHARDS = 7, DROPS = 14;

/** Breaks links of the traced chain into shards, which fly to `eater` if there is one. */
export function shatter(
  { particles }: Viewport,
  links: Link[],
  eater: Actor | undefined,
  nowMs: number,
): void {
  for (const link of links) {
    const { x, y } = placeOf(link, nowMs), [colour] = inksOf(link.value);
    for (let shard = 0; shard < SHARDS; shard++) {
      const sizeMm = 200 + 160 * Math.random(), lifeMs = 600 + 400 * Math.random();
      particles.add("scale", colour, x, y, sizeMm, nowMs, lifeMs).scatter(2200).magnet = eater;
    }
  }
}

/** A bite, or a head taken. */
export function impact(
  { particles }: Viewport,
  x: number,
  y: number,
  sizeMm: number,
  nowMs: number,
): void {
  particles.add("ring", PAPER, x, y, 2.4 * sizeMm, nowMs, 600);
  particles.add("star", SUN, x, y, sizeMm, nowMs, 380);
}

/** A head has been turned away. */
export function clang({ particles }: Viewport, x: number, y: number, nowMs: number): void {
  particles.add("ring", INK, x, y, 1500, nowMs, 300);
}

export function splash({ particles }: Viewport, { x, y }: Actor, nowMs: number): void {
  for (let drop = 0; drop < DROPS; drop++) {
    particles.add("puff", SPRAY, x, y, 380, nowMs, 700).scatter(2800);
  }
}

/** A link of the traced chain has doubled. A new head gets more of a show. */
export function sparkle({ particles }: Viewport, link: Link, head: boolean, nowMs: number): void {
  const { x, y } = placeOf(link, nowMs), [colour] = inksOf(link.value);
  const reachMm = BLOCK_RADIUS_MM * (head ? 4.5 : 2.4);
  particles.add("ring", colour, x, y, reachMm, nowMs, head ? 520 : 340);
  for (let spark = 0; spark < (head ? 9 : 3); spark++) {
    const particle = particles.add("scale", spark % 2 ? PAPER : colour, x, y, 170, nowMs, 480);
    // Sparks start clear of the middle, where the new number is.
    const { throwX, throwY } = particle.scatter(reachMm),
      out = BLOCK_RADIUS_MM / length(throwX, throwY);
    particle.x += throwX * out;
    particle.y += throwY * out;
  }
}
