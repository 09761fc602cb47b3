import assert from "node:assert/strict";
import { BOOST } from "../../../protocol/input.ts";
import { strideX, strideY } from "../../../protocol/motion/motion.ts";
import { Cause } from "../../../protocol/wire/snapshot.ts";
import { REPEAT_TICKS } from "../../world/repeat_kills.ts";
import { EAST, near, NORTH, orders, scene, SOUTH, WEST } from "../../world/testing/scene.ts";

/** How much of a dead snake's length its killer took. A point is a tenth of a metre. */
const share = (s, id) => Math.round(s.world.endGain[id] * 10 / s.metres(id)) / 100;

/** Plays the snakes until one dies, in every order of joining, and returns the one outcome. */
function outcome(...snakes) {
  const [first, ...others] = orders([...snakes.keys()]).map((order) => {
    const s = scene(), { world } = s, ids = [];
    for (const i of order) ids[i] = s.place(...snakes[i]);
    s.runUntil(() => world.endedCount > 0, 60);
    return ids.map((id) =>
      s.alive(id) ? { kills: world.kills[id] } : {
        cause: world.endCause[id],
        on: ids.indexOf(world.endOther[id]),
        share: share(s, id),
      }
    );
  });
  for (const other of others) assert.deepEqual(other, first);
  return first;
}

Deno.test("a head that touches a body dies, and the killer gains 40% of its length", () => {
  assert.deepEqual(outcome([5, 0, EAST, 10], [2, -1, SOUTH, 20]), [
    { kills: 1 },
    { cause: Cause.body, on: 0, share: 0.4 },
  ]);
});

Deno.test("the killer's score jumps at once, and its tail waits for the body to catch up", () => {
  const s = scene(), { bodies, score } = s.world;
  const killer = s.place(5, 0, EAST, 10), victim = s.place(2, -1, SOUTH, 20);
  s.runUntil(() => !s.alive(victim));
  near(score[killer], 181, 1);
  near(bodies.bodyMm[killer], 10_100, 100);
  const tail = bodies.tail[killer];
  s.runUntil(() => bodies.tail[killer] !== tail);
  near(bodies.bodyMm[killer] / 1000, s.metres(killer), 0.11);
  assert.ok(s.metres(killer) > 18);
});

Deno.test("a head that touches the wall dies, and nobody gains", () => {
  const s = scene({ areaPerSnakeM2: 1 }), { bodies, wall } = s.world, id = s.place(20, 0, EAST);
  s.runUntil(() => !s.alive(id));
  near(bodies.x[id] + bodies.radiusMm[id], wall.radiusMm + 50, 50);
  assert.deepEqual([s.world.endCause[id], s.world.endOther[id], s.world.endGain[id]], [
    Cause.wall,
    id,
    0,
  ]);
});

Deno.test("crossing yourself is safe", () => {
  const s = scene(), id = s.place(0, 0, EAST, 30);
  s.run(200, () => s.world.steer(id, s.world.bodies.heading(id) + 64, 0));
  assert.ok(s.alive(id));
});

Deno.test("head to head, both die and nobody gains", () => {
  assert.deepEqual(outcome([-1, 0, EAST, 10], [1, 0, WEST, 29]), [
    { cause: Cause.headOn, on: 1, share: 0 },
    { cause: Cause.headOn, on: 0, share: 0 },
  ]);
});

Deno.test("head to head, a snake three times as long lives and gains", () => {
  assert.deepEqual(outcome([-1, 0, EAST, 10], [1, 0, WEST, 31]), [
    { cause: Cause.headOn, on: 1, share: 0.4 },
    { kills: 1 },
  ]);
});

Deno.test("when heads glance, the one in front lives and gains", () => {
  const ahead = [{ kills: 1 }, { cause: Cause.body, on: 0, share: 0.4 }];
  assert.deepEqual(outcome([0.15, -0.5, EAST + 8, 10], [0, 0.5, EAST - 8 & 255, 20]), ahead);
  assert.deepEqual(outcome([-1, 0, EAST, 10], [0, -1.3, SOUTH, 20]), ahead);
});

Deno.test("when heads glance exactly level, both die", () => {
  assert.deepEqual(outcome([0, -0.5, EAST + 8, 10], [0, 0.5, EAST - 8 & 255, 10]), [
    { cause: Cause.headOn, on: 1, share: 0 },
    { cause: Cause.headOn, on: 0, share: 0 },
  ]);
});

Deno.test("being in front does not let a head ram a snake three times as long", () => {
  const [short, long] = outcome([0.15, -0.5, EAST + 8, 10], [0, 0.5, EAST - 8 & 255, 31]);
  assert.deepEqual([short.on, long], [1, { kills: 1 }]);
});

Deno.test("however long, a snake dies on a short one's body", () => {
  assert.deepEqual(outcome([1, 0, EAST, 4], [-1, -1.5, SOUTH, 100])[1], {
    cause: Cause.body,
    on: 0,
    share: 0.4,
  });
});

Deno.test("a killer that dies in the same tick gains nothing", () => {
  assert.deepEqual(outcome([0, 0, EAST, 10], [-3, -1, SOUTH, 10], [1, 3, SOUTH, 10]), [
    { cause: Cause.body, on: 2, share: 0.4 },
    { cause: Cause.body, on: 0, share: 0 },
    { kills: 1 },
  ]);
});

Deno.test("a head that touches two bodies alike has the same killer in any join order", () => {
  const [, , victim] = outcome([0.5, 4, SOUTH, 10], [-0.5, 4, SOUTH, 10], [0, -7, SOUTH, 100, {
    gear: 7,
  }]);
  assert.equal(victim.on, 1);
});

Deno.test("the body of a snake that died a tick ago does no harm", () => {
  const s = scene(), gone = s.place(5, 0, EAST, 10), id = s.place(2, -0.55, SOUTH);
  s.world.leave(gone);
  s.run(20);
  assert.ok(s.alive(id));
});

Deno.test("no head tunnels through the thinnest body at top speed, at any angle or phase", () => {
  for (let heading = 8; heading <= 120; heading += 4) {
    for (let phaseMm = 0; phaseMm < 180; phaseMm += 20) {
      const s = scene(), { world } = s;
      // Both in top gear, so the body's points are as far apart as they get. They meet mid-body.
      const body = s.place(0.6 + phaseMm / 1000, 0, EAST, 2.6, { gear: 7 });
      const x = -4 * strideX(heading, 7), y = -4 * strideY(heading, 7) - phaseMm;
      const id = s.place(x / 1000, y / 1000, heading, 2.6, { gear: 7 });
      world.steer(body, EAST, BOOST);
      world.steer(id, heading, BOOST);
      s.runUntil(() => !s.alive(id), 8);
      assert.ok(world.bodies.y[id] < 0, "it died before its head crossed the body's line");
    }
  }
});

Deno.test("killing one player twice in a minute pays nothing, even in a new seat", () => {
  const s = scene(), killer = s.join();
  const kill = (key) => {
    const victim = s.place(2, 1, NORTH, 10, { id: s.join(key) });
    s.place(5, 0, EAST, 10, { id: killer });
    s.runUntil(() => !s.alive(victim));
    s.world.leave(victim);
    return share(s, victim);
  };
  assert.deepEqual([kill("ann"), kill("ann"), kill("bob")], [0.4, 0, 0.4]);
  s.run(REPEAT_TICKS, () => s.world.steer(killer, s.world.bodies.heading(killer) + 1, 0));
  assert.equal(kill("ann"), 0.4);
});
