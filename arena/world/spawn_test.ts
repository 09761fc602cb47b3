import assert from "node:assert/strict";
import { RESPAWN } from "../../protocol/input.ts";
import { SPEED_MAX_MM } from "../../protocol/motion/motion.ts";
import { radiusMm } from "../../protocol/modes/grow/physique.ts";
import { BODY_MAX_MM } from "../../protocol/motion/size.ts";
import { SHIELDED, SNAPSHOT_TICKS_MAX } from "../../protocol/wire/snapshot.ts";
import { WALL_CLOSING_MM } from "../../protocol/motion/wall.ts";
import { GROW_DEFAULTS, RESPAWN_TICKS } from "../modes/grow/rules.ts";
import { SHIELD_TICKS } from "./shield.ts";
import { SPAWN_WALL_GAP_MM, SPAWNS_PER_TICK_MAX } from "./spawn.ts";
import { crowd, EAST, living, scene, SOUTH } from "./testing/scene.ts";
import { ID_REST_TICKS } from "./world.ts";

Deno.test("a snake starts 2 m long, shielded for 2 s, and goes straight until it is steered", () => {
  const { world, join, run, runUntil } = scene(), id = join();
  run(1);
  const heading = world.bodies.heading(id);
  assert.deepEqual([world.bodies.bodyMm[id], world.score[id], world.marks[id]], [
    2000,
    20,
    SHIELDED,
  ]);
  assert.equal(runUntil(() => world.marks[id] === 0), 60);
  assert.equal(world.bodies.heading(id), heading);
});

Deno.test("a shielded snake neither harms nor is harmed", () => {
  for (const shielded of [0, 1]) {
    const s = scene(), ids = [s.place(5, 0, EAST, 10), s.place(2, -1, SOUTH)];
    s.world.marks[ids[shielded]] = SHIELDED;
    s.run(30);
    assert.deepEqual(ids.map(s.alive), [true, true]);
  }
});

Deno.test("a shield stays up while a head is on the body, and earns nothing meanwhile", () => {
  const s = scene(), ghost = s.place(5, 0, EAST, 10), rider = s.place(2, 0, EAST);
  s.world.marks[ghost] = SHIELDED;
  s.run(SHIELD_TICKS + 1);
  const earned = s.metres(ghost);
  s.run(60);
  assert.deepEqual([s.world.marks[ghost], s.metres(ghost)], [SHIELDED, earned]);
  s.world.steer(rider, SOUTH, 0);
  s.runUntil(() => s.world.marks[ghost] === 0, 30);
  s.run(30);
  assert.ok(s.alive(rider) && s.alive(ghost));
});

Deno.test("in 500 spawns into a crowd, nobody dies of a spawn", () => {
  const { world, run, steer } = crowd(80, 5, { areaPerSnakeM2: 40, startLengthsMm: [2000] });
  const exposedTick = new Int32Array(world.capacity);
  let spawns = 0, deaths = 0;
  while (spawns < 580) {
    run(1, steer);
    for (const id of world.ended.subarray(0, world.endedCount)) {
      // Nobody is within 1.2 m when a shield drops, and two boosting heads need 4 ticks for that.
      for (const party of [id, world.endOther[id]]) {
        assert.ok(world.tick - world.bornTick[party] > SHIELD_TICKS);
        assert.ok(
          world.tick - exposedTick[party] >= 4 || party === id && world.endOther[id] === id,
        );
      }
      deaths++;
    }
    for (const id of living(world)) {
      if (world.marks[id] & SHIELDED) exposedTick[id] = world.tick + 1;
      if (world.bornTick[id] === world.tick) spawns++;
    }
  }
  assert.ok(deaths >= 500);
});

Deno.test("at the default density, spawns are clear of others and of the wall", () => {
  const { world, run, steer } = crowd(60, 2, {
    areaPerSnakeM2: GROW_DEFAULTS.areaPerSnakeM2,
    startLengthsMm: [2000],
  });
  const { bodies, wall } = world;
  let checked = 0;
  while (checked < 300) {
    run(1, steer);
    for (const id of living(world).filter((id) => world.bornTick[id] === world.tick)) {
      const clearMm = bodies.clearanceMm(bodies.x[id], bodies.y[id], 5000, id);
      assert.ok(clearMm >= 1500, `${clearMm}`);
      assert.ok(Math.hypot(bodies.x[id], bodies.y[id]) < wall.radiusMm - SPAWN_WALL_GAP_MM + 20);
      checked++;
    }
  }
});

Deno.test("the dead respawn only on request, and after a pause", () => {
  const s = scene({ areaPerSnakeM2: 1 }), id = s.place(24, 0, EAST);
  s.runUntil(() => !s.alive(id));
  s.run(100);
  assert.ok(!s.alive(id));
  s.world.steer(id, 0, RESPAWN);
  assert.equal(s.runUntil(() => s.alive(id)), 1);

  s.place(24, 0, EAST, 2, { id });
  s.world.steer(id, EAST, RESPAWN);
  s.runUntil(() => !s.alive(id));
  assert.equal(s.runUntil(() => s.alive(id)), RESPAWN_TICKS);
});

Deno.test("a rush of joins is spread over ticks", () => {
  const { world, run } = crowd(150, 1), counts = [];
  for (let i = 0; i < 3; i++) {
    run(1);
    counts.push(living(world).length);
  }
  assert.deepEqual(counts, [SPAWNS_PER_TICK_MAX, 2 * SPAWNS_PER_TICK_MAX, 150]);
});

Deno.test("a vacated id rests before it is given out again", () => {
  const { world, join, run } = scene({ capacity: 1 });
  world.leave(join());
  run(ID_REST_TICKS);
  assert.equal(join(), -1);
  run(1);
  assert.equal(join(), 0);
});

Deno.test("the limits agree with each other", () => {
  const closingMm = SHIELD_TICKS * (SPEED_MAX_MM + WALL_CLOSING_MM) + radiusMm(BODY_MAX_MM);
  assert.ok(closingMm < SPAWN_WALL_GAP_MM, "a shielded head cannot reach the wall");
  assert.ok(RESPAWN_TICKS > SNAPSHOT_TICKS_MAX, "no snapshot spans two lives of one id");
});

Deno.test("shields hold in a pile, and drop once it has gone", () => {
  const s = scene({ capacity: 200 }), { world } = s;
  const ids = Array.from({ length: 200 }, (_, i) => s.place(4, 4, i * 37 & 255));
  for (const id of ids) world.mark(id, SHIELDED, true);
  const shielded = () => living(world).filter((id) => world.marks[id] & SHIELDED).length;
  s.run(SHIELD_TICKS + 30, () => {
    for (const id of ids) world.steer(id, world.bodies.heading(id) + 64, 0);
  });
  assert.ok(world.bodies.piledAt(4000, 4000));
  assert.equal(shielded(), 200);

  for (const id of ids.slice(1)) world.leave(id);
  s.run(1);
  assert.deepEqual([shielded(), s.alive(ids[0])], [0, true]);
});
