import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { crc32 as zlibCrc32 } from "node:zlib";
import { crc32 } from "./checksum.ts";
import {
  HEADER_BYTES_MAX,
  PART_KILLS_MAX,
  PARTS_MAX,
  PREAMBLE_BYTES,
  RECORDING_BYTES_MAX,
  RECORDING_VERSION,
} from "./format.ts";
import { BadRecording, headerBytes, readHeader, readPart, readRecording } from "./read.ts";
import { writeHeader, writeRecording } from "./write.ts";

const BYTES = new Uint8Array(readFileSync(new URL("pinned/v1_grow.bin", import.meta.url)));
const FACTS = { mode: "grow", id: 1, score: 2, fromTick: 0 };

const refusedAs = (kind) => (error) => error instanceof BadRecording && error.kind === kind;

function partOf(bytes, fields = {}) {
  const stretch = { tick: 0, ticks: 0, seamless: false, gain: 0, x: 0, y: 0, kills: [] };
  return { ...stretch, bytes: Uint8Array.from(bytes), checksum: crc32(bytes), ...fields };
}

Deno.test("the checksum is zlib's", () => {
  assert.equal(crc32(BYTES), zlibCrc32(BYTES));
});

Deno.test("the header and each part can be read from their own bytes", () => {
  const whole = readRecording(BYTES), length = headerBytes(BYTES.slice(0, PREAMBLE_BYTES));
  const header = readHeader(BYTES.slice(0, length));
  assert.deepEqual([header, header.bytes], [whole.header, BYTES.length]);
  const frames = header.parts.map((part) => readPart(part, BYTES.slice(part.start, part.end)));
  assert.deepEqual(frames, whole.frames);
  assert.deepEqual(
    frames.map((frames) => [frames[0].tick, frames.at(-1).tick]),
    header.parts.map(({ tick, ticks }) => [tick, tick + ticks]),
  );
});

Deno.test("a recording that ends at any byte too soon is called cut", () => {
  for (let length = 0; length < BYTES.length; length++) {
    assert.throws(() => readRecording(BYTES.subarray(0, length)), refusedAs("cut"));
  }
});

Deno.test("a recording with any byte changed, or one too many, is called damaged", () => {
  const versionAt = 4, lengthAt = [5, 6];
  for (let at = 0; at < BYTES.length; at++) {
    // A wrong length makes the header look either cut or damaged.
    const kind = at === versionAt ? "newer" : "damaged";
    const expected = lengthAt.includes(at) ? BadRecording : refusedAs(kind);
    assert.throws(() => readRecording(BYTES.with(at, BYTES[at] ^ 16)), expected);
  }
  assert.throws(() => readRecording(Uint8Array.of(...BYTES, 0)), refusedAs("damaged"));
  assert.throws(() => readHeader(new TextEncoder().encode("<html>")), refusedAs("damaged"));
});

Deno.test("a later version, or a mode that is not known, is called newer", () => {
  assert.throws(() => readHeader(BYTES.with(4, RECORDING_VERSION + 1)), refusedAs("newer"));
  const other = writeRecording({ ...FACTS, mode: "race" }, [partOf([2, 0, 0, 0, 0, 0])]);
  assert.throws(() => readHeader(other), refusedAs("newer"));
});

Deno.test("nonsense is called damaged even under the right checksums", () => {
  const reset = [2, 0, 0, 0, /* a reset at tick 0 */ 0, 0];
  readRecording(writeRecording(FACTS, [partOf(reset)]));
  const cases = [
    [],
    [partOf([])],
    [partOf(reset.with(0, 3))],
    [partOf([1, 0, 0, 0, /* four ticks, with no reset before */ 4])],
    [partOf(reset, { kills: Array(PART_KILLS_MAX + 1).fill(0) })],
    [partOf(new Uint8Array(RECORDING_BYTES_MAX))],
    Array(PARTS_MAX + 1).fill(partOf(reset)),
  ];
  for (const parts of cases) {
    assert.throws(() => readRecording(writeRecording(FACTS, parts)), refusedAs("damaged"));
  }
});

Deno.test("the longest header fits its limit", () => {
  const most = 2 ** 31 - 1, times = { tick: 2 ** 40, ticks: 300 };
  const part = partOf([], { ...times, gain: most, x: -most, y: -most });
  Object.assign(part, { bytes: { length: 2 ** 21 }, kills: Array(PART_KILLS_MAX).fill(300) });
  const facts = { mode: "a long name", id: 0xffff, score: most, fromTick: 2 ** 40 };
  assert.ok(writeHeader(facts, Array(PARTS_MAX).fill(part)).length < HEADER_BYTES_MAX);
});
