// An arena that is saved and loaded, as players meet it.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { BOOST } from "../../protocol/input.ts";
import { MODE_NAMES } from "../../protocol/modes/list.ts";
import { TICK_MS } from "../../protocol/motion/motion.ts";
import { AWAY } from "../../protocol/wire/snapshot.ts";
import { roomKinds } from "../modes/list.ts";
import { CROWDED, hashOf } from "../testing/history.ts";
import { arenaOf, assertSameBody, stop } from "../testing/table.ts";
import { wanderer } from "../world/testing/scene.ts";
import { FIRST_PLAYER_TICKS, PAUSE_MS } from "./pause.ts";
import { CHECKPOINT_TICKS } from "./runs.ts";
import { SAVE_VERSION } from "./saved.ts";
import { DROPPED_TICKS, RESUME_BURST } from "./seats.ts";

/** So roomy that nobody dies. */
const QUIET = { seatsMax: 100, bots: 0, areaPerSnakeM2: 50_000, roundSeconds: 120 };

/** The pause of an arena with a few seats. */
const PAUSE_TICKS = Math.round(PAUSE_MS / TICK_MS) + 1;

function start(settings = QUIET, saved) {
  return arenaOf(roomKinds(settings), { seatsMax: settings.seatsMax, saved });
}

const restart = ({ arena }, settings) => start(settings, stop(arena));

const roomOf = ({ arena }, mode) => arena.rooms.find(({ kind }) => kind.mode === mode);
const records = ({ runs }) => runs.map(({ player, run, final }) => [player, run, final]);
const changeOf = (player, rest) => ({ player, nickname: player, skin: 1, banned: false, ...rest });

for (const mode of MODE_NAMES) {
  Deno.test(`in ${mode}, players who come back in time play on as if nothing had happened`, () => {
    const [stopped, unbroken] = [true, false].map((stops) => {
      let t = start(CROWDED);
      let clients = Array.from({ length: 8 }, (_, i) => t.join(`${i}`, mode, `party ${i % 3}`));
      const inputs = clients.map((_, i) => wanderer(i));
      const steer = () => clients.forEach((client, i) => client.steer(inputs[i]()));
      t.run(200, steer);
      if (stops) t = restart(t, CROWDED);
      clients = clients.map((client) => t.resume(client));
      if (stops) t.run(PAUSE_TICKS);
      t.runs.length = 0;
      t.run(400, steer);
      const { game, world } = roomOf(t, mode);
      for (const { mirror } of clients.filter(({ mirror }) => mirror.tick === world.tick)) {
        for (const [id, { trail }] of mirror.snakes) assertSameBody(world, id, trail);
      }
      const results = t.runs.filter(({ final }) => final).map((run) => ({ ...run, run: 0 }));
      return { hash: hashOf(game), results };
    });
    assert.ok(stopped.results.length >= 8);
    assert.deepEqual(stopped, unbroken);
  });

  Deno.test(`in ${mode}, a pause shows each player one snapshot, and keeps their last input`, () => {
    const before = start(),
      [ann, bob] = ["ann", "bob"].map((name) => before.join(name, mode, "us"));
    before.run(90);
    const t = restart(before), { world } = roomOf(t, mode), back = t.resume(ann);
    const heading = world.bodies.heading(ann.id) + 64 & 255;
    back.steer({ heading: 0, sequence: 1 });
    t.run(30);
    const late = t.resume(bob), newcomer = t.join("cy", mode);
    back.steer({ heading, flags: BOOST, sequence: 2 });
    t.run(PAUSE_TICKS - 30);
    assert.deepEqual([ann.refusal, back.id, world.tick], ["restarting", ann.id, 90]);
    assert.deepEqual([back, late, newcomer].map((c) => [c.pausedMs, c.snapshots]), [
      [5033, 1],
      [4033, 1],
      [4033, 1],
    ]);
    assertSameBody(world, ann.id, back.mirror.own.trail);
    assert.deepEqual([back.mirror.population, back.mirror.friends.length], [2, 1]);

    t.run(2);
    assert.deepEqual([world.inputHeading[ann.id], world.inputFlags[ann.id]], [heading, BOOST]);
    assert.deepEqual(back.heard("ack"), [{ kind: "ack", sequence: 2, tick: 91 }]);
    assert.deepEqual([back.heard("reset").length, newcomer.mirror.own.tick > 90], [1, true]);
    assert.equal(t.resume(back).pausedMs, 0);
  });

  Deno.test(`in ${mode}, a run is recorded as it stands, and goes on under the same number`, () => {
    const before = start(), ann = before.join("ann", mode);
    before.join("idle", mode, undefined, 0, { unasked: true });
    before.run(90);
    const t = restart(before), back = t.resume(ann);
    t.run(PAUSE_TICKS + CHECKPOINT_TICKS);
    t.join("bob", mode);
    back.close(true);
    t.run(1);
    t.arena.close();
    assert.deepEqual(records(before), [["ann", 1, false]]);
    assert.deepEqual(records(t), [["ann", 1, false], ["ann", 1, true], ["bob", 2, true]]);
    assert.deepEqual([before.runs[0].durationMs, t.runs[1].durationMs], [3000, 11_000]);
  });

  Deno.test(`in ${mode}, a run that was quit just before the stop is finished once`, () => {
    const before = start(), ann = before.join("ann", mode);
    before.run(90);
    ann.close(true);
    const between = restart(before), t = restart(between);
    t.run(200);
    assert.deepEqual([before, between, t].map(records), [[["ann", 1, false]], [["ann", 1, false]], [
      ["ann", 1, true],
    ]]);
    assert.deepEqual([t.arena.rooms.length, t.arena.rooms[0].world.held], [1, 0]);
  });

  Deno.test(`in ${mode}, what happens during a pause outlasts a second restart`, () => {
    const first = start(), names = ["stays", "leaves", "banned", "evicted"];
    const [stays, leaves] = names.map((name) => first.join(name, mode));
    first.run(90);
    const second = restart(first), newcomer = second.join("newcomer", mode);
    second.run(10);
    second.arena.leave(leaves.resume);
    second.arena.applyChange(changeOf("banned", { banned: true }), 1);
    second.arena.applyChange(changeOf("stays", { nickname: "Renamed" }), 2);
    second.arena.evict({ player: "evicted", issue: 1 });
    const t = restart(second), clients = [stays, newcomer].map((client) => t.resume(client));
    assert.deepEqual([t.join("banned", mode).refusal, t.resume(leaves).refusal], [
      "banned",
      "seat_expired",
    ]);
    t.run(PAUSE_TICKS + 100);
    assert.deepEqual(records(second), names.map((name, i) => [name, i + 1, false]));
    const results = records(t).filter(([, , final]) => final).sort((a, b) => a[1] - b[1]);
    assert.deepEqual(results, [["leaves", 2, true], ["banned", 3, true], ["evicted", 4, true]]);
    assert.deepEqual(clients.map(({ mirror }) => mirror.own.profile.nickname), [
      "Renamed",
      "«newcomer»",
    ]);
    assert.equal(roomOf(t, mode).world.held, 2);
  });
}

Deno.test("a suspended arena sends everyone to the next, and keeps its seats", () => {
  const t = start(), ann = t.join("ann");
  t.run(10);
  t.arena.suspend();
  t.run(10);
  const refusals = [ann, t.resume(ann), t.join("ann"), t.join("bob")].map(({ refusal }) => refusal);
  assert.deepEqual([refusals, t.arena.players, t.runs], [Array(4).fill("restarting"), 1, []]);
  assert.equal(start(QUIET, t.arena.save()).resume(ann).id, ann.id);
});

Deno.test("a pause grows with the seats, and its countdown waits a while for the first player", () => {
  assert.equal(restart(start()).arena.pausedMs, 0);
  const settings = { ...QUIET, seatsMax: 400, areaPerSnakeM2: 200 }, before = start(settings);
  for (let i = 0; i < 400; i++) before.join();
  const t = restart(before, settings);
  t.run(FIRST_PLAYER_TICKS);
  assert.equal(t.arena.pausedMs, 5200);
  t.run(156);
  assert.deepEqual([t.arena.pausedMs, t.arena.rooms[0].world.tick], [0, 0]);
});

Deno.test("a player who does not come back has dropped, and an earlier drop keeps its clock", () => {
  const before = start(), [gone, earlier] = ["gone", "earlier"].map((name) => before.join(name));
  before.run(30);
  earlier.close(false);
  before.run(300);
  const t = restart(before), { world } = t.arena.rooms[0];
  t.run(FIRST_PLAYER_TICKS + PAUSE_TICKS + DROPPED_TICKS - 301);
  assert.deepEqual([world.marks[gone.id], t.arena.players], [AWAY, 2]);
  t.run(32);
  assert.equal(t.arena.players, 1);
  t.run(300);
  const results = t.runs.filter(({ final }) => final);
  assert.deepEqual(results.map(({ player, durationMs }) => [player, durationMs]), [
    ["earlier", 1000],
    ["gone", 11_000],
  ]);
});

Deno.test("a player hears from the next process that their last run is stored", () => {
  const settings = { ...QUIET, areaPerSnakeM2: 20 }, before = start(settings), ann = before.join();
  while (before.runs.length === 0) before.run(1);
  const t = restart(before, settings), back = t.resume(ann);
  t.run(PAUSE_TICKS);
  t.arena.runs.stored(1);
  t.run(2);
  assert.deepEqual(back.events.map(({ kind }) => kind).filter((kind) => kind.startsWith("run")), [
    "run_over",
    "run_stored",
  ]);
});

Deno.test("a newcomer in a pause hears nothing of the last holder of their id", () => {
  const before = start(), [gone] = [before.join(), before.join()];
  before.run(10);
  gone.close(true);
  before.run(70);
  const t = restart(before), newcomer = t.join("newcomer");
  t.run(1);
  assert.deepEqual([newcomer.id, newcomer.heard("run_over"), newcomer.mirror.score], [
    gone.id,
    [],
    0,
  ]);
});

Deno.test("a full outbox still takes the last checkpoint of a run that began before", () => {
  const t = start();
  t.join("early");
  t.run(5);
  t.outbox.full = true;
  t.arena.setRecording(false);
  t.join("late");
  t.run(5);
  t.arena.recordLiveRuns();
  assert.deepEqual(records(t), [["early", 1, false]]);
});

Deno.test("with fewer seats than before, everyone keeps theirs and nobody new comes", () => {
  const before = start(), clients = Array.from({ length: 40 }, () => before.join());
  before.run(10);
  // This one's join is still waiting for a step.
  clients.push(before.join());
  const t = restart(before, { ...QUIET, seatsMax: 2 }), back = clients.map((c) => t.resume(c));
  t.run(PAUSE_TICKS + 2);
  assert.ok(back.every(({ mirror }) => mirror.own && mirror.tick > 10));
  assert.equal(t.join("newcomer").refusal, "full");
});

Deno.test("a seat can be resumed as often in a pause as at any other time", () => {
  const before = start(), ann = before.join(), t = restart(before);
  for (let i = 0; i < RESUME_BURST + 2; i++) {
    assert.equal(t.resume(ann).refusal, undefined);
    t.run(10);
  }
});

/** An arena with something in every part of its save. */
function busy() {
  const t = start(CROWDED), inputs = wanderer(1);
  // A room that has come and gone.
  t.join("early", "merge").close(true);
  t.run(1);
  const clients = MODE_NAMES.flatMap((mode) =>
    Array.from({ length: 10 }, (_, i) => t.join(`${mode} ${i}`, mode, "party"))
  );
  const room = { code: "23456789", bots: true, roundSeconds: 5, host: "host" };
  const [host, , pest] = ["host", "guest", "pest"].map((player) =>
    t.join(player, "merge", undefined, 0, { room })
  );
  host.order("remove", pest.id);
  host.order("lock");
  host.order("start");
  t.run(460, () => clients.forEach((client) => client.steer(inputs())));
  t.arena.recordLiveRuns();
  t.arena.setRecording(false);
  t.arena.applyChange(changeOf("grow 0", { deleted: true }), 1);
  clients[1].close(true);
  clients[2].steer(inputs());
  t.join("grow 3");
  t.join("newcomer");
  return t;
}

Deno.test("a loaded arena has every field of the saved one, but for those that start afresh", () => {
  const AFRESH = new Set(
    ("options queue kind host pace sent sendMs ticks untilTick pause stopped snapshots served " +
      "world version away").split(" "),
  );
  const fieldsOf = (value, seen = new Set()) => {
    if (Object(value) !== value || ArrayBuffer.isView(value)) return value;
    if (value.liveRun) return hashOf(value);
    if (seen.has(value)) return "seen";
    seen.add(value);
    const entries = value instanceof Map ? [...value] : Object.entries(value);
    const kept = entries.filter(([name, field]) => !AFRESH.has(name) && field !== undefined)
      .map(([key, field]) => [key.player ?? key, field]).sort(([a], [b]) => a < b ? -1 : 1);
    return kept.map(([name, field]) => [name, fieldsOf(field, seen)]);
  };
  const { arena } = busy(), saved = arena.save();
  arena.suspend();
  for (const seat of arena.runs.waiting.keys()) {
    if (!arena.directory.of(seat.player)) arena.runs.waiting.delete(seat);
  }
  const loaded = new arena.constructor(arena.options, saved);
  assert.deepEqual(fieldsOf(loaded), fieldsOf(arena));
});

Deno.test("a save of another version or shape is refused with the reason", () => {
  const refusal = (spoil, message) => {
    const t = start();
    t.join();
    const saved = t.arena.save();
    spoil(saved);
    assert.throws(() => start(QUIET, saved), message);
  };
  refusal((saved) => saved.version++, /version \d+: this code has \d+/);
  refusal((saved) => delete saved.rooms[0].seats[0].issue, /save.rooms.0.seats.0.issue: /);
  refusal((saved) => saved.rooms[0].mode = "chess", /save.rooms.0.mode: /);
  refusal(
    (saved) => delete saved.rooms[0].game.state.fields.bots,
    /game.bots: the save has nothing/,
  );
  assert.throws(() => start(QUIET, null), /version undefined/);
});

Deno.test("the shape of a save is pinned to SAVE_VERSION", () => {
  const lines = new Set();
  const list = (value, path) => {
    if (value instanceof Map) value = [...value.values()];
    if (Array.isArray(value)) { for (const item of value) list(item, `${path}[]`); }
    else if (value?.constructor === Object) {
      // A list that is linked by `earlier` has one shape, however long it is.
      for (const name in value) list(value[name], name === "earlier" ? path : `${path}.${name}`);
    } else if (value !== undefined) lines.add(`${path}: ${value.constructor.name}`);
  };
  list(busy().arena.save(), "save");
  const shape = createHash("sha1").update([...lines].sort().join()).digest("hex");
  // If the shape has changed since the last release, raise SAVE_VERSION as you pin the new one.
  assert.deepEqual([SAVE_VERSION, shape], [1, "a2ccf1c11bf307778c6735f7965b14dfe30f68e4"]);
});
