import { radiusMm } from "../../../../protocol/modes/grow/physique.ts";
import { Cause } from "../../../../protocol/wire/snapshot.ts";
import { coloursOf } from "../../../looks/outfit.ts";
import { PAPER, SUN } from "../../../looks/palette.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import type { Actor, End } from "../../../game/session/actor.ts";
import { spineOf } from "./painter.ts";

/** A longer body spreads this many flakes more thinly. */
const FLAKES_MAX = 90;

/** Turns a body into flakes, which fly to the snake that gains them. */
export function burst(
  { particles }: Viewport,
  actor: Actor,
  { cause, gain }: End,
  killer: Actor | undefined,
  bornMs: number,
): void {
  const spine = spineOf(actor), colours = coloursOf(actor.snake.profile.skin), { x, y } = actor;
  const radius = radiusMm(actor.snake.trail.bodyMm), flakes = Math.min(FLAKES_MAX, spine.count * 2);
  for (let flake = 0; flake < flakes; flake++) {
    const i = Math.floor(flake * spine.count / flakes);
    particles.add({
      shape: "flake",
      colour: colours[flake % 3 === 0 ? 1 : 0],
      x: spine.x[i],
      y: spine.y[i],
      sizeMm: radius * (0.7 + 0.5 * Math.random()),
      bornMs,
      lifeMs: 750 + 500 * Math.random(),
      scatterMm: radius * 6,
      magnet: gain > 0 ? killer : undefined,
    });
  }
  if (cause === Cause.left) return;
  const at = { x, y, bornMs };
  particles.add({ ...at, shape: "ring", colour: PAPER, sizeMm: radius * 11, lifeMs: 600 });
  if (cause === Cause.wall) particles.splash(at, radius * 1.2, radius * 8);
  else particles.add({ ...at, shape: "star", colour: SUN, sizeMm: radius * 4.5, lifeMs: 420 });
}
