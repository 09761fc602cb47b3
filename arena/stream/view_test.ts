import assert from "node:assert/strict";
import * as fc from "fast-check";
import { GROW_PHYSIQUE } from "../../protocol/modes/grow/physique.ts";
import { SPEED_MAX_MM } from "../../protocol/motion/motion.ts";
import { SCREEN_REACH_MM, viewReachMm } from "../../protocol/motion/size.ts";
import { ENTERING_POINTS_MAX, KNOWN_SNAKES_MAX, SHIELDED } from "../../protocol/wire/snapshot.ts";
import { table } from "../testing/table.ts";
import { PIECE_POINTS } from "../world/bodies.ts";
import { GRID_SLOP_MM } from "../world/grid.ts";
import { SHIELD_TICKS } from "../world/shield.ts";
import { crowd, EAST, living, posesOf, scene, SOUTH, wanderer } from "../world/testing/scene.ts";
import { LOOK_TICKS } from "./snapshots.ts";
import { View, visibleSnakes } from "./view.ts";
import { KnownSet, Viewer } from "./viewer.ts";

const viewerOf = (id) => new Viewer(id, id, ...KnownSet.many(1, KNOWN_SNAKES_MAX));
const knownTo = (viewer) => [...viewer.snakes.ids.subarray(0, viewer.snakes.count)];

Deno.test("a view holds what a plain scan finds, and changes by just the difference", () => {
  // A piece's box can outlast the points at its tail end.
  const slackMm = PIECE_POINTS * SPEED_MAX_MM + GRID_SLOP_MM;
  let inside = 0, outside = 0;
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 2, max: 80 }),
      fc.integer({ min: 60, max: 400 }),
      (seed, count, area) => {
        const { world, run, steer } = crowd(count, seed, { areaPerSnakeM2: area }),
          { bodies } = world;
        const view = new View(world, visibleSnakes(world)), viewers = [viewerOf(0), viewerOf(1)];
        for (let round = 0; round < 15; round++) {
          run(20, steer);
          for (const viewer of viewers) {
            const before = knownTo(viewer), own = viewer.follows;
            view.look(viewer, viewer.snakes);
            const left = [...view.leaving.subarray(0, view.leavingCount)];
            const entered = [...view.entering.subarray(0, view.enteringCount)];
            assert.deepEqual(knownTo(viewer), [
              ...before.filter((id) => !left.includes(id)),
              ...entered,
            ]);
            assert.ok(!entered.some((id) => before.includes(id)));
            while (viewer.snakes.waiting > 0) view.look(viewer, viewer.snakes);

            const known = knownTo(viewer),
              reachMm = viewReachMm(world.physique, bodies.bodyMm[own]);
            assert.ok(known.every((id) => living(world).includes(id)));
            for (const id of living(world)) {
              const awayMm = Math.min(
                ...posesOf(world, id).map(({ x, y }) =>
                  Math.max(Math.abs(x - bodies.x[own]), Math.abs(y - bodies.y[own]))
                ),
              );
              if (awayMm <= reachMm) assert.ok(known.includes(id), `${id} is missing`), inside++;
              if (awayMm > reachMm + slackMm) {
                assert.ok(!known.includes(id), `${id} leaks`), outside++;
              }
            }
          }
        }
      },
    ),
    { seed: 1, numRuns: 20 },
  );
  assert.ok(inside > 1000 && outside > 1000);
});

/** A viewer at the origin, and snakes in lanes at increasing distances, placed far ones first. */
function lanes(count, metres) {
  const s = scene({ capacity: count + 1 }), ids = [];
  for (let i = count - 1; i >= 0; i--) ids[i] = s.place(metres, 0.5 + i * 0.07, EAST, metres);
  return {
    view: new View(s.world, visibleSnakes(s.world)),
    viewer: viewerOf(s.place(0, 0, EAST)),
    ids,
  };
}

Deno.test("the known set is capped, nearest first, and always holds the viewer's own snake", () => {
  const { view, viewer, ids } = lanes(200, 2);
  view.look(viewer, viewer.snakes);
  assert.deepEqual(knownTo(viewer), [viewer.follows, ...ids.slice(0, KNOWN_SNAKES_MAX - 1)]);
});

Deno.test("entering bodies are capped for each snapshot, nearest first, and the rest follow", () => {
  const { view, viewer, ids } = lanes(10, 200), fitting = Math.ceil(ENTERING_POINTS_MAX / 2000);
  view.look(viewer, viewer.snakes);
  assert.deepEqual([knownTo(viewer), viewer.snakes.waiting], [
    [viewer.follows, ...ids.slice(0, fitting)],
    10 - fitting,
  ]);
  while (viewer.snakes.waiting > 0) view.look(viewer, viewer.snakes);
  assert.deepEqual(new Set(knownTo(viewer)), new Set([viewer.follows, ...ids]));
});

Deno.test("between two looks, nothing can cross the margin from the view's edge to the screen's", () => {
  assert.ok(viewReachMm(GROW_PHYSIQUE, 0) - SCREEN_REACH_MM > (LOOK_TICKS + 2) * 2 * SPEED_MAX_MM);
});

/** How many ticks pass before a viewer, looking on each, learns of a snake put beside it. */
function ticksToNotice(s, viewer) {
  const view = new View(s.world, visibleSnakes(s.world));
  do view.look(viewer, viewer.snakes); while (viewer.snakes.waiting > 0);
  const id = s.place(0, -0.1, EAST);
  let ticks = 0;
  for (; !knownTo(viewer).includes(id) && ticks < 1000; ticks++) {
    s.world.tick++;
    view.look(viewer, viewer.snakes);
  }
  return ticks;
}

Deno.test("a zoomed-out view rests only as long as its wider margin covers", () => {
  const waits = [2, 50, 200].map((metres) => {
    const s = scene(), ticks = ticksToNotice(s, viewerOf(s.place(0, 0, EAST, metres)));
    const marginMm = viewReachMm(GROW_PHYSIQUE, metres * 1000) -
      SCREEN_REACH_MM * GROW_PHYSIQUE.zoom(metres * 1000);
    assert.ok(marginMm > (ticks + LOOK_TICKS + 2) * 2 * SPEED_MAX_MM);
    return ticks;
  });
  assert.deepEqual(waits, [1, 7, 15]);
});

Deno.test("in a pile, a viewer keeps its own snake, rests, and looks at once when it spawns", () => {
  const s = scene({ capacity: 1001 });
  for (let i = 0; i < 1000; i++) s.world.mark(s.place(4, 4, EAST, 0.5), SHIELDED, true);
  const view = new View(s.world, visibleSnakes(s.world));
  const viewer = viewerOf(s.place(4, 4, EAST, 0.5));
  view.look(viewer, viewer.snakes);
  assert.deepEqual([knownTo(viewer)[0], viewer.snakes.count], [viewer.follows, KNOWN_SNAKES_MAX]);

  s.world.tick++;
  s.world.bodies.clear(knownTo(viewer)[1]);
  view.look(viewer, viewer.snakes);
  assert.equal(view.leavingCount, 0);
  s.place(100, 100, EAST, 2, { id: viewer.follows });
  view.look(viewer, viewer.snakes);
  assert.deepEqual(knownTo(viewer), [viewer.follows]);
});

/** Shielded snakes that circle on one spot, as many as no view has room for. */
function pile(t, count) {
  const ids = Array.from({ length: count }, (_, i) => {
    const { id } = t.seat(4 + i % 10 / 10, 4 + i % 7 / 10, i * 37 & 255, 0.5);
    t.world.mark(id, SHIELDED, true);
    return id;
  });
  return () => ids.forEach((id) => t.world.steer(id, t.world.bodies.heading(id) + 64 & 255, 0));
}

/** Spares the test from decoding snapshots for anyone seated so far but `client`. */
function stallOthers(t, client?) {
  for (const link of t.arena.rooms[0].seats.links) if (link) link.stalled = link !== client;
}

Deno.test("in a pile, a snake is sent before it can be hit, though the view is resting", () => {
  const t = table({ capacity: 610 }), circle = pile(t, 600), client = t.seat(-1, 4, EAST, 2);
  stallOthers(t, client);
  t.run(6, circle);
  assert.equal(client.mirror.snakes.size, KNOWN_SNAKES_MAX);
  // It lies across the client's way, and comes last in a cell that no search reads to the end.
  const killer = t.seat(3, 3, SOUTH, 2);
  let sentTicks = 0;
  t.run(60, () => {
    circle();
    t.world.steer(killer.id, t.world.bodies.heading(killer.id) + 64 & 255, 0);
    if (t.alive(client.id) && client.mirror.snakes.has(killer.id)) sentTicks++;
  });
  assert.equal(t.world.endOther[client.id], killer.id);
  assert.ok(sentTicks >= 15, `it was known for ${sentTicks} ticks`);
});

Deno.test("beside a pile, a snake is sent before its shield drops", () => {
  const t = table({ capacity: 210 }), { world } = t, circle = pile(t, 200);
  // It lies across the client's way, with its head farther off than the whole pile.
  const client = t.seat(1, 7, EAST, 2), killer = t.seat(5.5, 18, SOUTH, 20);
  stallOthers(t, client);
  world.mark(killer.id, SHIELDED, true);
  world.bornTick[killer.id] = world.tick + 15 - SHIELD_TICKS;
  let knownShielded = false;
  t.run(60, () => {
    circle();
    world.steer(killer.id, world.bodies.heading(killer.id) + 64 & 255, 0);
    if (world.marks[killer.id] & SHIELDED) knownShielded = client.mirror.snakes.has(killer.id);
  });
  assert.deepEqual([world.endOther[client.id], knownShielded], [killer.id, true]);
});

Deno.test("beside a pile, everyone who dies on a snake was sent it", () => {
  const t = table({ capacity: 450, areaPerSnakeM2: 2 }),
    circle = pile(t, 400),
    { endOther } = t.world;
  stallOthers(t);
  const players = Array.from({ length: 40 }, (_, i) => [t.join(), wanderer(i)]);
  t.arena.pace.struggling = true;
  let deathsInCrowd = 0;
  for (let tick = 0; tick < 600; tick++) {
    const before = players.map(([{ mirror }]) => new Set(mirror.snakes.keys()));
    circle();
    for (const [client, next] of players) client.steer(next());
    t.run(1);
    players.forEach(([{ id }], i) => {
      if (t.world.endTick[id] !== t.world.tick || endOther[id] === id) return;
      assert.ok(before[i].has(endOther[id]), `${id} was not sent ${endOther[id]}`);
      if (before[i].size > KNOWN_SNAKES_MAX - 10) deathsInCrowd++;
    });
  }
  assert.ok(deathsInCrowd > 10, `only ${deathsInCrowd} died in a crowded view`);
});
