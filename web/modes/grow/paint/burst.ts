import { radiusMm } from "../../../../protocol/modes/grow/physique.ts";
import { Cause } from "../../../../protocol/wire/snapshot.ts";
import { coloursOf, PAPER, SPRAY, SUN } from "../../../looks/colours.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import type { Actor, End } from "../../../game/session/actor.ts";
import { spineOf } from "./snake.ts";

/** A longer body spreads this many scales more thinly. */
const SCALES_MAX = 90;

/** Turns a body into scales, which fly to the snake that gains them. */
export function burst(
  { particles }: Viewport,
  actor: Actor,
  { cause, gain }: End,
  killer: Actor | undefined,
  nowMs: number,
): void {
  const spine = spineOf(actor), colours = coloursOf(actor.snake.profile.skin), { x, y } = actor;
  const radius = radiusMm(actor.snake.trail.bodyMm), scales = Math.min(SCALES_MAX, spine.count * 2);
  for (let scale = 0; scale < scales; scale++) {
    const i = Math.floor(scale * spine.count / scales), colour = colours[+(scale % 3 === 0)];
    const sizeMm = radius * (0.7 + 0.5 * Math.random()), lifeMs = 750 + 500 * Math.random();
    const particle = particles.add("scale", colour, spine.x[i], spine.y[i], sizeMm, nowMs, lifeMs);
    particle.scatter(radius * 6).magnet = gain > 0 ? killer : undefined;
  }
  if (cause === Cause.left) return;
  particles.add("ring", PAPER, x, y, radius * 11, nowMs, 600);
  if (cause !== Cause.wall) return void particles.add("star", SUN, x, y, radius * 4.5, nowMs, 420);
  for (let drop = 0; drop < 14; drop++) {
    particles.add("puff", SPRAY, x, y, radius * 1.2, nowMs, 700).scatter(radius * 8);
  }
}
