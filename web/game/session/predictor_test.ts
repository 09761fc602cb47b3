import assert from "node:assert/strict";
import { radiusMm } from "../../../protocol/modes/grow/physique.ts";
import { angleBetween } from "../../looks/maths.ts";
import { AHEAD_TICKS_MAX } from "./predictor.ts";
import { Spine } from "../../looks/spine.ts";
import { Match, odometer, OWN, SPAWN_HEADING } from "./testing/match.ts";

/** At 3 m/s and 60 frames a second. */
const FRAME_MM = 50;

function settled(options) {
  const match = new Match(options);
  match.play(4000);
  return { match, own: match.session.cast.own, controls: match.session.controls };
}

/** From a shown place to the nearest place at which the arena had the head. */
function offCourseMm(match, { x, y }) {
  return Math.min(...match.poses[OWN].values().map((pose) => Math.hypot(pose.x - x, pose.y - y)));
}

Deno.test("a turn shows in the next frame at a round trip of 200 ms", () => {
  const { match, own, controls } = settled({ roundTripMs: 200 }), before = own.angle;
  controls.heading = SPAWN_HEADING + 50;
  match.session.steer(match.nowMs);
  match.play(1000 / 60);
  assert.ok(angleBetween(before, own.angle) > 0.01);
  assert.equal(match.poses[OWN].get(match.tick).heading, SPAWN_HEADING);
});

for (const roundTripMs of [0, 200, 400]) {
  for (const ticksPerSnapshot of [2, 3]) {
    const link = `${roundTripMs} ms and ${30 / ticksPerSnapshot} Hz`;
    Deno.test(`the shown head keeps to the arena's course at ${link}`, () => {
      const { match, own, controls } = settled({ roundTripMs, ticksPerSnapshot }), shown = [];
      for (let turn = 0; turn < 20; turn++) {
        controls.heading = turn * 83 & 255;
        if (turn % 5 === 2) controls.keyDown("Space");
        else controls.release();
        match.play(370, () => shown.push({ x: own.x, y: own.y }));
      }
      match.play(1000);
      const worstMm = Math.max(...shown.map((place) => offCourseMm(match, place)));
      assert.ok(worstMm < radiusMm(2000), `${worstMm} mm off`);
    });
  }
}

Deno.test("the head never jumps under jitter", () => {
  const { match, own, controls } = settled({ roundTripMs: 200, jitterMs: 50 });
  const moved = odometer(own);
  match.play(10_000, () => {
    controls.heading = Math.round(100 * Math.sin(match.nowMs / 300)) & 255;
    const movedMm = moved();
    assert.ok(Math.abs(movedMm - FRAME_MM) < FRAME_MM, `${movedMm} mm at ${match.nowMs} ms`);
  });
});

Deno.test("a wrong prediction is eased away, and the body stays whole", () => {
  const { match, own } = settled({ roundTripMs: 200 }), moved = odometer(own), spine = new Spine();
  match.shove(6);
  match.play(1500, () => {
    assert.ok(moved() < 3 * FRAME_MM);
    own.trace(spine, 100, 2000);
    assert.equal(spine.lengthMm, 2000);
    assert.ok(Math.hypot(spine.x[0] - own.x, spine.y[0] - own.y) < 1);
  });
  const shown = { x: own.x, y: own.y };
  match.play(500);
  assert.ok(offCourseMm(match, shown) < 60);
});

Deno.test("the head waits for the arena when snapshots stop", () => {
  const { match, own } = settled(), moved = odometer(own);
  match.stalled = true;
  match.play(2000);
  assert.ok(moved() <= AHEAD_TICKS_MAX * 101);
  match.play(500);
  assert.equal(moved(), 0);
});
