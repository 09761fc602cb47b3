import assert from "node:assert/strict";
import { unpackGauges } from "../../../protocol/modes/grow/gauges.ts";
import { BOOST } from "../../../protocol/input.ts";
import { BODY_MAX_MM } from "../../../protocol/motion/size.ts";
import { EAST, near, scene, SOUTH } from "../../world/testing/scene.ts";

/** A snake going east, with another alongside at `apart` metres. Both get the same flags. */
function pair(metres, apart = 3) {
  const s = scene(), id = s.place(-100, 0, EAST, metres), mate = s.place(-100, apart, EAST, metres);
  const boost = (flags) => [id, mate].forEach((each) => s.world.steer(each, EAST, flags));
  return { ...s, id, mate, boost };
}

/** Metres moved east and metres grown, each per second, over the next seconds. */
function rates(s, id, seconds, each) {
  const x = s.world.bodies.x[id], metres = s.metres(id);
  s.run(seconds * 30, each);
  return {
    speed: (s.world.bodies.x[id] - x) / 1000 / seconds,
    growth: (s.metres(id) - metres) / seconds,
  };
}

const gauges = ({ world }, id) => unpackGauges(world.gauges[id]);

Deno.test("a snake moves 3 m/s and grows 0.25 m/s by itself", () => {
  const s = pair(2), { speed, growth } = rates(s, s.id, 20);
  assert.equal(speed, 3);
  near(growth, 0.25, 0.001);
  near(s.world.score[s.id], 70, 1);
  near(s.world.bodies.bodyMm[s.id], 7050, 60);
});

Deno.test("boost is 1.8 times the speed for 0.5 m a second, and the score keeps its peak", () => {
  const s = pair(20);
  s.boost(BOOST);
  s.run(5);
  const { speed, growth } = rates(s, s.id, 10);
  near(speed, 5.4, 0.001);
  near(growth, 0.25 - 0.5, 0.001);
  assert.equal(s.world.score[s.id], 200);
  near(s.world.bodies.bodyMm[s.id] / 1000, s.metres(s.id), 0.2);
});

Deno.test("boost is unavailable at the starting length, and runs out there without stuttering", () => {
  const s = pair(2);
  s.boost(BOOST);
  assert.equal(rates(s, s.id, 1).speed, 3);
  const ready = () => gauges(s, s.id).boostReady;
  s.runUntil(ready);
  near(s.metres(s.id), 2.5, 0.01);
  near(s.runUntil(() => !ready()), 60, 2);
  assert.equal(s.metres(s.id), 2);
  near(s.runUntil(ready), /* slowing down */ 3 + 60, 2);
});

Deno.test("a close pass earns a bonus that shows, but two snakes cannot farm it", () => {
  const s = pair(2, 1);
  near(rates(s, s.id, 1).growth, 1, 0.001);
  assert.ok(gauges(s, s.id).grazing);
  s.run(30);
  near(rates(s, s.id, 5).growth, 0.25, 0.001);
  assert.ok(!gauges(s, s.id).grazing);
});

Deno.test("the body stops at its cap, and the score counts on", () => {
  const s = scene(), id = s.place(60, 0, EAST, 249);
  s.game.growth.lengthUm[id] = 900e6;
  s.run(300);
  near(s.world.bodies.bodyMm[id], BODY_MAX_MM + 50, 50);
  assert.ok(s.world.score[id] > 9010);
});

Deno.test("an away snake is steered clear of the wall, stays mortal and gains nothing", () => {
  const s = scene({ areaPerSnakeM2: 1 }), { world } = s;
  const id = s.place(15, 0, EAST, 10), victim = s.place(12, -1, SOUTH, 10);
  world.setAway(id, true);
  s.run(30 * 30);
  assert.deepEqual([s.alive(victim), s.alive(id), world.score[id], world.kills[id]], [
    false,
    true,
    100,
    0,
  ]);

  s.place(0, 0, EAST, 10, { id });
  world.setAway(id, true);
  s.place(0.6, 5, SOUTH, 10, { id: victim });
  s.runUntil(() => !s.alive(id), 5);
});

Deno.test("tapping boost costs as much as holding it", () => {
  const s = pair(20);
  s.boost(BOOST);
  s.run(5);
  near(rates(s, s.id, 10, () => s.boost(s.world.tick % 2 ? BOOST : 0)).growth, 0.25 - 0.5, 0.001);
});
