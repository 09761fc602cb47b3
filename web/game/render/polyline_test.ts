import assert from "node:assert/strict";
import * as fc from "fast-check";
import { chooseStep, TURN_MAX } from "../../../protocol/motion/motion.ts";
import { Trail } from "../../../protocol/motion/trail.ts";
import { Actor } from "../session/actor.ts";
import { Polyline } from "./polyline.ts";
import { Spine } from "../../looks/spine.ts";
import { Match } from "../session/testing/match.ts";

/** A snake that has steered to each heading in turn, in a gear and for some ticks. */
function actorAfter(legs, behindTicks = 2.5) {
  const trail = new Trail();
  trail.push({ x: 0, y: 0, heading: 0, gear: 3 });
  for (const [heading, gear, ticks] of legs) {
    for (let i = 0; i < ticks; i++) trail.step(chooseStep(trail.pose, heading, gear, TURN_MAX));
  }
  const actor = new Actor({ profile: {}, marks: 0, value: 0, trail, tick: trail.head });
  actor.interpolate(trail.head - behindTicks, 0);
  return actor;
}

/** The furthest that a place on the polyline is from the same place on the spine. */
function strayOf(actor, lengthMm, strayMm) {
  const polyline = new Polyline(), spine = new Spine();
  polyline.lay(actor, lengthMm, strayMm);
  actor.trace(spine, 100, lengthMm);
  return Math.max(...Array.from({ length: spine.count }, (_, i) => {
    const { x, y } = polyline.locate(Math.min(100 * i, lengthMm));
    return Math.hypot(x - spine.x[i], y - spine.y[i]);
  }));
}

Deno.test("a polyline keeps to the body, from its head to the end of its tail", () => {
  const leg = fc.tuple(fc.nat(255), fc.nat(7), fc.integer({ min: 5, max: 40 }));
  fc.assert(
    fc.property(fc.array(leg, { minLength: 2, maxLength: 12 }), (legs) => {
      const actor = actorAfter(legs), strayMm = strayOf(actor, 0.8 * actor.lengthMm, 16);
      assert.ok(strayMm < 60, `${strayMm}`);
    }),
    { seed: 1 },
  );
});

Deno.test("a polyline of the player's snake takes in what is predicted", () => {
  const match = new Match({ roundTripMs: 300 });
  match.play(3000);
  match.session.controls.heading = 30;
  match.play(300);
  assert.ok(strayOf(match.session.cast.own, 2000, 16) < 30);
});

Deno.test("a straight body takes few corners, and one longer than its trail is cut short", () => {
  const polyline = new Polyline();
  polyline.lay(actorAfter([[0, 3, 160]], 0), Infinity, 16);
  assert.ok(polyline.count <= 12);
  assert.equal(polyline.backMm[polyline.count - 1], 16_000);
});
