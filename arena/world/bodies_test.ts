import assert from "node:assert/strict";
import * as fc from "fast-check";
import { GROW_PHYSIQUE } from "../../protocol/modes/grow/physique.ts";
import { strideX, strideY } from "../../protocol/motion/motion.ts";
import { Bodies } from "./bodies.ts";
import { Random } from "./random.ts";
import { crowd, living, posesOf } from "./testing/scene.ts";

function nearByGrid(bodies, x, y, reachMm, except) {
  const count = bodies.near(x, y, reachMm, except);
  return Array.from({ length: count }, (_, i) => [bodies.nearIds[i], bodies.nearGapsMm[i]])
    .sort(([a], [b]) => a - b);
}

Deno.test("near() finds just what brute force finds, on random worlds", () => {
  let found = 0;
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 2, max: 60 }),
      fc.integer({ min: 20, max: 200 }),
      (seed, count, area) => {
        const { world, run, steer } = crowd(count, seed, { areaPerSnakeM2: area });
        const random = new Random(seed), { bodies, wall } = world;
        for (let round = 0; round < 6; round++) {
          run(1 + random.below(120), steer);
          const all = living(world).map((id) => [id, posesOf(world, id)]);
          for (let query = 0; query < 20; query++) {
            const x = random.around(wall.radiusMm), y = random.around(wall.radiusMm);
            const reachMm = random.below(query % 2 ? 15_000 : 3000);
            const except = random.below(count);
            const expected = all.map(([id, poses]) => {
              const distances = poses.map((pose) =>
                Math.sqrt((pose.x - x) ** 2 + (pose.y - y) ** 2)
              );
              return [id, Math.floor(Math.min(...distances)) - bodies.radiusMm[id]];
            }).filter(([id, gapMm]) => id !== except && gapMm < reachMm);
            assert.deepEqual(nearByGrid(bodies, x, y, reachMm, except), expected);
            const gapMm = Math.min(reachMm, ...expected.map(([, gapMm]) => gapMm));
            assert.equal(bodies.clearanceMm(x, y, reachMm, except), gapMm);
            assert.equal(bodies.anyNear(x, y, reachMm, except), expected.length > 0);
            found += expected.length;
          }
        }
      },
    ),
    { seed: 1, numRuns: 25 },
  );
  assert.ok(found > 1000);
});

Deno.test("the grid is empty again once every snake has gone", () => {
  const { world, run, steer } = crowd(50, 3),
    everything = () => world.bodies.grid.search(0, 0, 150_000);
  run(600, steer);
  assert.ok(everything() > 50);
  for (let id = 0; id < 50; id++) world.leave(id);
  run(1);
  assert.equal(everything(), 0);
});

Deno.test("a search too wide for the grid's list of cells is refused", () => {
  assert.throws(() => crowd(2, 3).world.bodies.grid.search(0, 0, 300_000), /Cannot search/);
});

Deno.test("a body stays whole in the grid when its point numbers pass 16 bits", () => {
  const bodies = new Bodies(1, 50_000, GROW_PHYSIQUE), pose = { x: 0, y: 0, heading: 0, gear: 3 };
  for (let tick = 0; tick < 70_000; tick++) {
    pose.heading = tick >> 1 & 255;
    pose.x += strideX(pose.heading, 3);
    pose.y += strideY(pose.heading, 3);
    bodies.push(0, pose);
    bodies.trim(0, 20_000, 3);
    if (tick < 65_000) continue;
    const { x, y } = bodies.read(0, bodies.tail[0] + tick % 200, {});
    assert.deepEqual(nearByGrid(bodies, x, y, 0, -1), [[0, -bodies.radiusMm[0]]]);
  }
});
