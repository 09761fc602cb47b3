import assert from "node:assert/strict";
import { RESPAWN } from "../../protocol/input.ts";
import { AWAY, OUTCOME_BYTES_MAX } from "../../protocol/wire/snapshot.ts";
import { CHECKPOINT_TICKS } from "./runs.ts";
import { Client, table } from "../testing/table.ts";
import { EAST } from "../world/testing/scene.ts";
import { DROPPED_TICKS, IDLE_TICKS, RESUME_BURST } from "./seats.ts";

/** A small arena, in which `doomed` seats a player who hits the wall within a second. */
function small(options) {
  const t = table({ areaPerSnakeM2: 1, ...options });
  return { ...t, doomed: (player) => t.seat(23, 0, EAST, 10, player) };
}

Deno.test("a run is reported once, and its player hears `saved` only after the API has it", () => {
  const t = small(), client = t.doomed("ann");
  t.run(60);
  assert.deepEqual(t.runs, [{
    run: 1,
    final: true,
    place: undefined,
    entrants: undefined,
    player: "ann",
    mode: "grow",
    score: 101,
    kills: 0,
    durationMs: 600,
  }]);
  assert.deepEqual(client.heard("run_over"), [{
    kind: "run_over",
    score: 101,
    kills: 0,
    ticks: 18,
  }]);
  assert.deepEqual(client.heard("run_stored"), []);
  t.arena.runs.stored(1);
  t.run(10);
  assert.deepEqual(client.heard("run_stored"), [{ kind: "run_stored", stored: true }]);
});

Deno.test("a connected player hears their run's outcome, unless it is too long to send", () => {
  for (const [json, heard] of [['{"coins":7}', 1], ["й".repeat(OUTCOME_BYTES_MAX), 0]]) {
    const t = small(), client = t.doomed();
    t.run(40);
    assert.deepEqual(t.arena.runs.awaited, [1]);
    t.arena.runs.stored(1, new Set(), [{ sequence: 1, json }]);
    t.run(10);
    assert.deepEqual(client.heard("run_outcome"), Array(heard).fill({ kind: "run_outcome", json }));
    assert.deepEqual([client.heard("run_stored").length, t.arena.runs.awaited], [1, []]);
    assert.ok(!JSON.stringify(t.arena.save()).includes("outcome"));
  }
});

Deno.test("the saving of one run is not passed off as the saving of the next", () => {
  const t = small(), client = t.doomed();
  t.run(40);
  t.place(23, 0, EAST, 10, { id: client.id });
  t.run(40);
  t.arena.runs.stored(1);
  t.run(4);
  assert.deepEqual([t.runs.length, client.heard("run_stored")], [2, []]);
});

Deno.test("a player is told when a run cannot be kept", () => {
  const t = small({ outboxFull: true }), client = t.doomed();
  t.run(30);
  assert.deepEqual(client.heard("run_stored"), [{ kind: "run_stored", stored: false }]);
});

Deno.test("a run that the API refused is not passed off as saved", () => {
  const t = small(), client = t.doomed();
  t.run(60);
  t.arena.runs.stored(2, new Set([1]));
  t.run(10);
  assert.deepEqual(client.heard("run_stored"), [{ kind: "run_stored", stored: false }]);
});

Deno.test("bots' runs are never reported", () => {
  const t = table({ bots: 24, capacity: 30, areaPerSnakeM2: 50 });
  let deaths = 0;
  t.run(900, () => deaths += t.world.endedCount);
  assert.ok(deaths > 5);
  assert.deepEqual(t.runs, []);
});

Deno.test("a dropped player's snake is steered for 30 s, and then the run is saved as played", () => {
  const t = small(), client = t.seat(0, 0, EAST, 10);
  t.run(3);
  client.close(false);
  t.run(DROPPED_TICKS - 1);
  assert.deepEqual([t.alive(client.id), t.world.marks[client.id], t.runs], [true, AWAY, []]);
  t.run(32);
  assert.deepEqual(t.runs.map(({ score, durationMs }) => [score, durationMs]), [[100, 100]]);
  assert.deepEqual([t.arena.players, t.world.held], [0, 0]);
  assert.equal(t.resume(client).refusal, "seat_expired");
});

Deno.test("a resume without input renews neither a dropped seat nor an idle one", () => {
  for (const [hangsUp, limitTicks] of [[true, DROPPED_TICKS], [false, IDLE_TICKS]]) {
    for (const steers of [false, true]) {
      const t = small();
      let client = t.doomed();
      for (let ticks = 0; ticks < limitTicks + 300 && t.arena.players > 0; ticks += 150) {
        // With `hangsUp` the socket is open only for a moment. Otherwise it is closed only for one.
        if (steers) client.steer({ heading: EAST });
        if (hangsUp) client.close(false);
        t.run(150);
        client = t.resume(client);
      }
      assert.equal(t.arena.players, +steers);
    }
  }
});

Deno.test("time connected is not held against a dead player whose link drops twice", () => {
  const t = small();
  let client = t.doomed();
  for (let drops = 0; drops < 3; drops++) {
    t.run(DROPPED_TICKS + 60);
    client.close(false);
    t.run(60);
    client = t.resume(client);
    assert.equal(client.refusal, undefined);
  }
});

Deno.test("the resume token takes the same snake again, even when the arena is full", () => {
  const t = table({ seatsMax: 1 }), client = t.seat(0, 0, EAST, 10);
  client.close(false);
  t.run(100);
  assert.equal(t.join().refusal, "full");
  const again = t.resume(client);
  t.run(2);
  assert.deepEqual([again.id, again.mirror.own.marks, again.mirror.score], [client.id, 0, 100]);
});

Deno.test("a player whose snake died while they were away hears how it ended", () => {
  const t = small(), client = t.seat(24.7, 0, EAST, 10);
  client.close(false);
  t.run(60);
  t.arena.runs.stored(1);
  const again = t.resume(client);
  t.run(60);
  assert.deepEqual([
    again.heard("run_over").length,
    again.heard("run_stored").length,
    again.mirror.own,
  ], [1, 1, undefined]);
});

Deno.test("one player has one seat: joining 50 times replaces the link and keeps the run", () => {
  const t = table({ seatsMax: 1 }), clients = [t.seat(0, 0, EAST, 10, "ann")];
  for (let i = 0; i < 50; i++) clients.push(t.join("ann"));
  t.run(2);
  assert.deepEqual(clients.map(({ refusal }) => refusal), [
    ...Array(50).fill("replaced"),
    undefined,
  ]);
  assert.deepEqual([t.arena.players, clients[50].mirror.score, t.runs], [1, 100, []]);
});

Deno.test("a new ticket spawns a dead player, and so does the respawn flag", () => {
  const t = small(), client = t.doomed("ann");
  t.run(40);
  client.steer({ heading: 0, flags: RESPAWN });
  t.run(2);
  assert.ok(client.mirror.own);
  t.place(23, 0, EAST, 10, { id: client.id });
  t.run(40);
  const again = t.join("ann");
  t.run(2);
  assert.deepEqual([again.mirror.score, again.heard("run_over")], [20, []]);
});

Deno.test("a dead player's seat is freed when they leave, or when they have long sent nothing", () => {
  const t = small(), leaver = t.doomed();
  t.run(30);
  leaver.close(true);
  assert.equal(t.arena.players, 0);

  const idler = t.doomed();
  t.run(IDLE_TICKS - 1);
  assert.equal(idler.refusal, undefined);
  t.run(60);
  assert.deepEqual([idler.refusal, t.arena.players, t.runs.length], ["idle", 0, 2]);
});

Deno.test("closing the arena saves the live runs and turns everyone away", () => {
  const t = table(), clients = [t.seat(0, 0, EAST, 10), t.seat(0, 50, EAST, 20)];
  t.run(1);
  clients[1].close(false);
  t.arena.close();
  assert.deepEqual(t.runs.map(({ score }) => score).sort(), [100, 200]);
  assert.deepEqual([clients[0].refusal, t.join().refusal], ["shutting_down", "shutting_down"]);
});

Deno.test("a live run worth keeping is checkpointed every 8 s, under the number of its final record", () => {
  const t = table(), long = t.seat(-100, 0, EAST, 100, "long");
  t.seat(-100, 50, EAST, 10, "short");
  t.run(2 * CHECKPOINT_TICKS);
  for (let life = 0; life < 2; life++) {
    t.place(t.world.wall.radiusMm / 1000, 0, EAST, 110, { id: long.id });
    t.run(20);
  }
  assert.deepEqual(t.runs.map(({ player, run, final }) => [player, run, final]), [
    ["long", 1, false],
    ["long", 1, false],
    ["long", 1, true],
    ["long", 2, true],
  ]);
  assert.ok(t.runs[0].score < t.runs[1].score);
});

Deno.test("a new name or skin shows to others in mid-run, and on the board", () => {
  const t = table(), watcher = t.seat(0, 0, EAST, 2), { id } = t.seat(0, 3, EAST, 10, "ann");
  t.run(10);
  t.arena.applyChange({ player: "ann", nickname: "Анна", skin: 2 ** 30 + 5 });
  t.arena.applyChange({ player: "somebody elsewhere", nickname: "x", skin: 1 });
  t.run(2);
  const profile = { id, nickname: "Анна", skin: 2 ** 30 + 5, bot: false };
  assert.deepEqual(watcher.mirror.snakes.get(id).profile, profile);
  t.run(30);
  assert.deepEqual(watcher.mirror.leaders[0], profile);
});

Deno.test("a ticket from before a rename does not bring the old name back", () => {
  const t = table();
  t.arena.applyChange({ player: "ann", nickname: "Clean", skin: 1 }, 1);
  for (let joins = 0; joins < 2; joins++) {
    const client = t.join("ann");
    t.run(4);
    assert.equal(client.mirror.own.profile.nickname, "Clean");
  }
});

Deno.test("a ticket from after a change is not overruled by it", () => {
  const t = table(), client = new Client();
  t.arena.applyChange({ player: "ann", nickname: "Old", skin: 1, banned: true }, 7);
  t.arena.join({ player: "ann", nickname: "New", skin: 2, mode: "grow", cursor: 7 }, client);
  t.run(4);
  assert.deepEqual([client.mirror.own.profile.nickname, client.mirror.own.profile.skin], [
    "New",
    2,
  ]);
});

Deno.test("a snake is steered while its link lags, and the end of a run is told once", () => {
  const t = small(), client = t.seat(20, 0, EAST, 10);
  client.listener.onLag(true);
  t.run(120);
  assert.deepEqual([t.world.marks[client.id], t.world.score[client.id]], [AWAY, 100]);
  client.listener.onLag(false);
  client.steer({ heading: EAST });
  t.run(900, () => client.stalled = t.world.tick % 50 < 10);
  assert.deepEqual([t.world.marks[client.id], client.heard("run_over").length], [0, 1]);
});

Deno.test("resumes are limited, and the limit passes", () => {
  const t = table(), client = t.join();
  const refusals = Array.from({ length: RESUME_BURST + 1 }, () => t.resume(client).refusal);
  assert.deepEqual(refusals, [...Array(RESUME_BURST).fill(undefined), "too_many_messages"]);
  t.run(15);
  assert.equal(t.resume(client).refusal, undefined);
});

Deno.test("a banned player is taken out at once, and no earlier ticket or token lets them back", () => {
  const t = table(),
    client = t.seat(0, 0, EAST, 10, "ann"),
    change = { player: "ann", nickname: "A", skin: 1 };
  t.arena.applyChange({ ...change, banned: true }, 1);
  t.run(1);
  assert.deepEqual([client.refusal, t.alive(client.id), t.arena.players], ["banned", false, 0]);
  assert.deepEqual([t.join("ann").refusal, t.resume(client).refusal], ["banned", "seat_expired"]);
  t.arena.applyChange({ ...change, banned: false }, 2);
  assert.equal(t.join("ann").refusal, undefined);
});

Deno.test("a deleted player is taken out at once, and no earlier ticket lets them back", () => {
  const t = table(), client = t.seat(0, 0, EAST, 10, "ann");
  t.arena.applyChange({ player: "ann", nickname: "", skin: 0, banned: false, deleted: true }, 1);
  t.run(1);
  assert.deepEqual([client.refusal, t.alive(client.id), t.arena.players], ["deleted", false, 0]);
  assert.deepEqual([t.join("ann").refusal, t.resume(client).refusal], ["deleted", "seat_expired"]);
});
