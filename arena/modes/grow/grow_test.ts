import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { SPEEDS_MM } from "../../../protocol/motion/motion.ts";
import { WALL_CLOSING_MM } from "../../../protocol/motion/wall.ts";
import { WALL_RIM_MM } from "../../world/breathing.ts";
import { crowd, living, near, posesOf, scene } from "../../world/testing/scene.ts";

/** A digest of every tick of a world with bots and wanderers, some of whom drop out or leave. */
function history(seed, meddle = () => {}) {
  const { world, run, steer } = crowd(12, 7, { seed, bots: 24, capacity: 40 });
  const hash = createHash("sha1");
  for (let tick = 0; tick < 900; tick++) {
    steer();
    meddle(world);
    if (tick === 300) world.setAway(3, true);
    if (tick === 400) world.leave(5);
    run(1);
    hash.update(world.recentSteps).update(world.score).update(world.gauges).update(world.marks);
  }
  return hash.update(JSON.stringify(living(world).map((id) => posesOf(world, id)))).digest("hex");
}

Deno.test("one seed and one input log always give one world", () => {
  const first = history(1);
  assert.notEqual(history(2), first);
  assert.notEqual(
    history(1, (world) => world.tick === 20 && world.steer(0, world.inputHeading[0] + 128, 0)),
    first,
  );
  assert.equal(history(1), first);
});

Deno.test("the arena's area follows its population: it opens at once and closes slowly", () => {
  const { world, join, run } = scene({ capacity: 400, areaPerSnakeM2: 200 }), { wall } = world;
  const areaM2 = () => Math.PI * ((wall.radiusMm - WALL_RIM_MM) / 1000) ** 2;
  for (const population of [100, 400]) {
    while (world.held < population) join();
    run(1);
    near(areaM2() / population, 200, 3);
  }

  const widest = wall.radiusMm;
  for (let id = 100; id < 400; id++) world.leave(id);
  run(30);
  assert.equal(wall.radiusMm, widest - 30 * WALL_CLOSING_MM);
  assert.ok(wall.targetMm < wall.radiusMm && WALL_CLOSING_MM < SPEEDS_MM[0]);
  run(4100);
  near(areaM2() / 100, 200, 3);
});
