import assert from "node:assert/strict";
import { RESPAWN } from "../../protocol/input.ts";
import { TICK_HZ } from "../../protocol/motion/motion.ts";
import { SAVE_TICKS, SPREAD_TICKS_MAX } from "./drain.ts";
import { mergeRooms } from "../modes/list.ts";
import { arenaOf, table } from "../testing/table.ts";
import { CLOSING_TICKS } from "../modes/grow/rules.ts";
import { RESULTS_TICKS } from "../modes/merge/rules.ts";

const AMPLE_TICKS = 240 * TICK_HZ;

const merging = (roundTicks) =>
  arenaOf([mergeRooms({ bots: 0, areaPerSnakeM2: 2000, roundTicks })]);

/** Ticks until the arena is empty, with an API that stores at once. Notes when each was closed. */
function drained(t, clients, ticksMax) {
  t.arena.startDrain(ticksMax);
  let ticks = 0;
  while (t.arena.players > 0) {
    assert.ok(++ticks <= ticksMax, "empty in time");
    t.run(1);
    t.arena.runs.saved(t.runs.length);
    for (const client of clients) if (client.refusal) client.closedAfter ??= ticks;
  }
  t.arena.close();
  return ticks;
}

const finals = (t) => t.runs.filter((run) => run.final);

Deno.test("a draining Grow warns, ends each run, says it is stored, and closes one by one", () => {
  const t = table({ capacity: 30 }), clients = Array.from({ length: 20 }, () => t.join());
  t.run(10);
  for (const client of clients) {
    client.steer({ heading: client.mirror.own.trail.pose.heading, flags: RESPAWN });
  }
  const startTick = t.world.tick;
  drained(t, clients, AMPLE_TICKS);

  for (const client of clients) {
    assert.equal(client.refusal, "shutting_down");
    assert.equal(client.mirror.closesAtTick, startTick + client.closedAfter);
    assert.ok(client.closedAfter >= CLOSING_TICKS);
    assert.deepEqual(client.heard("run_stored"), [{ kind: "run_stored", stored: true }]);
    assert.equal(client.heard("run_over")[0].ticks, client.mirror.closesAtTick - SAVE_TICKS + 1);
    assert.equal(client.mirror.own, undefined, "holding respawn brings no new snake");
  }
  assert.equal(new Set(clients.map((client) => client.closedAfter)).size, 20);
  assert.deepEqual(
    finals(t).map((run) => run.score),
    clients.map((client) => client.heard("run_over")[0].score),
  );
});

Deno.test("a crowd's closings are spread evenly over a bounded time", () => {
  const t = table({ capacity: 700, areaPerSnakeM2: 2000 });
  const clients = Array.from({ length: 600 }, () => t.join());
  for (const client of clients) client.stalled = true;
  assert.ok(drained(t, clients, AMPLE_TICKS) <= CLOSING_TICKS + SPREAD_TICKS_MAX);
  const byTick = Map.groupBy(clients, (client) => client.closedAfter);
  assert.deepEqual(new Set([...byTick.values()].map(({ length }) => length)), new Set([2]));
});

Deno.test("a draining arena admits nobody, but a dropped player resumes and is warned", () => {
  const t = table(), first = t.join("ann");
  t.run(5);
  first.close(false);
  t.arena.startDrain(AMPLE_TICKS);
  assert.equal(t.join("bob").refusal, "shutting_down");
  t.run(50);
  const second = t.resume(first);
  t.run(2);
  assert.ok(second.mirror.own);
  assert.equal(second.mirror.closesAtTick, 5 + CLOSING_TICKS);
});

Deno.test("each Merge room finishes its own round, shows the results, and starts no other", () => {
  const t = merging(600), early = [t.join(), t.join()];
  t.run(400);
  const late = t.join();
  t.run(10);
  assert.equal(t.arena.rooms.length, 2);
  drained(t, [...early, late], AMPLE_TICKS);

  assert.deepEqual(
    [...early, late].map((client) => client.closedAfter - RESULTS_TICKS),
    [190, 190 + 3, 590 + 6],
  );
  for (const client of [...early, late]) {
    assert.equal(client.mode.round.phase, "results");
    assert.equal(client.heard("run_stored").length, 1);
  }
  assert.deepEqual(finals(t).map((run) => run.entrants), [2, 2, 1]);
});

Deno.test("a Merge room that is showing results starts no round", () => {
  const t = merging(150), clients = [t.join(), t.join(), t.join()];
  t.run(150 + RESULTS_TICKS - 1);
  drained(t, clients, AMPLE_TICKS);
  assert.equal(finals(t).length, 3);
});

Deno.test("with too little time a round ends early, with its places, and its clock says so", () => {
  const t = merging(5400), clients = [t.join(), t.join()], ends = new Set();
  clients[0].onSnapshot = () => ends.add(clients[0].mode.round.endsAtTick);
  t.run(10);
  drained(t, clients, 60);
  assert.deepEqual([...ends], [5400, 37, undefined]);
  assert.deepEqual(finals(t).map((run) => run.entrants), [2, 2]);
});

Deno.test("closing after a step has thrown reports every run, and none twice", () => {
  const t = table();
  t.seat(199, 0, 0, 2, "dying"), t.seat(0, 0, 0, 30, "alive");
  const leaving = t.seat(0, 20, 0, 10, "leaving");
  t.world.bodies.push(0, { x: 900_000, y: 0, heading: 0, gear: 3 });
  t.game.growth.grow = () => assert.fail("a bug");
  assert.throws(() => t.run(1), /a bug/);
  t.arena.rooms[0].seats.free(t.arena.rooms[0].seats.byId[leaving.id], "idle");
  t.arena.close();
  t.arena.close();
  assert.deepEqual(finals(t).map(({ player, score }) => [player, score]), [
    ["dying", 20],
    ["alive", 300],
    ["leaving", 100],
  ]);
});

Deno.test("players hear when runs stop being recorded and when they start again, late comers too", () => {
  const t = table(), present = t.join(), dropped = t.join();
  t.run(2);
  dropped.close(false);
  t.arena.setRecording(false);
  const clients = [present, t.join(), t.resume(dropped)];
  t.run(2);
  assert.deepEqual(clients.map(({ mirror }) => mirror.recording), [false, false, false]);
  t.arena.setRecording(true);
  clients.push(t.join());
  t.run(2);
  assert.deepEqual(clients.map(({ mirror }) => mirror.recording), [true, true, true, true]);
});

Deno.test("a full outbox still takes the result of each run that began before, and no more", () => {
  for (const t of [table(), merging(AMPLE_TICKS)]) {
    t.join("early");
    t.run(5);
    t.outbox.full = true;
    t.arena.setRecording(false);
    t.join("late");
    t.run(5);
    t.arena.close();
    assert.deepEqual([t.runs.map(({ player }) => player), t.arena.runs.refused], [["early"], 1]);
  }
});

Deno.test("an eviction frees only a seat from an older ticket, and its run is saved", () => {
  const t = table();
  t.join("ann", "grow", undefined, 5);
  const ann = t.join("ann", "grow", undefined, 8);
  t.run(5);
  t.arena.evict({ player: "ann", issue: 8 });
  assert.equal(ann.refusal, undefined);
  t.arena.evict({ player: "ann", issue: 9 });
  t.run(1);
  assert.deepEqual([ann.refusal, t.arena.players, finals(t).length], ["replaced", 0, 1]);
});
