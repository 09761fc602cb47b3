import assert from "node:assert/strict";
import { BUBBLE } from "../../protocol/modes/grow/bubble.ts";
import { TICK_HZ } from "../../protocol/motion/motion.ts";
import { ROOM_PLAYERS_MAX } from "../../protocol/private_room.ts";
import { MEMBERS_MAX } from "../../protocol/wire/room.ts";
import { roomKinds } from "../modes/list.ts";
import { RESULTS_TICKS } from "../modes/merge/rules.ts";
import { arenaOf, stop } from "../testing/table.ts";
import { EAST, layStraight, NORTH, WEST } from "../world/testing/scene.ts";
import {
  DROPPED_EMPTY_TICKS,
  EMPTY_TICKS,
  HOST_AWAY_TICKS,
  MAKER_WAIT_TICKS,
  PRIVATE_BOTS,
} from "./private_room.ts";
import { CLOSED_TICKS } from "./room_list.ts";
import { DROPPED_TICKS, IDLE_TICKS } from "./seats.ts";

const CODE = "23456789", ROUND_TICKS = 5 * TICK_HZ;

/** An arena so roomy that nobody dies by chance, and the terms of one room in it. */
function start(mode, terms = {}, options = {}) {
  const t = arenaOf(roomKinds({ seatsMax: 100, bots: 0, areaPerSnakeM2: 50_000 }), options);
  const room = { code: CODE, bots: false, roundSeconds: 5, host: "host", ...terms };
  return {
    ...t,
    enter: (player, rest) =>
      t.join(player, mode, undefined, 0, { room, nickname: player, ...rest }),
    screen: () => t.watch(mode, room),
    world: () => t.arena.rooms.find(({ isPublic }) => !isPublic).world,
  };
}

/** With the host and two guests in it. */
function gathered(mode = "merge", terms) {
  const t = start(mode, terms), [host, ann, bob] = ["host", "ann", "bob"].map((n) => t.enter(n));
  t.run(4);
  return { t, host, ann, bob };
}

const wins = ({ mirror }) => mirror.room.members.map(({ nickname, wins }) => `${nickname} ${wins}`);
const hostOf = ({ mirror: { room } }) =>
  room.members.find(({ id }) => id !== undefined && id === room.hostId)?.nickname;
const changeOf = (player, rest) => ({ player, nickname: player, skin: 1, banned: false, ...rest });

/** Plays a round that has just begun, and its results. */
function playRound(t, winner) {
  t.run(10);
  t.world().setValue(winner.id, 2 ** 16);
  t.run(ROUND_TICKS + RESULTS_TICKS - 10);
}

Deno.test("Merge waits for the host's start, however long, and then has the host's rounds", () => {
  const { t, host, ann } = gathered();
  ann.order("start");
  t.run(IDLE_TICKS + 60);
  const { mirror, mode } = ann;
  assert.deepEqual([mirror.room.code, mirror.room.waiting], [CODE, true]);
  assert.deepEqual([ann.refusal, mirror.snakes.size, mode.round], [undefined, 0, undefined]);
  host.order("start");
  const endsAtTick = t.world().tick + 1 + ROUND_TICKS;
  t.run(60, () => host.order("start"));
  assert.deepEqual([mirror.room.waiting, mode.round.endsAtTick], [false, endsAtTick]);
  assert.ok(mirror.own && !ann.refusal);
});

Deno.test("Grow starts at once, with bots only if asked, and with no newcomer's bubble", () => {
  for (const bots of [false, true]) {
    const t = start("grow", { bots }), { mirror } = t.enter("host", { runs: 0 });
    t.run(40);
    assert.deepEqual([mirror.room.waiting, mirror.own.marks & BUBBLE], [false, 0]);
    assert.equal(t.world().held, bots ? PRIVATE_BOTS : 1);
  }
});

Deno.test("wins run across rounds, pass over bots, and outlast leaving", () => {
  const { t, host, ann, bob } = gathered("merge", { bots: true }), screen = t.screen();
  host.order("start");
  t.run(1);
  playRound(t, ann);
  t.world().setValue(PRIVATE_BOTS - 1, 2 ** 18);
  playRound(t, bob);
  playRound(t, bob);
  assert.deepEqual(wins(screen), ["bob 2", "ann 1", "host 0"]);
  bob.close(true);
  host.close(true);
  t.run(4);
  assert.deepEqual(wins(ann), ["bob 2", "ann 1"]);
  assert.equal(ann.mirror.room.members[0].id, undefined);
  const back = t.enter("bob");
  t.run(4);
  assert.deepEqual([wins(back), back.mirror.room.members[0].id], [["bob 2", "ann 1"], back.id]);
});

Deno.test("in Grow, each kill of a player is a win, among friends and repeated too", () => {
  const t = start("grow"), party = "0123456789", host = t.enter("host", { party });
  for (let i = 0; i < 3; i++) {
    const ann = t.enter("ann", { party });
    t.run(20);
    layStraight(t.world(), host.id, 3, 0, EAST, 10);
    layStraight(t.world(), ann.id, 0, 1, NORTH, 2);
    t.arena.rooms[1].game.growth.begin(host.id, 10_000);
    t.run(20);
  }
  assert.deepEqual([wins(host), t.world().kills[host.id] > 0], [["host 3", "ann 0"], true]);
  assert.deepEqual(host.heard("end").map(({ gain }) => gain > 0), [true, true, true]);
});

Deno.test("in Merge, eating the same friend twice pays twice", () => {
  const { t, host, ann } = gathered("merge", { roundSeconds: 60 }), world = t.world();
  host.order("start");
  for (let i = 0; i < 2; i++) {
    t.run(100);
    for (const [{ id }, x, heading, total] of [[host, -2, EAST, 64], [ann, 2, WEST, 16]]) {
      layStraight(world, id, x, 0, heading, 3);
      world.setValue(id, total);
    }
    t.run(40);
  }
  assert.equal(world.kills[host.id], 2);
});

Deno.test("no run is reported, whichever way it ends, and no player waits to hear of one", () => {
  const { t, host, ann, bob } = gathered();
  host.order("start");
  t.run(1);
  t.arena.setRecording(false);
  t.run(ROUND_TICKS + 4, () => ann.steer({ heading: 0 }));
  assert.ok(ann.heard("run_over")[0].ticks > 0 && ann.mirror.recording);
  assert.deepEqual(ann.heard("run_stored"), [{ kind: "run_stored", stored: false }]);
  t.run(RESULTS_TICKS);
  t.world().setValue(ann.id, 2 ** 16);
  t.run(100, () => [ann, bob].forEach((client) => client.steer({ heading: 0 })));
  bob.close(true);
  t.run(2);
  t.arena.recordLiveRuns();
  t.arena.close();
  assert.deepEqual([t.runs, t.arena.runs.refused], [[], 0]);
});

Deno.test("only the host's orders count", () => {
  const { t, host, ann, bob } = gathered(), screen = t.screen(), stranger = t.join("stranger");
  for (const client of [ann, screen, stranger]) {
    for (const kind of ["start", "lock", "remove"]) client.order(kind, bob.id);
  }
  for (const id of [host.id, 50, 0xffff]) host.order("remove", id);
  t.run(4);
  const { locked, waiting, members } = screen.mirror.room;
  assert.deepEqual([locked, waiting, members.length], [false, true, 3]);
});

Deno.test("a removed player is told, whether connected or not, and cannot come back", () => {
  const { t, host, ann, bob } = gathered();
  bob.close(false);
  for (const { id } of [ann, bob]) host.order("remove", id);
  t.run(4);
  assert.deepEqual(wins(host), ["host 0"]);
  for (const client of [ann, t.resume(bob), t.enter("ann"), t.enter("bob")]) {
    assert.equal(client.refusal, "room_removed");
  }
  assert.equal(t.join("ann").refusal, undefined);
});

Deno.test("a lock keeps out newcomers, who keep any seat that they have elsewhere", () => {
  const { t, host, ann } = gathered(), elsewhere = t.join("cat", "grow");
  host.order("lock");
  ann.close(true);
  t.run(4);
  assert.deepEqual(t.arena.load.rooms, [{ code: CODE, players: 2, locked: true }]);
  assert.deepEqual([t.enter("cat"), elsewhere, t.enter("ann"), t.screen()].map((c) => c.refusal), [
    "room_locked",
    undefined,
    undefined,
    undefined,
  ]);
  host.order("unlock");
  assert.deepEqual([t.enter("cat").refusal, elsewhere.refusal], [undefined, "replaced"]);
});

Deno.test("a full room refuses the next player, but not one of its own, nor a spectator", () => {
  for (const mode of ["grow", "merge"]) {
    const t = start(mode, { bots: true });
    t.enter("host").order("start");
    t.run(10);
    for (let i = 1; i < ROOM_PLAYERS_MAX; i++) assert.equal(t.enter(`${i}`).refusal, undefined);
    const clients = [t.enter("late"), t.enter("7"), t.screen()];
    t.run(4);
    assert.deepEqual(clients.map(({ refusal }) => refusal), ["room_full", undefined, undefined]);
    assert.equal(clients[2].mirror.room.members.length, ROOM_PLAYERS_MAX);
  }
});

Deno.test("strangers never land in a private room, and a player has one seat", () => {
  const { t, ann } = gathered(), stranger = t.join("stranger", "merge");
  const outside = t.join("ann", "merge");
  t.run(4);
  assert.deepEqual([stranger.mirror.room, outside.mirror.room], [undefined, undefined]);
  assert.deepEqual([ann.refusal, t.arena.players], ["replaced", 4]);
  const other = t.enter("ann", { room: { code: "98765432", bots: false, host: "ann" } });
  t.run(4);
  assert.deepEqual([wins(other), t.arena.players], [["ann 0"], 4]);
  assert.equal(t.enter("cat", { mode: "grow" }).refusal, "room_unknown");
});

Deno.test("the earliest guest takes over from a host who leaves, until the maker is back", () => {
  const { t, host, ann, bob } = gathered();
  host.close(true);
  t.run(4);
  assert.equal(hostOf(bob), "ann");
  ann.close(true);
  t.run(4);
  t.enter("ann");
  t.run(4);
  assert.equal(hostOf(bob), "bob");
  bob.order("lock");
  t.enter("host");
  t.run(4);
  assert.deepEqual([hostOf(bob), bob.mirror.room.locked], ["host", true]);
});

Deno.test("a host whose link drops is waited for, briefly", () => {
  const { t, host, bob } = gathered();
  host.close(false);
  t.run(HOST_AWAY_TICKS - 4);
  assert.deepEqual([hostOf(bob), bob.mirror.room.members[0].away], ["host", true]);
  t.run(8);
  assert.equal(hostOf(bob), "ann");
  assert.equal(bob.mirror.room.makerId, host.id);
  t.resume(host);
  t.run(4);
  assert.deepEqual([hostOf(bob), bob.mirror.room.members[0].away], ["host", false]);
});

Deno.test("a host who never steers is idle only once the guests have gone", () => {
  const { t, host, ann, bob } = gathered("grow");
  t.run(IDLE_TICKS + 60, () => ann.steer({ heading: 0 }));
  assert.deepEqual([hostOf(ann), bob.refusal], ["host", "idle"]);
  ann.close(true);
  t.run(IDLE_TICKS + 60);
  assert.equal(host.refusal, "idle");
});

Deno.test("guests who come first wait for the maker, unless the maker is no more", () => {
  const t = start("merge"), screen = t.screen();
  t.run(2 * MAKER_WAIT_TICKS);
  t.enter("ann").order("start");
  t.run(MAKER_WAIT_TICKS - 4);
  assert.deepEqual([hostOf(screen), screen.mirror.room.waiting], [undefined, true]);
  t.run(8);
  assert.equal(hostOf(screen), "ann");

  const orphaned = start("merge", { host: undefined }), ann = orphaned.enter("ann");
  orphaned.run(2);
  assert.equal(hostOf(ann), "ann");
});

Deno.test("the table follows renames and bans, even of players who have left", () => {
  const { t, host, ann, bob } = gathered();
  host.order("start");
  t.run(1);
  playRound(t, ann);
  ann.close(true);
  t.arena.applyChange(changeOf("ann", { nickname: "Anna" }), 1);
  t.arena.applyChange(changeOf("host", { banned: true }), 2);
  t.run(4);
  assert.deepEqual([wins(bob), hostOf(bob), host.refusal], [["Anna 1", "bob 0"], "bob", "banned"]);
  t.arena.applyChange(changeOf("ann", { deleted: true }), 3);
  t.run(4);
  assert.deepEqual(wins(bob), ["bob 0"]);
});

Deno.test("a stream of passers-by costs the table neither its size nor its winners", () => {
  const { t, host, ann } = gathered("merge", { roundSeconds: 5 });
  host.order("start");
  t.run(1);
  playRound(t, ann);
  ann.close(true);
  for (let i = 0; i < 2 * MEMBERS_MAX; i++) {
    t.enter(`${i}`).close(true);
    t.run(3);
  }
  assert.ok(wins(host).includes("ann 1"));
  assert.equal(t.arena.save().rooms[1].private.members.length, MEMBERS_MAX);
});

Deno.test("an empty room closes after a grace, and a late ticket does not open it again", () => {
  const t = start("grow"), screen = t.screen();
  t.enter("host").close(true);
  t.run(EMPTY_TICKS - 2);
  const host = t.enter("host");
  t.run(2);
  host.close(true);
  t.run(EMPTY_TICKS - 2);
  assert.deepEqual(t.arena.load.rooms, [{ code: CODE, players: 0, locked: false }]);
  t.run(4);
  assert.deepEqual([t.arena.load.rooms, t.arena.rooms.length], [[], 1]);
  const next = start("grow", {}, { saved: stop(t.arena) });
  for (const { refusal } of [screen, next.enter("host"), next.screen()]) {
    assert.equal(refusal, "room_closed");
  }
  next.run(CLOSED_TICKS);
  assert.deepEqual(next.arena.save().closed, []);
});

Deno.test("a room closes though its only player came and went between two ticks", () => {
  const t = start("merge");
  t.enter("host").close(true);
  t.run(EMPTY_TICKS + 1);
  assert.equal(t.enter("host").refusal, "room_closed");
});

Deno.test("a room whose players only dropped waits longer for them", () => {
  const t = start("merge");
  t.enter("host").close(false);
  t.run(DROPPED_TICKS + DROPPED_EMPTY_TICKS - TICK_HZ);
  assert.equal(t.arena.load.rooms.length, 1);
  t.run(3 * TICK_HZ);
  assert.equal(t.arena.load.rooms.length, 0);
});

Deno.test("a screen that comes and goes before any player neither lists a room nor closes it", () => {
  const t = start("merge"), screen = t.screen();
  t.run(4);
  assert.deepEqual([screen.mirror.room.members, t.arena.load.rooms], [[], []]);
  screen.close(false);
  t.run(1);
  assert.deepEqual([t.arena.rooms.length, t.enter("host").refusal], [1, undefined]);
});

Deno.test("an arena holds only so many private rooms", () => {
  const t = start("grow", {}, { privateRoomsMax: 1 }), room = { code: "98765432", bots: false };
  const clients = [t.enter("host"), t.enter("ann", { room }), t.enter("bob")];
  assert.deepEqual(clients.map(({ refusal }) => refusal), [undefined, "full", undefined]);
});

Deno.test("a room goes through a restart with its host, lock, removals, wins and round", () => {
  const { t: before, host, ann, bob } = gathered();
  host.order("start");
  before.run(1);
  playRound(before, ann);
  host.order("lock");
  host.order("remove", bob.id);
  before.run(4);
  const { room } = ann.mirror, { endsAtTick } = ann.mode.round;
  const t = start("merge", {}, { saved: stop(before.arena) });
  const [back] = [ann, host].map((client) => t.resume(client));
  while (t.arena.pausedMs > 0) t.run(1);
  t.run(4);
  assert.deepEqual([back.mirror.room, back.mode.round.endsAtTick], [room, endsAtTick]);
  assert.deepEqual([t.enter("bob").refusal, t.enter("cat").refusal], [
    "room_removed",
    "room_locked",
  ]);
  playRound(t, back);
  assert.deepEqual([wins(back), before.runs, t.runs], [["ann 2", "host 0"], [], []]);
});
