// Viewers that follow a snake which is not theirs, as spectators and recorders do.
import assert from "node:assert/strict";
import { MODE_NAMES } from "../../protocol/modes/list.ts";
import { Mirror } from "../../protocol/mirror.ts";
import { Writer } from "../../protocol/wire/bytes.ts";
import { roomKinds } from "../modes/list.ts";
import { CROWDED, hashOf } from "../testing/history.ts";
import { arenaOf, assertSameBody, mirrorOfMode, table } from "../testing/table.ts";
import { Random } from "../world/random.ts";
import { EAST, SOUTH, wanderer } from "../world/testing/scene.ts";
import { Life } from "../world/world.ts";
import { SNAPSHOT_BYTES_MAX } from "./snapshots.ts";
import { WATCHERS_MAX } from "./viewer.ts";

const out = new Writer(new Uint8Array(SNAPSHOT_BYTES_MAX));

/** Call `read` after a tick, to put a snapshot into the watcher's mirror. */
function watch({ kind, snapshots }, id) {
  const viewer = snapshots.watch(id), mode = mirrorOfMode(kind.mode);
  const mirror = new Mirror(id, mode), events = [];
  const read = () => {
    out.at = 0;
    snapshots.write(out, viewer);
    events.push(...mirror.apply(out.finish()));
  };
  return { viewer, mirror, mode, events, read };
}

/** Plays a crowded room. Returns its hash and every byte that its players were sent. */
function played(mode, watching = () => () => {}) {
  const t = arenaOf(roomKinds(CROWDED).filter((kind) => kind.mode === mode)), bytes = [];
  const players = Array.from({ length: 4 }, (_, i) => [t.join(), wanderer(i)]);
  for (const [client] of players) client.onSnapshot = () => bytes.push(client.last.join());
  const [room] = t.arena.rooms, afterTick = watching(room);
  for (let tick = 0; tick < 750; tick++) {
    for (const [client, next] of players) client.steer(next());
    t.run(1);
    afterTick();
  }
  return [hashOf(room.game), bytes];
}

for (const mode of MODE_NAMES) {
  Deno.test(`in ${mode}, watchers mirror whomever they follow, and nobody else can tell`, () => {
    const random = new Random(1);
    let alive = 0, turns = 0;
    const watched = played(mode, (room) => {
      const { game: { food }, snapshots, world } = room;
      const watchers = [0, 0, 0, 9].map((id) => watch(room, id));
      return () => {
        for (const [i, { viewer, mirror, mode, read }] of watchers.entries()) {
          if (i > 1 && random.below(40) === 0) snapshots.follow(viewer, random.below(28)), turns++;
          if (random.below(3) === 0) continue;
          read();
          const id = viewer.follows;
          assert.equal(mirror.snakes.has(id), world.life[id] === Life.alive);
          assert.deepEqual([mirror.score, mirror.gauges], [world.score[id], world.gauges[id]]);
          for (const [id, { profile, trail }] of mirror.snakes) {
            assertSameBody(world, id, trail);
            assert.equal(profile.nickname, new TextDecoder().decode(world.holders[id].nickname));
          }
          for (const [id, { x, value }] of mode?.food ?? []) {
            assert.ok(x === food.x[id] && value === food.value[id]);
          }
          if (mirror.snakes.has(id) && mode?.food.size !== 0) alive++;
        }
      };
    });
    assert.ok(alive > 1000 && turns > 20);
    assert.deepEqual(watched, played(mode));
  });
}

Deno.test("a kill out of view is told to everyone who follows the killer, and to nobody else", () => {
  const t = table({ capacity: 32 }), killer = t.seat(0, 0, EAST, 40);
  // Ten longer snakes fill the board, whose members' ends everyone hears of.
  const [leader] = Array.from({ length: 10 }, (_, i) => t.seat(0, 40 + 5 * i, EAST, 50));
  t.seat(-36, -1.5, SOUTH, 2, "bob");
  const [room] = t.arena.rooms;
  const watchers = [killer, killer, leader, leader].map(({ id }) => watch(room, id));
  for (let tick = 0; tick < 40; tick++) {
    t.run(1);
    if (tick === 30) room.snapshots.follow(watchers[3].viewer, killer.id);
    for (const { read } of watchers) read();
  }
  const victims = ({ events }) => events.flatMap(({ victim }) => victim?.nickname ?? []);
  assert.deepEqual([killer, ...watchers].map(victims), [["«bob»"], ["«bob»"], ["«bob»"], [], []]);
});

Deno.test("watchers are limited, and one who takes over a slot is told every name again", () => {
  const t = table(), { id } = t.seat(0, 0, EAST, 2, "ann"), [room] = t.arena.rooms;
  assert.throws(() => room.snapshots.watch(-1), /Cannot follow id -1/);
  const [first] = Array.from({ length: WATCHERS_MAX }, () => watch(room, id));
  assert.equal(room.snapshots.watch(id), undefined);
  t.run(1);
  first.read();
  room.snapshots.stopWatching(first.viewer);
  const next = watch(room, id);
  next.read();
  assert.equal(next.mirror.own.profile.nickname, "«ann»");
});
