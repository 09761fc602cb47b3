// Counters start near their edges here, as in a process that has run for years.
import assert from "node:assert/strict";
import { advance, CRUISE_GEAR, packStep, TICK_HZ } from "../../protocol/motion/motion.ts";
import { RunRecord } from "../../protocol/http/reports.ts";
import { growRooms } from "../modes/grow/mode.ts";
import { mergeRooms } from "../modes/merge/mode.ts";
import { STAMP_MAX, View, visibleSnakes } from "../stream/view.ts";
import { KnownSet, Viewer } from "../stream/viewer.ts";
import { arenaOf, table } from "../testing/table.ts";
import { RENUMBER_POINTS } from "../world/bodies.ts";
import { EAST, posesOf, scene, wanderer } from "../world/testing/scene.ts";

/** Everything that happens every so many ticks happens again after this many. */
const PERIOD_TICKS = 1680;

/** All that the players of a crowded room see, with ticks counted from `startTick`. */
function played(kind, startTick) {
  const open = (seed) => {
    const opened = kind.open(seed), { world, round } = opened.game;
    world.tick = startTick;
    world.profileSerial.fill(startTick);
    round?.begin();
    return opened;
  };
  const t = arenaOf([{ ...kind, open }]), seen = [];
  const players = Array.from({ length: 12 }, (_, i) => [t.join(), wanderer(i)]);
  let ticks = 0;
  t.run(600, () => {
    if (++ticks % 100 === 0) {
      const player = players[ticks / 100],
        change = { player: "player 0", nickname: `${ticks}`, skin: 1 };
      player[0] = t.resume(player[0]);
      t.arena.applyChange(change);
    }
    for (const [client, next] of players) client.steer(next());
    const [{ mirror, mode }] = players[ticks % players.length];
    seen.push([
      mirror.tick && mirror.tick - startTick,
      mirror.score,
      mode?.food.size,
      mode?.round?.phase,
      [...mirror.snakes.values()].map((
        { profile, marks, trail },
      ) => [profile.nickname, marks, trail.pose.x]),
    ]);
  });
  assert.ok(t.runs.length > 5);
  return { seen, runs: t.runs };
}

Deno.test("play is the same when the tick passes 2^30, 2^31 and 2^32 as when it is young", () => {
  const crowd = { bots: 20, areaPerSnakeM2: 60 };
  const grow = growRooms({ seatsMax: 20, ...crowd, startLengthsMm: [2000, 20_000] });
  for (const kind of [grow, mergeRooms({ ...crowd, roundSeconds: 10 })]) {
    for (const startTick of [2 ** 30 - 150, 2 ** 31 - 2, 2 ** 31 - 150, 2 ** 32 - 150]) {
      assert.deepEqual(
        played(kind, startTick),
        played(kind, PERIOD_TICKS + startTick % PERIOD_TICKS),
      );
    }
  }
});

Deno.test("a body's points are renumbered without moving, however long it lives", () => {
  const s = scene(), { bodies } = s.world, id = s.place(0, 0, EAST, 20);
  const pose = bodies.readHead(id, {}), laid = [];
  for (let i = 0; i < 3 * RENUMBER_POINTS + 50; i++) {
    advance(pose, packStep(1, 0, 0));
    bodies.push(id, pose);
    bodies.trim(id, 30_000, 3);
    if (i > 3 * RENUMBER_POINTS - 252) laid.push({ ...pose, gear: CRUISE_GEAR });
    assert.ok(bodies.head[id] <= 2 * RENUMBER_POINTS);
  }
  assert.ok(bodies.tail[id] < RENUMBER_POINTS, "the body lies across a renumbering");
  assert.deepEqual(posesOf(s.world, id), laid);
  for (const { x, y } of laid) {
    assert.equal(bodies.clearanceMm(x, y, 1000, -1), -bodies.radiusMm[id]);
  }
  bodies.clear(id);
  assert.equal(bodies.grid.search(0, 0, 50_000), 0);
});

Deno.test("a view whose stamps start again is not misled by old ones", () => {
  const s = scene(), near = [s.place(0, 0, EAST), s.place(0, 3, EAST)], far = s.place(90, 0, EAST);
  const view = new View(s.world, visibleSnakes(s.world));
  const look = (id) => {
    const [known] = KnownSet.many(1, 10);
    view.look(new Viewer(id, id, known), known);
    return [...known.ids.subarray(0, known.count)].sort();
  };
  assert.deepEqual(look(near[0]), near);
  view.stamp = STAMP_MAX - 1;
  assert.deepEqual([look(far), look(near[0]), view.stamp], [[far], near, 1]);
});

Deno.test("a run of months, with more kills than a score can hold, is still a valid record", () => {
  const t = table(),
    giant = t.seat(0, 0, EAST, 2, crypto.randomUUID()),
    prey = t.seat(0, 9, EAST, 2);
  t.game.growth.lengthUm[prey.id] = 2 ** 52;
  t.game.growth.feed(giant.id, prey.id);
  t.game.growth.begin(prey.id, 2000);
  t.world.tick += t.world.playedTicks[giant.id] = 60 * 24 * 3600 * TICK_HZ;
  t.game.growth.heat.fill(giant.id);
  for (const client of [giant, prey]) client.steer({ heading: EAST });
  t.run(2);
  t.arena.close();
  const { score, durationMs } = RunRecord.parse(t.runs.find(({ final }) => final));
  assert.deepEqual([score, giant.mirror.score, durationMs], [2 ** 30, 2 ** 30, 2 ** 31 - 1]);
});
