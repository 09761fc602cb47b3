import assert from "node:assert/strict";
import * as fc from "fast-check";
import { BOOST } from "../../../protocol/input.ts";
import { blockRadiusMm } from "../../../protocol/modes/merge/chain.ts";
import { turnBetween } from "../../../protocol/motion/motion.ts";
import { SHIELDED } from "../../../protocol/wire/snapshot.ts";
import { EAST, living, NORTH, SOUTH, wanderer, WEST } from "../../world/testing/scene.ts";
import { pond } from "./testing/pond.ts";

const totals = ({ world }, ...ids) => ids.map((id) => world.value[id]);
const sum = (values) => values.reduce((a, b) => a + b, 0);

Deno.test("a head eats what is no larger than itself, and equal blocks merge", () => {
  const p = pond(), id = p.place(0, 0, EAST, 2);
  [4, 2, 8, 4, 8].forEach((value, i) => p.drop(2 + 2 * i, 0, value));
  p.run(110);
  assert.deepEqual([totals(p, id), p.food()], [[16], [8, 4]]);
});

Deno.test("contested food goes to the nearer head, and in an exact tie to neither", () => {
  for (const [x, expected] of [[-0.85, [2, 4]], [-0.8, [2, 2]]]) {
    const p = pond(), ids = [p.place(x, 0, EAST, 2), p.place(0.8, 0, WEST, 2)];
    p.drop(0, 0, 2);
    p.run(1);
    assert.deepEqual(totals(p, ...ids), expected);
  }
});

Deno.test("head to head, the larger head takes half of the smaller snake", () => {
  const p = pond(), large = p.place(-1, 0, EAST, 32), small = p.place(1, 0, WEST, 30);
  p.runUntil(() => !p.alive(small), 10);
  assert.deepEqual([totals(p, large, small), p.world.kills[large], p.world.endGain[small]], [
    [48, 14],
    1,
    16,
  ]);
});

Deno.test("equal heads bounce, whatever follows them", () => {
  const p = pond(), ids = [p.place(-1.2, 0, EAST, 16), p.place(1.2, 0, WEST, 30)];
  p.run(6);
  assert.deepEqual([totals(p, ...ids), ids.map((id) => p.world.bodies.heading(id))], [[16, 30], [
    WEST,
    EAST,
  ]]);
});

Deno.test("a bite takes a block no larger than the head, and the blocks behind it fall", () => {
  // The chain is 64, 16, 8, 4, 2; the biter reaches the 8 as it passes.
  const p = pond(), victim = p.place(4.6, 0, EAST, 94), biter = p.place(0, -1.45, SOUTH, 8);
  p.run(2);
  assert.deepEqual([totals(p, victim, biter), p.food()], [[80, 16], [4, 2]]);
});

Deno.test("two snakes on each other's tails do not pass a block to and fro", () => {
  const p = pond(), ids = [p.place(0, 0, EAST, 48), p.place(-1.6, 1.2, WEST, 32)], seen = [];
  p.run(8, () => seen.push(`${totals(p, ...ids)}`));
  assert.deepEqual(seen, ["48,32", ...Array(7).fill("32,48")]);
});

Deno.test("a larger block turns a head away, and no boost gets through", () => {
  const p = pond(),
    { bodies } = p.world,
    wall = p.place(3, 0, EAST, 2040),
    id = p.place(0, -2, SOUTH, 4);
  p.world.steer(id, SOUTH, BOOST);
  p.runUntil(() => bodies.heading(id) !== SOUTH, 10);
  assert.ok(Math.abs(turnBetween(bodies.heading(id), NORTH)) <= 64);
  p.run(20, () => assert.ok(bodies.y[id] < -700));
  assert.deepEqual(totals(p, wall, id), [2040, 4]);
});

Deno.test("heads touch at the sum of their drawn radii", () => {
  for (const [gapM, touches] of [[0.01, false], [-0.01, true]]) {
    const p = pond(), apartM = (blockRadiusMm(1024) + blockRadiusMm(2)) / 1000 + gapM;
    p.place(0, 0, EAST, 1024);
    const small = p.place(0, apartM, EAST, 2);
    p.run(1);
    assert.equal(p.alive(small), !touches);
  }
});

Deno.test("a head eats food that its drawn circle touches", () => {
  const p = pond(), id = p.place(0, 0, EAST, 1024);
  p.drop(3, 1.6, 2);
  p.drop(3, -1.8, 4);
  p.run(60);
  assert.deepEqual([totals(p, id), p.food()], [[1026], [4]]);
});

Deno.test("bare body turns a head back where it is thick, and is crossed where it is thin", () => {
  // The 1,024 is 18 m long, so the 16 meets it near the head in one case and the tip in the other.
  for (const [x, crosses] of [[5, false], [14, true]]) {
    const p = pond(), lone = p.place(x, 0, EAST, 1024), id = p.place(0, -2, SOUTH, 16);
    p.run(30);
    assert.deepEqual([totals(p, lone, id), p.world.bodies.y[id] > 0], [[1024, 16], crosses]);
  }
});

Deno.test("a snake crosses itself unharmed", () => {
  const p = pond(), id = p.place(0, 0, EAST, 2046);
  p.run(100, () => p.world.steer(id, p.world.bodies.heading(id) + 64, 0));
  assert.deepEqual(totals(p, id), [2046]);
});

Deno.test("the wall splits a head: half falls, in pieces that smaller heads can eat", () => {
  for (const [total, left, food] of [[280, 152, Array(8).fill(16)], [4, 2, [2]], [2, 2, []]]) {
    const p = pond(), id = p.place(23, 0, EAST, total);
    p.run(18);
    assert.deepEqual([totals(p, id), p.food(), p.world.bodies.x[id] < 24_600], [
      [left],
      food,
      true,
    ]);
  }
});

Deno.test("nobody gets through the wall by pushing at it", () => {
  const p = pond(), { bodies } = p.world, id = p.place(20, 0, EAST, 4096);
  p.run(900, () => {
    p.world.steer(id, Math.round(Math.atan2(bodies.y[id], bodies.x[id]) * 128 / Math.PI), BOOST);
    assert.ok(Math.hypot(bodies.x[id], bodies.y[id]) < 25_000);
  });
  assert.ok(p.world.value[id] < 2048);
});

Deno.test("shields part snakes, and an away snake takes nothing but can be taken", () => {
  const meet = (large, small) => {
    const p = pond(), ids = [p.place(-0.5, 0, EAST, 32), p.place(0.5, 0, WEST, 8)];
    p.drop(-0.5, 0.1, 32);
    large?.(p.world, ids[0]);
    small?.(p.world, ids[1]);
    p.run(1);
    return totals(p, ...ids);
  };
  const shield = (world, id) => world.mark(id, SHIELDED, true),
    away = (world, id) => world.setAway(id, true);
  assert.deepEqual([meet(shield), meet(undefined, shield)], [[64, 8], [64, 8]]);
  assert.deepEqual([meet(away), meet(undefined, away)], [[32, 8], [68, 4]]);
});

Deno.test("taking one player twice in a minute pays nothing: the half falls for others", () => {
  const p = pond(), large = p.join(), small = p.join(), gains = [];
  for (let i = 0; i < 2; i++) {
    p.place(-1, 0, EAST, 32, large);
    p.place(1, 0, WEST, 12, small);
    p.runUntil(() => !p.alive(small), 10);
    p.run(60);
    gains.push(p.world.value[large] - 32);
  }
  assert.deepEqual([gains, p.food()], [[6, 0], [4, 2]]);
});

Deno.test("boost is 1.8 times the speed, empties in 2.2 s and is full again in 4 s", () => {
  const p = pond(), { bodies, gauges } = p.world, id = p.place(-20, 0, EAST, 2), full = gauges[id];
  p.world.steer(id, EAST, BOOST);
  p.run(5);
  const x = bodies.x[id];
  assert.equal(p.runUntil(() => gauges[id] === 0) + 5, 66);
  assert.equal((bodies.x[id] - x) / 61, 180);
  p.world.steer(id, EAST, 0);
  assert.equal(p.runUntil(() => gauges[id] === full), /* slowing down */ 3 + 120);
});

/** Snakes heaped by the wall and on a lattice, so that many contacts and exact ties coincide. */
const melee = fc.record({
  snakes: fc.uniqueArray(
    fc.record({
      x: fc.nat(14),
      y: fc.nat(14),
      heading: fc.nat(7),
      half: fc.oneof(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 600 })),
    }),
    { minLength: 2, maxLength: 9, selector: ({ x, y }) => x * 100 + y, size: "max" },
  ),
  food: fc.array(fc.tuple(fc.nat(14), fc.nat(14), fc.integer({ min: 1, max: 4 })), {
    maxLength: 20,
  }),
});

/**
 * Plays for less time than a respawn takes, joining in `order`, and calls `each` after each tick.
 */
function play({ snakes, food }, order, each = () => {}) {
  const p = pond(), ids = [], inputs = snakes.map((_, i) => wanderer(i));
  for (const i of order) {
    const { x, y, heading, half } = snakes[i];
    ids[i] = p.place(16 + x / 2, y / 2, heading * 32, 2 * half, p.join(`player ${i}`));
  }
  for (const [x, y, level] of food) p.drop(16 + x / 2, y / 2, 2 ** level);
  for (let tick = 0; tick < 80; tick++) {
    p.run(1);
    each(p);
    ids.forEach((id, i) => p.world.steer(id, ...Object.values(inputs[i]())));
  }
  const { bodies, kills, value } = p.world, pieces = p.game.food;
  return {
    snakes: ids.map((
      id,
    ) => [
      value[id],
      kills[id],
      bodies.x[id],
      bodies.y[id],
      p.alive(id) || ids.indexOf(p.world.endOther[id]),
    ]),
    food: [...pieces.value.keys()].filter((id) => pieces.value[id]).map((id) =>
      `${pieces.x[id]} ${pieces.y[id]} ${pieces.value[id]}`
    ).sort(),
  };
}

Deno.test("merging, biting, killing and splitting neither create nor lose value", () => {
  let kills = 0, fallen = 0;
  fc.assert(
    fc.property(melee, (start) => {
      const value = sum(start.snakes.map(({ half }) => 2 * half)) +
        sum(start.food.map(([, , level]) => 2 ** level));
      const end = play(start, start.snakes.keys(), (p) => {
        assert.equal(sum(p.world.value) + sum(p.food()), value);
        assert.ok(totals(p, ...living(p.world)).every((total) => total >= 2 && total % 2 === 0));
      });
      kills += sum(end.snakes.map((snake) => snake[1]));
      fallen += Math.max(0, end.food.length - start.food.length);
    }),
    { seed: 1, numRuns: 120 },
  );
  assert.ok(kills > 100 && fallen > 100, `${kills} ${fallen}`);
});

Deno.test("join order never changes an outcome", () => {
  const shuffled = melee.chain((start) => {
    const all = [...start.snakes.keys()];
    return fc.tuple(fc.constant(start), fc.shuffledSubarray(all, { minLength: all.length }));
  });
  fc.assert(
    fc.property(
      shuffled,
      ([start, order]) => assert.deepEqual(play(start, order), play(start, start.snakes.keys())),
    ),
    { seed: 2, numRuns: 200 },
  );
});

Deno.test("running out winds a snake, so holding boost goes little farther than cruising", () => {
  const [cruised, held] = [0, BOOST].map((flags) => {
    const p = pond({ areaPerSnakeM2: 120_000 }), id = p.place(0, 0, EAST, 2), gears = new Set();
    p.world.steer(id, EAST, flags);
    p.run(66);
    const fromMm = p.world.bodies.x[id];
    p.run(900, () => gears.add(p.world.bodies.readHead(id).gear));
    assert.equal(gears.has(0), flags === BOOST);
    return p.world.bodies.x[id] - fromMm;
  });
  assert.ok(held < 1.1 * cruised, `${held} against ${cruised}`);
});

Deno.test("tapping boost lasts no longer than holding it", () => {
  const p = pond(), { gauges } = p.world, id = p.place(-20, 0, EAST, 2);
  p.world.steer(id, EAST, BOOST);
  p.run(4);
  p.run(62, () => p.world.steer(id, EAST, p.world.tick % 2 ? BOOST : 0));
  assert.equal(gauges[id], 0);
});

Deno.test("a shield stays up under a larger head, but not for chasing a smaller one", () => {
  const p = pond(), ids = [p.place(-11, 0, EAST, 8), p.place(-10, 0, EAST, 4)];
  for (const id of ids) p.world.mark(id, SHIELDED, true);
  p.run(120);
  assert.deepEqual([ids.map((id) => p.world.marks[id]), totals(p, ...ids)], [[0, SHIELDED], [
    8,
    4,
  ]]);
});
