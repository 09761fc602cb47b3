import assert from "node:assert/strict";
import { PARTS_MAX, RECORDING_BYTES_MAX } from "../../protocol/recording/format.ts";
import { readHeader } from "../../protocol/recording/read.ts";
import { writeRecording } from "../../protocol/recording/write.ts";
import { Tape } from "./tape.ts";

/** The recording of `count` parts of `size` bytes, and the numbers of those that it has kept. */
function record(count, size, gainOf) {
  const tape = new Tape(), bytes = new Uint8Array(size), plain = { x: 0, y: 0, kills: [] };
  for (let i = 0; i < count; i++) {
    const times = { tick: 300 * i, ticks: 300, seamless: i > 0 };
    tape.add({ ...plain, ...times, gain: gainOf(i), bytes, checksum: 0 });
  }
  const header = readHeader(
    writeRecording({ mode: "grow", id: 0, score: 0, fromTick: 0 }, tape.parts),
  );
  return { ...header, kept: header.parts.map(({ tick }) => tick / 300) };
}

const range = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);

for (const [limit, size] of [["bytes", 50_000], ["parts", 100]]) {
  Deno.test(`a tape with too many ${limit} keeps its best stretch and its end`, () => {
    const { bytes, cuts, kept, late, parts } = record(2000, size, (i) => {
      return i >= 700 && i < 730 ? 100 : i >= 50 && i < 60 ? 20 : 1;
    });
    assert.ok(bytes <= RECORDING_BYTES_MAX && parts.length <= PARTS_MAX);
    assert.ok(bytes > RECORDING_BYTES_MAX - 2 * 50_000 || parts.length === PARTS_MAX);
    for (const part of [...range(700, 730), ...range(1970, 2000)]) assert.ok(kept.includes(part));
    assert.deepEqual([late, cuts.length], [true, 1]);
    // Only the resets after what is missing must be read.
    for (const part of parts) assert.equal(part.seamless, part.missedTicks === 0);
  });
}

Deno.test("a tape whose best is its end keeps one unbroken stretch", () => {
  const { kept, cuts } = record(500, 100, (i) => i);
  assert.deepEqual([kept, cuts], [range(500 - PARTS_MAX, 500), []]);
});
