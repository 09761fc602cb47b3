import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { MODE_NAMES } from "../../protocol/modes/list.ts";
import { TICK_HZ } from "../../protocol/motion/motion.ts";
import { CAST_MAX, castNumberOf, RECORDING_BYTES_MAX } from "../../protocol/recording/format.ts";
import { readHeader } from "../../protocol/recording/read.ts";
import { ENTERING_POINTS_MAX } from "../../protocol/wire/snapshot.ts";
import { Cast } from "./cast.ts";
import { replay } from "./testing/replay.ts";
import { simulateRecording } from "./testing/simulate.ts";

const people = (count) => Array.from({ length: count }, () => crypto.randomUUID());

/** All that a page can draw from. */
function sightOf({ board, gauges, leaders, score, snakes, wall }, mode) {
  return JSON.stringify({
    snakes: [...snakes.values()].map(({ profile, marks, value, trail }) => {
      const { tail, pose, bodyMm } = trail;
      return [profile, marks, value, pose, bodyMm, trail.x(tail), trail.y(tail)];
    }),
    food: [...mode?.food ?? []].map(([id, { x, y, value }]) => [id, x, y, value]),
    board: [board.scores.slice(0, board.rows), board.crowd, leaders],
    rest: [gauges, score, wall, mode?.round],
  });
}

for (const mode of MODE_NAMES) {
  Deno.test(`a recording of ${mode} shows what the arena computed, and ends on the run's score`, () => {
    const truth = new Map();
    const { bytes, score, kills } = simulateRecording({
      mode,
      seconds: 60,
      each: ({ bodies, tick, score }, id) =>
        truth.set(tick, { x: [...bodies.x], y: [...bodies.y], score: score[id] }),
    });
    let compared = 0;
    const { header, mirror, heard } = replay(bytes, {
      each({ tick, snakes, score }) {
        const { x, y, score: real } = truth.get(tick);
        assert.equal(score, real);
        for (const [id, { trail: { pose } }] of snakes) {
          assert.deepEqual([pose.x, pose.y], [x[id], y[id]]);
          compared++;
        }
      },
    });
    assert.ok(compared > 1000 && score > 0);
    assert.deepEqual([header.score, mirror.score, header.kills.length], [score, score, kills]);
    assert.deepEqual(heard("run_over").map((run) => [run.score, run.kills]), [[score, kills]]);
    assert.deepEqual([header.late, header.cuts, heard("reset").length], [false, [], 1]);
    assert.equal(header.ticks, 60 * TICK_HZ - 1);
  });

  Deno.test(`in ${mode}, a seek to any part shows the same as playing up to it`, () => {
    const crowded = { players: people(40), startLengthsMm: [2000, 60_000], areaPerSnakeM2: 60 };
    const { bytes } = simulateRecording({ mode, seconds: 45, ...crowded }), seen = new Map();
    const { header } = replay(bytes, {
      each: (mirror, mode) => seen.set(mirror.tick, sightOf(mirror, mode)),
    });
    assert.ok(header.parts.length >= 5);
    let mostPoints = 0;
    for (let from = 1; from < header.parts.length; from++) {
      replay(bytes, {
        from,
        each(mirror, mode) {
          assert.equal(sightOf(mirror, mode), seen.get(mirror.tick));
          if (mirror.tick > header.parts[from].tick) return;
          const points = [...mirror.snakes.values()].map(({ trail }) => trail.head);
          mostPoints = Math.max(mostPoints, points.reduce((sum, count) => sum + count, 0));
        },
      });
    }
    // A player's reset would have left some of these for later.
    if (mode === "grow") assert.ok(mostPoints > ENTERING_POINTS_MAX, `${mostPoints}`);
  });

  Deno.test(`a recording of ${mode} holds nobody's name or id, and its cast says who is who`, () => {
    const players = people(12), { bytes, cast } = simulateRecording({ mode, players });
    assert.doesNotMatch(Buffer.from(bytes).toString("latin1"), /Name of|[0-9a-f]{8}-/);
    const named = new Set();
    replay(bytes, {
      each({ snakes, leaders }) {
        for (const profile of [...[...snakes.values()].map(({ profile }) => profile), ...leaders]) {
          const player = cast[castNumberOf(profile)];
          // The simulation dresses each player in the skin of their place in its list.
          assert.equal(player, profile.bot ? undefined : players[profile.skin]);
          if (player) named.add(player);
        }
      },
    });
    assert.ok(named.size > 3);
    assert.equal(cast[0], players[0]);
  });
}

Deno.test("a recording that begins in mid-run says how far in", () => {
  const { late, parts } = readHeader(simulateRecording({ seconds: 12, lateSeconds: 10 }).bytes);
  assert.deepEqual([late, parts[0].missedTicks], [true, 10 * TICK_HZ]);
});

Deno.test("a run of twenty minutes is kept whole", () => {
  const { bytes, kills } = simulateRecording({ seconds: 1200 }), header = readHeader(bytes);
  assert.ok(bytes.length < RECORDING_BYTES_MAX);
  assert.deepEqual([header.ticks, header.cuts, header.kills.length], [35_999, [], kills]);
});

Deno.test("a run of over an hour keeps its end, and says where it was cut", () => {
  const { bytes, score } = simulateRecording({ seconds: 3700, bots: 0, players: people(1) });
  const { header: { late, cuts, parts }, mirror } = replay(bytes);
  assert.ok(late || cuts.length > 0);
  const missed = parts.reduce((sum, { missedTicks, ticks }) => sum + missedTicks + ticks, 0);
  assert.deepEqual([missed, mirror.tick, mirror.score], [111_000 - 1, 111_000, score]);
});

Deno.test("people past the cast's limit have no name, and the others keep theirs", () => {
  const players = people(CAST_MAX + 1), cast = new Cast(players);
  const numberOf = (player) =>
    castNumberOf({ nickname: Buffer.from(cast.aliasOf(player)).toString(), bot: false });
  assert.deepEqual(players.slice(-2).map(numberOf), [CAST_MAX - 1, undefined]);
  assert.deepEqual(cast.players, players.slice(0, -1));
});
