import assert from "node:assert/strict";
import { radiusMm } from "../../../protocol/modes/grow/physique.ts";
import { angleBetween } from "../../looks/maths.ts";
import { Match, odometer, OTHER } from "./testing/match.ts";

const BAD_LINK = { roundTripMs: 200, jitterMs: 50 }, WIDTH_MM = 2 * radiusMm(2000);
const CRUISE_MM_PER_S = 3000;

for (const ticksPerSnapshot of [2, 3]) {
  for (const fps of [30, 60, 144]) {
    const setting = `${30 / ticksPerSnapshot} Hz and ${fps} frames a second`;
    Deno.test(`on a bad link, turns show at once and nobody jumps, at ${setting}`, () => {
      const match = new Match({ ...BAD_LINK, ticksPerSnapshot }), { session } = match;
      match.play(300, undefined, fps);
      const { own } = session.cast, odometers = session.cast.actors.map(odometer);
      const look = () => {
        for (const moved of odometers) assert.ok(moved() < WIDTH_MM, `at ${match.nowMs} ms`);
      };
      assert.equal(odometers.length, 2);
      match.play(700, look, fps);
      for (let turn = 0; turn < 40; turn++) {
        const before = own.angle, way = turn % 3 ? 1 : -1;
        session.controls.heading = session.controls.heading + 30 * way & 255;
        if (turn % 8 === 0) session.controls.keyDown("Space");
        else session.controls.release();
        session.steer(match.nowMs);
        match.play(1000 / fps, look, fps);
        assert.ok(way * angleBetween(before, own.angle) > 0.005, `turn ${turn}`);
        match.play(610, look, fps);
      }
    });
  }
}

Deno.test("others keep an even pace through jitter of twice the time between snapshots", () => {
  const match = new Match({ roundTripMs: 100, jitterMs: 140 });
  match.play(4000);
  const moved = odometer(match.session.cast.find(OTHER));
  match.play(10_000, () => assert.ok(Math.abs(moved() - CRUISE_MM_PER_S / 60) < 12));
});

Deno.test("after a stall, every snake catches up without a jump", () => {
  for (const stallMs of [300, 600]) {
    const match = new Match(BAD_LINK), { session } = match;
    match.play(3000);
    const odometers = session.cast.actors.map(odometer);
    const look = () => odometers.forEach((moved) => assert.ok(moved() < WIDTH_MM / 2));
    match.stalled = true;
    match.play(stallMs, look);
    match.stalled = false;
    match.play(3000, look);
    assert.ok(session.mirror.tick - session.clock.shownTick(match.nowMs) < 10);
  }
});

Deno.test("the ping is the link's round trip, at either snapshot rate", () => {
  for (const [roundTripMs, ticksPerSnapshot] of [[0, 2], [60, 3], [200, 2], [400, 3]]) {
    const match = new Match({ roundTripMs, ticksPerSnapshot }), { session } = match;
    match.play(3000, () => session.controls.heading = match.tick & 255);
    match.tellBoard();
    match.play(500);
    assert.ok(Math.abs(session.pingMs.value - roundTripMs) < 17, `${session.pingMs.value} ms`);
  }
});
