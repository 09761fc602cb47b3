// Rooms and rounds, as players meet them.
import assert from "node:assert/strict";
import { AWAY, Cause } from "../../protocol/wire/snapshot.ts";
import { growRooms } from "../modes/grow/mode.ts";
import { mergeRooms } from "../modes/merge/mode.ts";
import { arenaOf } from "../testing/table.ts";
import { RESULTS_TICKS, ROOM_SEATS } from "../modes/merge/rules.ts";
import { EAST, layStraight, WEST } from "../world/testing/scene.ts";
import { Life } from "../world/world.ts";

const ROUND_TICKS = 600;

function rooms(options) {
  const t = arenaOf([
    mergeRooms({ bots: 0, areaPerSnakeM2: 200, roundSeconds: ROUND_TICKS / 30 }),
    growRooms({ seatsMax: 100, bots: 0 }),
  ], options);
  const merging = () => t.arena.rooms.filter(({ kind }) => kind.mode === "merge");
  return {
    ...t,
    merging,
    counts: () => merging().map(({ seats }) => seats.count),
    finals: () => t.runs.filter(({ final }) => final),
  };
}

Deno.test("rooms open, fill to 60 and close with demand", () => {
  const t = rooms();
  assert.deepEqual(t.counts(), []);
  const clients = Array.from({ length: 2 * ROOM_SEATS + 5 }, () => t.join());
  assert.deepEqual(t.counts(), [60, 60, 5]);

  for (const client of clients.splice(0, 2)) client.close(true);
  t.run(1);
  clients.push(t.join());
  assert.deepEqual(t.counts(), [59, 60, 5], "the fullest room with a seat is filled first");

  for (const client of clients) client.close(true);
  t.run(32 * 30);
  assert.deepEqual([t.counts(), t.arena.rooms.length, t.arena.players], [[], 1, 0]);
});

Deno.test("a late joiner gets at least half of a round", () => {
  const t = rooms();
  t.join();
  for (let i = 0; i < 30; i++) {
    t.run(47);
    const late = t.join();
    t.run(2);
    assert.equal(late.mode.round.phase, "playing");
    assert.ok(late.mode.round.endsAtTick - late.mirror.tick >= ROUND_TICKS / 2 - 2);
  }
  assert.ok(t.counts().length < 10, "rooms take players again when their next round starts");
});

Deno.test("place and stored score go by the highest total, and then the next round starts", () => {
  const t = rooms(),
    names = ["fallen", "winner", "twin 1", "twin 2"],
    clients = names.map((name) => t.join(name));
  const [{ world, game }] = t.merging();
  game.food.tend = () => {};
  t.run(ROUND_TICKS - 10);
  [[-1.5, 0, EAST, 512], [1.5, 0, WEST, 1024], [0, 10, EAST, 300], [0, -10, EAST, 300]].forEach(
    ([x, y, heading, total], id) => {
      layStraight(world, id, x, y, heading, 5);
      world.bounce[id] = 0;
      world.setValue(id, total);
    },
  );
  // Their bodies were moved by hand, so their mirrors start afresh.
  for (const client of clients) client.stalled = true;
  t.run(6);
  for (const client of clients) client.stalled = false;
  t.run(6);

  const { rows, place, entrants } = clients[0].mode.round;
  assert.deepEqual(rows.map((row) => [row.place, row.profile.nickname, row.total]), [
    [1, "«winner»", 1280],
    [2, "«fallen»", 512],
    [3, "«twin 1»", 300],
    [3, "«twin 2»", 300],
  ]);
  assert.deepEqual([place, entrants, clients[0].heard("run_over")[0].score], [2, 4, 512]);
  assert.deepEqual(
    t.finals().map((run) => [run.player, run.mode, run.score, run.place, run.entrants]),
    [
      ["winner", "merge", 1280, 1, 4],
      ["fallen", "merge", 512, 2, 4],
      ["twin 1", "merge", 300, 3, 4],
      ["twin 2", "merge", 300, 3, 4],
    ],
  );
  assert.deepEqual([clients[1].mirror.snakes.size, clients[1].mode.food.size], [0, 0]);

  t.run(RESULTS_TICKS);
  for (const { mirror, mode } of clients) {
    assert.deepEqual([mode.round.phase, mirror.own.value], ["playing", 2]);
  }
  assert.equal(t.finals().length, 4);
});

Deno.test("a player who leaves in mid-round has that round stored once, with no place", () => {
  const t = arenaOf([mergeRooms({ bots: 0, areaPerSnakeM2: 200, roundSeconds: 50 })]);
  const [leaver] = [t.join("ann"), t.join("bob")];
  t.run(100);
  leaver.close(true);
  t.run(1500);
  assert.deepEqual(t.runs.map(({ player, place }) => [player, place]), [["ann", undefined], [
    "bob",
    1,
  ]]);
});

Deno.test("dropping while dead and coming back neither splits a round nor skips the wait", () => {
  const t = rooms(), client = t.join("ann"), [{ world }] = t.merging();
  t.run(10);
  world.end(client.id, Cause.wall, client.id, 0);
  client.close(false);
  const again = t.join("ann");
  t.run(80);
  assert.deepEqual([again.id, !!again.mirror.own, t.runs], [client.id, false, []]);
});

Deno.test("a player has one seat, so switching mode is leaving, even in a full arena", () => {
  const t = rooms({ seatsMax: 1 }), growing = t.join("ann", "grow"), { world } = t.arena.rooms[0];
  t.run(90);
  const merging = t.join("ann", "merge");
  t.run(10);
  assert.deepEqual([growing.refusal, world.life[growing.id], world.marks[growing.id] & AWAY], [
    "replaced",
    Life.alive,
    AWAY,
  ]);
  assert.deepEqual([t.arena.players, t.finals().map(({ mode }) => mode)], [1, ["grow"]]);
  assert.deepEqual([t.resume(growing).refusal, merging.refusal], ["seat_expired", undefined]);
});

Deno.test("a round that begins by itself is stored only for those who steer in it", () => {
  const t = rooms(),
    [still, keen, hidden] = ["still", "keen", "hidden"].map((name) => t.join(name));
  t.run(ROUND_TICKS + RESULTS_TICKS + 4);
  assert.equal(t.runs.splice(0).length, 3);
  hidden.close(false);
  t.run(296);
  keen.steer({ heading: EAST });
  t.run(304);
  assert.deepEqual(t.runs.map(({ player, durationMs }) => [player, durationMs]), [[
    "keen",
    10_000,
  ]]);
  assert.equal(still.heard("run_over").at(-1).ticks, 0);
  assert.deepEqual([still.heard("run_stored").at(-1).stored, t.arena.runs.refused], [false, 0]);
});

Deno.test("a ticket for a mode that the arena does not serve is refused", () => {
  assert.equal(arenaOf([growRooms({ seatsMax: 1 })]).join("ann", "merge").refusal, "wrong_arena");
});
