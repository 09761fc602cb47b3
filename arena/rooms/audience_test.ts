// Where spectators are put, and when they are turned away.
import assert from "node:assert/strict";
import { roomKinds } from "../modes/list.ts";
import { RESULTS_TICKS } from "../modes/merge/rules.ts";
import { ROOM_SPECTATORS_MAX } from "../stream/viewer.ts";
import { hashOf } from "../testing/history.ts";
import { arenaOf, stop } from "../testing/table.ts";
import { SHED_PER_TICK } from "./arena.ts";
import { TICK_BUDGET_MS } from "./pace.ts";

const ROOM = { code: "23456789", bots: false, host: "host" };

function start(options = {}, settings = {}) {
  return arenaOf(roomKinds({ seatsMax: 10, bots: 6, roundSeconds: 10, ...settings }), options);
}

const many = (count, make) => Array.from({ length: count }, () => make());
const names = ({ mirror }) => mirror.leaders.map(({ nickname }) => nickname);

Deno.test("spectators take no seat, and change nothing in the game", () => {
  const [watched, unwatched] = [20, 0].map((count) => {
    const t = start({ seatsMax: 1 });
    t.join();
    const spectators = many(count, () => t.watch());
    t.run(210, () => spectators.forEach((one, i) => one.order("follow", (t.arena.ticks + i) % 7)));
    assert.ok(spectators.every(({ snapshots }) => snapshots === 70));
    assert.deepEqual([t.arena.load.players, t.arena.load.spectators], [1, count]);
    return hashOf(t.arena.rooms[0].game);
  });
  assert.equal(watched, unwatched);
});

Deno.test("an arena and a room each have a cap, and a place that is left is free again", () => {
  const t = start({ spectatorsMax: ROOM_SPECTATORS_MAX + 1 });
  const spectators = many(ROOM_SPECTATORS_MAX, () => t.watch());
  assert.ok(spectators.every(({ refusal }) => !refusal));
  assert.deepEqual([t.watch(), t.watch("merge"), t.watch("merge")].map(({ refusal }) => refusal), [
    "spectators_full",
    undefined,
    "spectators_full",
  ]);
  for (let i = 0; i < 1000; i++) {
    spectators.pop().close(false);
    spectators.push(t.watch());
  }
  assert.deepEqual([spectators.at(-1).refusal, t.join().refusal], [undefined, undefined]);
});

Deno.test("spectators are refused before players are, and shed from public rooms first", () => {
  const t = start(), { pace } = t.arena, ann = t.join();
  const screen = t.watch("grow", ROOM), spectators = many(2 * SHED_PER_TICK, () => t.watch());
  while (!pace.strained) pace.record(TICK_BUDGET_MS + 1, 0, 0);
  assert.deepEqual([t.watch().refusal, t.join().refusal], ["overloaded", undefined]);
  while (!pace.struggling) pace.record(TICK_BUDGET_MS + 1, 0, 0);
  assert.equal(t.arena.load.spectatorsMax, 0);
  t.run(2);
  assert.ok(spectators.every(({ refusal }) => refusal === "overloaded") && !screen.refusal);
  t.run(1);
  assert.deepEqual([screen.refusal, ann.refusal, t.arena.spectators], ["overloaded", undefined, 0]);
});

Deno.test("with no room open, a spectator gets a game of bots that lasts while it is watched", () => {
  const t = start(), spectator = t.watch("merge"), { mirror, mode } = spectator;
  t.run(60);
  assert.deepEqual([mirror.following, mirror.own.profile.bot], ["leader", true]);
  t.run(250);
  assert.equal(mode.round.phase, "results");
  t.run(RESULTS_TICKS + 10);
  assert.deepEqual([mode.round.phase, mirror.following, !!mirror.own], ["playing", "leader", true]);
  spectator.close(false);
  t.run(1);
  assert.equal(t.arena.rooms.length, 1);
});

Deno.test("spectators move on from a room that its players have left", () => {
  const t = start({}, { bots: 0 }), ann = t.join("ann", "merge"), spectator = t.watch("merge");
  t.run(200);
  // The first room is too far into its round to take him.
  t.join("bob", "merge");
  t.run(40);
  assert.deepEqual([names(spectator), t.arena.rooms.length], [["«ann»"], 3]);
  ann.close(true);
  t.run(4);
  assert.deepEqual([names(spectator), t.arena.rooms.length], [["«bob»"], 2]);
  assert.deepEqual([spectator.mirror.own.profile.nickname, t.arena.spectators], ["«bob»", 1]);
  spectator.close(false);
  assert.equal(t.arena.spectators, 0);
});

Deno.test("a spectator of a public mode is never put in a private room", () => {
  for (const mode of ["grow", "merge"]) {
    const t = start({}, { bots: 0 }), early = t.watch(mode);
    t.join("host", mode, undefined, 0, { room: ROOM }).order("start");
    const late = t.watch(mode);
    t.run(60);
    for (const { mirror } of [early, late]) {
      assert.deepEqual([mirror.room, mirror.following], [undefined, "nobody"]);
    }
  }
});

Deno.test("spectators are told of a restart, and do not start the next arena's countdown", () => {
  const before = start(), ann = before.join("ann"), spectator = before.watch();
  before.run(10);
  const t = start({ saved: stop(before.arena) });
  assert.deepEqual([spectator.refusal, before.watch().refusal], ["restarting", "restarting"]);
  const { pausedMs } = t.arena, back = t.watch();
  t.run(60);
  assert.deepEqual([t.arena.pausedMs, back.snapshots], [pausedMs, 1]);
  assert.ok(back.mirror.own && back.pausedMs > pausedMs);
  t.resume(ann);
  t.run(200);
  assert.ok(back.snapshots > 10);
  t.arena.close();
  assert.equal(back.refusal, "shutting_down");
});
