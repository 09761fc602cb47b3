// The files in pinned/ stand for the recordings that are stored. Never replace one. If a change to
// the wire or to motion fails this test, raise RECORDING_VERSION, keep a way to read the old
// version, and pin a file of the new one beside them.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { replay } from "../../arena/recording/testing/replay.ts";
import { MODE_NAMES } from "../modes/list.ts";
import { RECORDING_VERSION } from "./format.ts";

const PINS = {
  v1_grow: {
    mode: "grow",
    score: 84,
    ticks: 419,
    late: false,
    kills: [101],
    lastScore: 84,
    lastHead: [-7442, 12489],
    frames: 107,
    ends: 10,
    sights: "2e5dc0e10004d382",
  },
  v1_merge: {
    mode: "merge",
    score: 896,
    ticks: 359,
    late: true,
    kills: [261],
    lastScore: 896,
    lastHead: [-4931, -11531],
    frames: 92,
    ends: 17,
    sights: "73c170d7cd26c699",
  },
};

/** `sights` is a hash of every head, tail and piece of food in every frame. */
function figuresOf(bytes) {
  const hash = createHash("sha1");
  let frames = 0, lastHead;
  const { header: { mode, score, ticks, late, kills }, mirror, heard } = replay(bytes, {
    each({ tick, snakes, own, wall, leaders, gauges }, mode) {
      const bodies = [...snakes.values()].map(({ profile: { nickname, skin }, value, trail }) => {
        const { pose: { x, y }, tail, bodyMm } = trail;
        return [nickname, skin, value, x, y, trail.x(tail), trail.y(tail), bodyMm];
      });
      const food = [...mode?.food.values() ?? []].map(({ x, y, value }) => [x, y, value]);
      hash.update(`${[tick, wall.radiusMm, gauges, leaders.map(({ id }) => id), bodies, food]}`);
      if (own) lastHead = [own.trail.pose.x, own.trail.pose.y];
      frames++;
    },
  });
  const shown = { lastScore: mirror.score, lastHead, frames, ends: heard("end").length };
  return { mode, score, ticks, late, kills, ...shown, sights: hash.digest("hex").slice(0, 16) };
}

for (const [name, figures] of Object.entries(PINS)) {
  Deno.test(`the stored recording ${name} still shows what it showed`, () => {
    const bytes = readFileSync(new URL(`pinned/${name}.bin`, import.meta.url));
    assert.deepEqual(figuresOf(bytes), figures);
  });
}

Deno.test("the present version is pinned in each mode", () => {
  for (const mode of MODE_NAMES) assert.ok(`v${RECORDING_VERSION}_${mode}` in PINS, mode);
});
