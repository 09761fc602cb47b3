import assert from "node:assert/strict";
import { Ground, unpackGauges } from "../../../protocol/modes/grow/gauges.ts";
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

/** Steers round a circle of about this radius, at a cold snake's speed. */
function circle({ world }, id, radiusM) {
  let turned = 0;
  return () => world.steer(id, Math.round(turned += 0.062 / radiusM * 128 / Math.PI) & 255, 0);
}

Deno.test("in company, a snake moves 3 m/s and grows 0.25 m/s by itself", () => {
  const s = pair(2), { speed, growth } = rates(s, s.id, 20);
  assert.equal(speed, 3);
  near(growth, 0.25, 0.001);
  near(s.world.score[s.id], 70, 1);
  near(s.world.bodies.bodyMm[s.id], 7050, 60);
});

Deno.test("far from others, speed and growth sink to 62%, and company brings them back", () => {
  const s = scene(), id = s.place(-100, 0, EAST);
  s.run(7 * 30);
  const { speed, growth } = rates(s, id, 10);
  assert.equal(gauges(s, id).heat, 0);
  near(speed, 3 * 0.62, 0.001);
  near(growth, 0.25 * 0.62, 0.001);

  s.place(s.world.bodies.x[id] / 1000, 3, EAST);
  s.run(2 * 30);
  assert.equal(rates(s, id, 2).speed, 3);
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

Deno.test("a head that stays in one place is warned, then stops growing and loses 1% a second", () => {
  for (const radiusM of [1, 4]) {
    const s = scene(), id = s.place(0, 0, EAST, 40), steer = circle(s, id, radiusM), grounds = [];
    for (let second = 0; second < 17; second++) {
      s.run(30, steer);
      grounds.push(gauges(s, id).ground);
    }
    assert.deepEqual([grounds.indexOf(Ground.warned), grounds.indexOf(Ground.stale)], [12, 15]);
    const before = s.metres(id), score = s.world.score[id];
    s.run(10 * 30, steer);
    near(s.metres(id) / before, 0.99 ** 10, 0.001);
    assert.equal(s.world.score[id], score);

    s.world.steer(id, EAST, 0);
    s.runUntil(() => gauges(s, id).ground === Ground.fresh, 11 * 30);
    assert.ok(rates(s, id, 1).growth > 0);
  }
});

Deno.test("a circle almost as wide as the rule's goes stale too, and the slowest line never does", () => {
  const s = scene(), circling = s.place(0, 0, EAST), straight = s.place(-100, 100, EAST);
  const steer = circle(s, circling, 8), grounds = new Set();
  s.run(40 * 30, () => {
    steer();
    grounds.add(gauges(s, straight).ground);
  });
  assert.equal(gauges(s, circling).ground, Ground.stale);
  assert.deepEqual([...grounds], [Ground.fresh]);
});

Deno.test("stale ground shrinks nobody below the start, and a kill freshens it", () => {
  const s = scene(), { bodies } = s.world, id = s.place(0, 0, EAST), steer = circle(s, id, 1);
  s.run(150 * 30, steer);
  assert.equal(s.metres(id), 2);
  const { x, y } = bodies.read(id, bodies.tail[id] + 8, {});
  const victim = s.place(x / 1000, y / 1000, SOUTH, 2);
  s.run(1, steer);
  assert.deepEqual([s.alive(victim), s.alive(id), gauges(s, id).ground], [
    false,
    true,
    Ground.fresh,
  ]);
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
