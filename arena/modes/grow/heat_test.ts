import assert from "node:assert/strict";
import { BOOST } from "../../../protocol/input.ts";
import { HEAT_MAX, unpackGauges } from "../../../protocol/modes/grow/gauges.ts";
import { EAST, near, scene, SOUTH } from "../../world/testing/scene.ts";
import { HEAT_TICKS } from "./rules.ts";

const heatOf = ({ world }, id) => unpackGauges(world.gauges[id]).heat;

/** Drops a victim onto the point that the killer's head laid `backTicks` ago. */
function crashInto(s, killer, backTicks, each) {
  const { bodies } = s.world, point = bodies.read(killer, bodies.head[killer] - backTicks, {});
  const victim = s.place(point.x / 1000, point.y / 1000, point.heading + SOUTH & 255, 2);
  s.run(1, each);
  assert.ok(!s.alive(victim) && s.alive(killer));
  return victim;
}

Deno.test("heat lasts 30 s, and then a snake shrinks ever faster, but keeps enough to boost", () => {
  const s = scene(), id = s.place(-150, 0, EAST, 40);
  s.run(HEAT_TICKS - 1);
  assert.equal(heatOf(s, id), 1);
  const metres = s.metres(id), score = s.world.score[id];
  s.run(10 * 30);
  assert.equal(heatOf(s, id), 0);
  near(s.metres(id) / metres, 0.86, 0.01);
  s.run(10 * 30);
  near(s.metres(id) / metres, 0.55, 0.01);
  s.run(40 * 30);
  near(s.metres(id), 3, 0.03);
  assert.deepEqual([unpackGauges(s.world.gauges[id]).boostReady, s.world.score[id]], [true, score]);
});

Deno.test("every kill pays 40%, but only one on the neck warms a snake", () => {
  for (const [backTicks, heat] of [[10, 3], [34, 3], [44, 0], [200, 0]]) {
    const s = scene(), id = s.place(-150, 0, EAST, 40);
    s.run(HEAT_TICKS);
    const victim = crashInto(s, id, backTicks);
    assert.deepEqual([heatOf(s, id), s.world.endGain[victim]], [heat, 8], `${backTicks} back`);
  }
});

Deno.test("a cut-off warms four times as much if any of the neck was laid with a boost", () => {
  for (const [ticksSinceBoost, heat] of [[0, 10], [20, 10], [60, 3]]) {
    const s = scene(), id = s.place(-150, 0, EAST, 40);
    s.run(HEAT_TICKS, () => s.world.steer(id, EAST, BOOST));
    s.run(ticksSinceBoost, () => s.world.steer(id, EAST, 0));
    crashInto(s, id, 10);
    assert.equal(heatOf(s, id), heat, `${ticksSinceBoost} ticks after`);
  }
});

Deno.test("heat cannot be stored up beyond full", () => {
  const s = scene(), id = s.place(-150, 0, EAST, 40);
  for (const backTicks of [10, 20, 30]) crashInto(s, id, backTicks);
  assert.equal(heatOf(s, id), HEAT_MAX);
  assert.equal(s.runUntil(() => heatOf(s, id) === 0), HEAT_TICKS);
});

Deno.test("a neck that lies on the snake's own coils cuts nobody off", () => {
  const s = scene(), id = s.place(0, 0, EAST, 40);
  const circle = () => s.world.steer(id, s.world.bodies.heading(id) + 2, 0);
  s.run(HEAT_TICKS, circle);
  crashInto(s, id, 20, circle);
  assert.equal(heatOf(s, id), 0);
});

Deno.test("a kill that pays nothing, such as a friend's, gives no heat", () => {
  const s = scene(), id = s.place(-150, 0, EAST, 40);
  s.run(HEAT_TICKS);
  crashInto(s, id, 20, () => [id, id + 1].forEach((each) => s.world.parties.set(each, "red")));
  assert.equal(heatOf(s, id), 0);
});
