// What is recorded when an arena stops, its outbox fills, or a player moves to another arena.
import assert from "node:assert/strict";
import { mergeRooms } from "../modes/merge/mode.ts";
import { arenaOf, table } from "../testing/table.ts";

const finals = (t) => t.runs.filter((run) => run.final);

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
  for (const t of [table(), arenaOf([mergeRooms({ bots: 0 })])]) {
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
