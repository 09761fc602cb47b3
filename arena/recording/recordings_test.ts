import assert from "node:assert/strict";
import { DAY_MS } from "../../protocol/economy/quests.ts";
import { MODE_NAMES } from "../../protocol/modes/list.ts";
import { TICK_HZ } from "../../protocol/motion/motion.ts";
import { roomKinds } from "../modes/list.ts";
import { Bars } from "../report/bars.ts";
import { tempDir } from "../report/testing/temp_dir.ts";
import { DROPPED_TICKS } from "../rooms/seats.ts";
import { RECORDERS_MAX, ROOM_SPECTATORS_MAX } from "../stream/viewer.ts";
import { arenaOf, stop } from "../testing/table.ts";
import { EAST, layStraight, NORTH, wanderer } from "../world/testing/scene.ts";
import { RANKS_KEPT } from "./ranking.ts";
import { Recordings } from "./recordings.ts";
import { Shelf } from "./shelf.ts";
import { replay } from "./testing/replay.ts";

/** An arena that records. Unless `settings` say otherwise it has no bots, and its wall is far. */
async function studio({ dir, boot = crypto.randomUUID(), saved, liveBytesMax, ...settings } = {}) {
  const kinds = roomKinds({ seatsMax: 400, bots: 0, areaPerSnakeM2: 120_000, ...settings });
  const records = [], outbox = { full: false }, clock = { nowMs: 10.5 * DAY_MS };
  const table = arenaOf(kinds, {
    saved,
    report(record, _owed, room, run) {
      const sequence = outbox.full ? 0 : records.push(record);
      recordings.noteRecord(record, sequence, room, run);
      return sequence;
    },
  });
  // With no folder, nothing is ever flushed.
  const { arena } = table, shelf = await Shelf.open(dir ?? "no such folder"), bars = new Bars();
  const now = () => clock.nowMs, { rooms } = arena;
  const recordings = new Recordings({ boot, rooms, shelf, bars, now, liveBytesMax });
  await recordings.resume();
  const [{ game, world }] = rooms;
  return {
    ...table,
    ...{ boot, clock, outbox, recordings, records, shelf, world },
    results: () => records.filter(({ final }) => final),
    hear: (bar) => bars.hear(Object.fromEntries(MODE_NAMES.map((mode) => [mode, bar])), now()),
    enter: (mode = "grow", rest = {}) => table.join(crypto.randomUUID(), mode, undefined, 0, rest),
    /** Joins Grow with a straight snake, which scores 10 a metre. */
    seat(x, y, heading, metres) {
      const client = this.enter();
      layStraight(world, client.id, x, y, heading, metres);
      game.growth.begin(client.id, metres * 1000);
      return client;
    },
    run(ticks, each = () => {}) {
      for (let i = 0; i < ticks; i++) {
        each();
        arena.tick();
        recordings.tick();
      }
    },
    /** Plays the recording of a reported run, and checks that it ends on the reported score. */
    async shown({ run, score, player }) {
      const entry = shelf.entries.find((entry) => entry.run === run);
      assert.ok(entry, `Run ${run}, of ${score}, has no recording`);
      const { bytes, cast } = await shelf.read(entry), shown = replay(bytes);
      assert.deepEqual([shown.mirror.score, shown.header.score, cast[0]], [score, score, player]);
      return shown;
    },
  };
}

function circle(client) {
  client.steer({ heading: (client.mirror.own?.trail.pose.heading ?? 0) + 16 & 255 });
}

for (const mode of MODE_NAMES) {
  Deno.test(`in ${mode}, every run that makes the top has a recording that ends on its score`, async () => {
    const s = await studio({ bots: 10, areaPerSnakeM2: 60, roundSeconds: 12 });
    const players = Array.from({ length: 180 }, (_, i) => [s.enter(mode), wanderer(i)]);
    for (let second = 0; second < 15; second++) {
      s.run(TICK_HZ, () => {
        for (const [client, next] of players) client.steer(next());
        assert.ok(s.recordings.live <= RECORDERS_MAX);
      });
    }
    s.arena.close();
    s.recordings.stop();
    const ranked = s.results().sort((a, b) => b.score - a.score), seen = new Set();
    const bests = ranked.filter(({ player }) => !seen.has(player) && seen.add(player));
    assert.ok(bests.length === 180 && s.shelf.entries.length <= 2 * RANKS_KEPT);
    for (const run of new Set([...ranked.slice(0, 100), ...bests.slice(0, 100)])) {
      await s.shown(run);
    }
    for (const run of ranked.slice(0, 10)) assert.ok((await s.shown(run)).header.ticks > 0);
  });

  Deno.test(`in ${mode}, a recording goes on through a dropped link, and ends with its seat`, async () => {
    const s = await studio({ roundSeconds: 600 });
    let client = s.enter(mode);
    s.run(60, () => circle(client));
    client.close(false);
    s.run(90);
    client = s.resume(client);
    s.run(60, () => circle(client));
    client.close(false);
    s.run(DROPPED_TICKS + 2 * TICK_HZ);
    const [result] = s.results(), { header, heard } = await s.shown(result);
    assert.deepEqual([header.late, header.cuts, heard("run_over").length], [false, [], 1]);
    assert.ok(result.score > 0 && header.ticks > 200 + DROPPED_TICKS);
  });

  Deno.test(`in ${mode}, a recording goes on through two restarts`, async () => {
    using dir = tempDir();
    const settings = { dir: dir.path, boot: crypto.randomUUID(), roundSeconds: 600 };
    let s = await studio(settings), client = s.enter(mode);
    s.run(400, () => circle(client));
    for (let restarts = 0; restarts < 2; restarts++) {
      const saved = stop(s.arena);
      s.recordings.stop();
      await s.shelf.flush();
      s = await studio({ ...settings, saved });
      assert.deepEqual([s.recordings.live, s.shelf.entries], [1, []]);
      client = s.resume(client);
      s.run(400, () => circle(client));
    }
    client.close(true);
    s.run(1);
    const [result] = s.results(), { header, heard, mirror } = await s.shown(result);
    assert.deepEqual([header.late, header.cuts, heard("run_over").length], [false, [], 1]);
    assert.ok(mirror.tick > 800 && header.ticks >= mirror.tick - 2);
  });

  Deno.test(`in ${mode}, a run whose save is lost is shown as its last checkpoint has it`, async () => {
    using dir = tempDir();
    const first = await studio({ dir: dir.path }), client = first.enter(mode);
    first.run(101, () => circle(client));
    stop(first.arena);
    first.recordings.stop();
    await first.shelf.flush();
    const next = await studio({ dir: dir.path });
    assert.equal(next.recordings.live, 0);
    assert.ok((await next.shown(first.records.at(-1))).header.ticks > 90);
  });

  Deno.test(`a private room of ${mode} is not recorded, and nor is a bot`, async () => {
    const s = await studio({ bots: 5 }), room = { code: "23456789", bots: true };
    const client = s.enter(mode, { room });
    client.order("start", 0);
    s.run(300, () => circle(client));
    assert.ok(client.mirror.score > 0);
    assert.equal(s.recordings.live, 0);
    s.arena.close();
    s.recordings.stop();
    assert.deepEqual(s.shelf.entries, []);
  });
}

Deno.test("a Merge round ends on its peak, though the snake has shrunk since", async () => {
  const s = await studio({ roundSeconds: 4 }), client = s.enter("merge");
  const { world } = s.arena.rooms.at(-1);
  s.hear(4000);
  s.run(30, () => circle(client));
  assert.equal(s.recordings.live, 0);
  world.setValue(client.id, 4096);
  s.run(1);
  world.setValue(client.id, 8);
  s.run(100, () => circle(client));
  const [result] = s.results(), { header } = await s.shown(result);
  assert.ok(result.score >= 4096 && header.ticks > 80);
});

Deno.test("only runs near the bar are recorded, and only those that reach it are kept", async () => {
  const s = await studio();
  s.hear(1000);
  const clients = [10, 30, 120].map((metres, i) => s.seat(0, 20 * i, EAST, metres));
  s.run(20);
  assert.equal(s.recordings.live, 2);
  for (const client of clients) client.close(true);
  s.run(1);
  assert.deepEqual([s.results().length, s.shelf.entries.length, s.recordings.live], [3, 1, 0]);
  await s.shown(s.results()[2]);
});

Deno.test("a run that leaps over the bar with its last kill is recorded from there", async () => {
  const s = await studio();
  s.hear(600);
  const killer = s.seat(0, 0, EAST, 10), { id } = killer;
  s.run(90);
  s.seat(s.world.bodies.x[id] / 1000 - 4, 2, NORTH, 150);
  while (s.world.kills[id] === 0 && s.world.tick < 200) s.run(1);
  killer.close(true);
  s.run(1);
  const result = s.results().at(-1), { header } = await s.shown(result);
  assert.deepEqual([result.kills, result.score > 600, header.late], [1, true, true]);
  assert.equal(s.recordings.stills, 0);
});

Deno.test("a run of one tick on an empty board gets its last moment", async () => {
  const s = await studio();
  s.hear(0);
  s.seat(0, 0, EAST, 2).close(true);
  s.world.playedTicks[0] = 1;
  s.run(1);
  const { header, heard } = await s.shown(s.results()[0]);
  assert.deepEqual([header.ticks, s.recordings.stills, heard("run_over").length], [0, 1, 1]);
});

Deno.test("runs are recorded before the first reply, and on a new day, whatever the old bar", async () => {
  const s = await studio();
  s.seat(0, 0, EAST, 2);
  const live = () => (s.run(5), s.recordings.live);
  assert.equal(live(), 1);
  s.hear(1000);
  assert.equal(live(), 0);
  s.clock.nowMs += DAY_MS / 2;
  assert.equal(live(), 1);
});

Deno.test("a run whose result cannot be kept leaves no recording", async () => {
  const s = await studio(), client = s.seat(0, 0, EAST, 20);
  s.run(10);
  s.outbox.full = true;
  client.close(true);
  s.run(1);
  assert.deepEqual([s.recordings.live, s.shelf.entries], [0, []]);
});

Deno.test("the best runs take the recorders, and a full audience takes none of them", async () => {
  const s = await studio();
  const spectators = Array.from({ length: ROOM_SPECTATORS_MAX }, () => s.watch());
  for (let i = 0; i < RECORDERS_MAX + 5; i++) s.seat(0, 3 * i - 150, EAST, 5);
  s.run(40);
  assert.equal(s.recordings.live, RECORDERS_MAX);
  const best = s.seat(0, 180, EAST, 50);
  s.run(40);
  assert.equal(s.recordings.live, RECORDERS_MAX);
  assert.ok(spectators.every(({ snapshots, refusal }) => snapshots > 0 && !refusal));
  best.close(true);
  s.run(1);
  assert.equal((await s.shown(s.results()[0])).header.ticks, 40);
  s.arena.close();
  s.recordings.stop();
  assert.deepEqual([s.shelf.entries.length, s.recordings.stills], [RECORDERS_MAX + 6, 5]);
});

Deno.test("live recordings keep to their memory, and the best is the last to be shortened", async () => {
  const liveBytesMax = 60_000, s = await studio({ liveBytesMax, startLengthsMm: [2000] });
  const clients = [3, 3, 3, 4].map((metres, i) => s.seat(0, 30 * i, EAST, metres));
  s.world.score[clients[3].id] = 500;
  let most = 0;
  s.run(150 * TICK_HZ, () => {
    clients.forEach(circle);
    most = Math.max(most, s.recordings.liveBytes);
  });
  assert.ok(most <= liveBytesMax && most > 0.9 * liveBytesMax, `${most}`);
  s.arena.close();
  s.recordings.stop();
  const ticks = [];
  for (const result of s.results()) ticks.push((await s.shown(result)).header.ticks);
  assert.equal(ticks.length, 4);
  assert.ok(ticks[3] === 150 * TICK_HZ - 1 && ticks[0] < ticks[3], `${ticks}`);
});

Deno.test("a room keeps no hold on a recording that was shelved or dropped", async () => {
  const s = await studio(), [{ snapshots }] = s.arena.rooms;
  const holds = () => snapshots.viewers.filter(({ alias }) => alias).length;
  const [leaver] = [s.seat(0, 0, EAST, 30), s.seat(0, 20, EAST, 10)];
  s.run(5);
  assert.deepEqual([s.recordings.live, holds()], [2, 2]);
  s.world.send({ kind: "leave", id: leaver.id });
  s.run(1);
  s.hear(1_000_000);
  s.run(1);
  assert.deepEqual([s.shelf.entries.length, s.recordings.live, holds()], [1, 0, 0]);
});
