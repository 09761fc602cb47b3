import assert from "node:assert/strict";
import { FOOD, FOOD_GONE, FOOD_LEAVE } from "../../../protocol/modes/merge/records.ts";
import { viewReachMm } from "../../../protocol/motion/size.ts";
import { mergeRooms } from "./mode.ts";
import { arenaOf, assertSameBody } from "../../testing/table.ts";
import { GRID_SLOP_MM } from "../../world/grid.ts";
import { pond } from "./testing/pond.ts";
import { Random } from "../../world/random.ts";
import { EAST, wanderer } from "../../world/testing/scene.ts";
import { Life } from "../../world/world.ts";
import { MergeStream } from "./stream.ts";
import { LOOK_TICKS } from "../../stream/snapshots.ts";

/** An arena whose one room is a pond. */
function pondTable() {
  const p = pond(), open = () => ({ game: p.game, stream: new MergeStream(p.game) });
  return { ...p, ...arenaOf([{ mode: "merge", seatsMax: 60, alwaysOpen: true, open }]) };
}

Deno.test("mirrors equal the world, food included, through rounds, bounces and resets", () => {
  const t = arenaOf([mergeRooms({ areaPerSnakeM2: 90, roundSeconds: 30 })]);
  const random = new Random(1), clients = Array.from({ length: 8 }, () => t.join());
  const { world, game: { food, round } } = t.arena.rooms[0], { bodies } = world;
  const seen = { food: 0, bounces: 0, results: 0, looks: 0 };
  const check = ({ id: own, mirror, mode }) => {
    for (const [id, { trail, value }] of mirror.snakes) {
      assertSameBody(world, id, trail);
      assert.equal(value, world.value[id]);
    }
    assert.deepEqual([mode.round.phase, mode.round.endsAtTick ?? mode.round.nextAtTick], [
      round.phase,
      round.untilTick,
    ]);
    if (round.phase === "results") seen.results++;
    else assert.equal(mode.round.multiplier, round.multiplier);
    for (const [id, { tick, ...known }] of mode.food) {
      assert.ok(tick > 0 && tick <= world.tick);
      assert.deepEqual(known, { x: food.x[id], y: food.y[id], value: food.value[id] });
      seen.food++;
    }

    // A plain scan, at the snapshots that searched the view.
    if (t.arena.rooms[0].seats.byId[own].presence.viewer.lookTick !== world.tick + LOOK_TICKS) {
      return;
    }
    const reachMm = viewReachMm(world.physique, bodies.bodyMm[own]);
    food.value.forEach((value, id) => {
      const awayMm = Math.max(
        Math.abs(food.x[id] - bodies.x[own]),
        Math.abs(food.y[id] - bodies.y[own]),
      );
      if (value > 0 && awayMm <= reachMm) assert.ok(mode.food.has(id));
      if (awayMm > reachMm + GRID_SLOP_MM) assert.ok(!mode.food.has(id));
    });
    seen.looks++;
  };
  const watch = (client, i) =>
    Object.assign(client, { onSnapshot: () => check(client), next: wanderer(i) });
  clients.forEach(watch);
  t.run(1500, () => {
    if (random.below(60) === 0) t.arena.pace.struggling = !t.arena.pace.struggling;
    const at = random.below(clients.length), fate = random.below(100);
    if (fate === 0) clients[at] = watch(t.resume(clients[at]), at);
    clients[at].stalled = fate < 10;
    for (const client of clients) client.steer(client.next());
    seen.bounces += world.bounce.filter((turn) => turn !== 0).length;
  });
  for (const [what, count] of Object.entries(seen)) {
    assert.ok(count > 25, `only ${count} of ${what}`);
  }
});

Deno.test("a 40-block snake costs no more per snapshot than a 2-block one", () => {
  const [short, long] = [6, 2 ** 41 - 2].map((total) => {
    const t = pondTable(), client = t.join();
    t.place(-10, 0, EAST, 2, client.id);
    const other = t.place(-10, 5, EAST, total, t.join().id);
    let bytes = 0;
    t.run(32);
    client.onSnapshot = () => bytes += client.last.length;
    t.run(120);
    assert.equal(client.mirror.snakes.get(other).value, total);
    return bytes;
  });
  assert.equal(long, short);
});

Deno.test("food is sent only in view, and only when it changes", () => {
  const t = pondTable(), client = t.join(), tags = [];
  t.place(-20, 0, EAST, 2, client.id);
  const ids = {
    eaten: t.drop(-15, 0, 2),
    passed: t.drop(-18, 5, 2),
    ahead: t.drop(10, 5, 2),
    far: t.drop(0, 20, 2),
  };
  const { applyRecord } = client.mode;
  client.mode.applyRecord = (tag, ...rest) =>
    tags.push(tag) && applyRecord.call(client.mode, tag, ...rest);
  t.run(240);
  assert.equal(t.world.life[client.id], Life.alive);
  assert.deepEqual([...client.mode.food.keys()], [ids.ahead]);
  const counts = [FOOD, FOOD_GONE, FOOD_LEAVE].map((kind) =>
    tags.filter((tag) => tag === kind.tag).length
  );
  assert.deepEqual(counts, [3, 1, 1]);
});
