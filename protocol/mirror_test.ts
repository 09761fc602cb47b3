import assert from "node:assert/strict";
import * as fc from "fast-check";
import { MalformedMessage } from "./wire/bytes.ts";
import { MergeMirror } from "./modes/merge/mirror.ts";
import { Mirror } from "./mirror.ts";
import { packStep } from "./motion/motion.ts";
import { Cause, SHIELDED } from "./wire/snapshot.ts";
import { MEMORY_TICKS, Trail } from "./motion/trail.ts";

const FIRST = [
  ...[/* reset */ 0, /* tick */ 100],
  ...[/* profile */ 1, /* id */ 7, /* skin */ 9, /* bot */ 0, /* "Al" */ 2, 65, 108],
  ...[/* enter */ 2, /* id */ 7, /* shielded */ 1, /* value */ 0],
  ...[/* points */ 3, /* x */ 0, /* y */ 0, /* heading */ 0, /* gear */ 3, /* straight */ 0],
  ...[/* wall */ 6, /* radius */ 100, /* target */ 70],
  ...[/* board */ 7, /* rank */ 1, /* population */ 1],
  ...[/* rows */ 1, /* new ids */ 1, /* id */ 7, /* +20 */ 40, /* place */ 128, 128, /* crowd */ 0],
  ...[/* score */ 8, 20, /* gauges */ 11, 15],
];
const SECOND = [
  ...[/* 2 ticks, with an input applied 1 tick ago */ 0b01_1_010, /* sequence */ 42],
  ...[/* straight with the tail following, then no step */ 0b11_1111_1_0, 0b111111],
  ...[/* end */ 5, /* id */ 7, /* wall */ 2, /* nobody */ 7, /* gain */ 0],
  ...[/* run over */ 9, /* score */ 20, /* kills */ 0, /* ticks */ 61, /* stored */ 10, 1],
];

Deno.test("snapshots are pinned", () => {
  const mirror = new Mirror(7), al = { id: 7, skin: 9, bot: false, nickname: "Al" };
  assert.deepEqual(mirror.apply(Uint8Array.from(FIRST)).map(({ kind }) => kind), [
    "reset",
    "enter",
    "board",
  ]);
  const snake = mirror.own;
  assert.deepEqual([snake.profile, snake.marks, snake.trail.bodyMm], [al, SHIELDED, 200]);
  assert.deepEqual([mirror.leaders, mirror.rank, mirror.score, mirror.gauges], [[al], 1, 20, 15]);

  assert.deepEqual(mirror.apply(Uint8Array.from(SECOND)), [
    { kind: "ack", sequence: 42, tick: 101 },
    { kind: "end", victim: al, snake, cause: Cause.wall, other: undefined, gain: 0 },
    { kind: "run_over", score: 20, kills: 0, ticks: 61 },
    { kind: "run_stored", stored: true },
  ]);
  assert.deepEqual([mirror.tick, snake.tick, mirror.own], [102, 101, undefined]);
  assert.deepEqual(snake.trail.pose, { x: 300, y: 0, heading: 0, gear: 3 });
  assert.deepEqual(mirror.wall, { radiusMm: 70, targetMm: 70 });
});

Deno.test("a damaged snapshot is either read or called malformed, and never breaks otherwise", () => {
  const damaged = (bytes) =>
    fc.tuple(fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { maxLength: 3 }), fc.nat(6))
      .map(([changes, cut]) => {
        const copy = Uint8Array.from(bytes);
        for (const [at, value] of changes) copy[at] = value;
        return copy.subarray(0, bytes.length - cut);
      });
  let refused = 0;
  fc.assert(
    fc.property(damaged(FIRST), fc.oneof(damaged(SECOND), fc.uint8Array()), (first, second) => {
      const mirror = new Mirror(7);
      try {
        mirror.apply(first);
        mirror.apply(second);
      } catch (error) {
        assert.ok(error instanceof MalformedMessage, error);
        refused++;
      }
      for (const { trail } of mirror.snakes.values()) assert.ok(Number.isInteger(trail.bodyMm));
    }),
    { seed: 1, numRuns: 5000 },
  );
  assert.ok(refused > 1000 && refused < 5000);
});

Deno.test("a snapshot that passes a limit is malformed", () => {
  const times = (count, bytes) => Array(count).fill(bytes).flat();
  const profile = (
    id,
    length = 0,
  ) => [1, ...id, 0, 0, length & 127 | 128, length >> 7, ...times(length, 65)];
  // Enters and leaves again. Each zero after the tail's bytes is eight straight steps.
  const visit = (zeros) => {
    const points = 1 + 8 * zeros, tail = [0, 0, 0, 3];
    return [2, 7, 0, 0, points & 127 | 128, points >> 7, ...tail, ...times(zeros, 0), 3, 7];
  };
  const cases = [
    ["an id", profile([255, 255, 3]), profile([128, 128, 4])],
    ["bytes of text", profile([1], 256), profile([1], 257)],
    ["friends", times(8, [12, 7, 0, 0]), times(9, [12, 7, 0, 0])],
    ["a cause", [5, 7, 3, 7, 0], [5, 7, 4, 7, 0]],
    ["a level", [32, 1, 52, 0, 0], [32, 1, 53, 0, 0]],
    ["entering snakes", times(160, visit(0)), times(161, visit(0))],
  ];
  const apply = (bytes) => new Mirror(7, new MergeMirror()).apply(Uint8Array.from(bytes));
  const refusedAs = (what) => (error) =>
    error instanceof MalformedMessage && error.message.includes(what);
  for (const [what, within, past] of cases) {
    apply([0, 0, ...profile([7]), ...within]);
    assert.throws(() => apply([0, 0, ...profile([7]), ...past]), refusedAs(what));
  }
  assert.throws(() => apply([5]), refusedAs("ticks"));
  const visits = (ticks, count) => apply([...ticks, ...profile([7]), ...times(count, visit(400))]);
  visits([1], 2);
  assert.throws(() => visits([1], 3), refusedAs("entering points"));
  visits([/* a reset */ 0, 0], 3);
});

Deno.test("a trail shows its recent past while it grows, slides and shrinks", () => {
  const trail = new Trail(), tails = [0];
  trail.push({ x: 0, y: 0, heading: 0, gear: 3 });
  for (let tick = 1; tick < 1500; tick++) {
    trail.step(packStep(0, 0, tick < 600 ? 0 : tick < 1300 ? 1 : 3));
    tails.push(trail.tail);
    const then = Math.max(0, tick - MEMORY_TICKS);
    assert.equal(trail.tailAt(then), tails[then]);
    assert.equal(trail.x(tails[then]), tails[then] * 100);
    assert.equal(trail.bodyMm, (tick - trail.tail) * 100);
  }
});

const WATCHED_ROOM = [
  ...[/* 1 tick */ 1, /* no step */ 255, 255],
  ...[/* follow */ 15, /* id */ 7, /* the leader */ 2],
  ...[/* room */ 16, /* host 7 */ 8, /* maker 3 */ 4, /* locked */ 1, /* waiting */ 0],
  ...[/* its code, "23" */ 2, 50, 51],
  ...[/* member */ 17, /* row */ 0, /* id 7 */ 8, /* wins */ 1, /* skin */ 9, /* away */ 1, 1, 65],
  ...[/* member */ 17, /* row */ 1, /* has left */ 0, /* wins */ 2, /* skin */ 3, 0, 1, 66],
  ...[/* member */ 17, /* row */ 2, /* has left */ 0, /* no wins */ 0, /* skin */ 3, 0, 1, 67],
  ...[/* the followed snake's run is over */ 9, 20, 0, 61],
];

Deno.test("following and a private room are pinned", () => {
  const mirror = new Mirror(3);
  mirror.apply(Uint8Array.from(FIRST));
  assert.deepEqual(mirror.apply(Uint8Array.from(WATCHED_ROOM)), [{ kind: "follow" }]);
  assert.deepEqual([mirror.seatId, mirror.own.profile.id, mirror.following], [3, 7, "leader"]);
  assert.deepEqual(mirror.room, {
    code: "23",
    hostId: 7,
    makerId: 3,
    locked: true,
    waiting: false,
    members: [
      { row: 1, id: undefined, nickname: "B", skin: 3, wins: 2, away: false },
      { row: 0, id: 7, nickname: "A", skin: 9, wins: 1, away: true },
    ],
  });
});
