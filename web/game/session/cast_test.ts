import assert from "node:assert/strict";
import { Match, odometer, OTHER } from "./testing/match.ts";

Deno.test("snakes move the same at 30, 60 and 144 frames a second", () => {
  const [slow, ...others] = [30, 60, 144].map((fps) => {
    const match = new Match({ roundTripMs: 120, jitterMs: 30 });
    return Array.from({ length: 8 }, () => {
      match.play(500, undefined, fps);
      return match.session.cast.actors.flatMap(({ x, y }) => [x, y]);
    }).flat();
  });
  assert.equal(slow.length, 8 * 4);
  for (const other of others) other.forEach((mm, i) => assert.ok(Math.abs(mm - slow[i]) < 0.01));
});

for (const ticksPerSnapshot of [2, 3]) {
  Deno.test(`others keep an even pace through jitter at ${30 / ticksPerSnapshot} Hz`, () => {
    const match = new Match({ roundTripMs: 200, jitterMs: 50, ticksPerSnapshot });
    match.play(3000);
    const moved = odometer(match.session.cast.find(OTHER));
    match.play(10_000, () => assert.ok(Math.abs(moved() - 50) < 4));
  });
}

Deno.test("an ended snake plays out to its last tick, and then bursts once", () => {
  const match = new Match(), { session } = match, bursts = [];
  session.onEnd = ({ x, y }) => bursts.push({ x, y });
  match.play(2000);
  const { x, y } = match.poses[OTHER].get(match.tick), moved = odometer(session.cast.find(OTHER));
  match.end(OTHER);
  let lingered = false;
  match.play(500, () => {
    assert.ok(moved() < 55);
    lingered ||= !session.mirror.snakes.has(OTHER) && session.cast.actors.length === 2;
  });
  assert.ok(lingered);
  assert.deepEqual(bursts, [{ x, y }]);
  assert.deepEqual(session.cast.actors, [session.cast.own]);
});

Deno.test("ends that a hidden page never drew do not pile up", () => {
  const match = new Match();
  match.play(500);
  match.end(OTHER);
  match.runTo(5000);
  assert.deepEqual(match.session.cast.actors, [match.session.cast.own]);
});
