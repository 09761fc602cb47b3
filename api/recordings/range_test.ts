import assert from "node:assert/strict";
import { RECORDING_BYTES_MAX } from "../../protocol/recording/format.ts";
import { parseRange } from "./range.ts";

Deno.test("parseRange() reads a span, a tail and a suffix", () => {
  assert.deepEqual(parseRange("bytes=0-0"), { start: 0, count: 1 });
  assert.deepEqual(parseRange("Bytes=10-19"), { start: 10, count: 10 });
  assert.deepEqual(parseRange("bytes=10-"), { start: 10, count: RECORDING_BYTES_MAX - 9 });
  assert.deepEqual(parseRange("bytes=-5"), { start: -5, count: 5 });
});

Deno.test("parseRange() keeps huge numbers within what the database takes", () => {
  const huge = "9".repeat(400);
  assert.deepEqual(parseRange(`bytes=${huge}-`), { start: RECORDING_BYTES_MAX, count: 1 });
  assert.equal(parseRange(`bytes=-${huge}`).count, RECORDING_BYTES_MAX);
});

Deno.test("parseRange() ignores what is not one range of bytes", () => {
  for (const header of [undefined, "", "bytes=-", "bytes=5-4", "bytes=0-1,3-4", "items=0-1"]) {
    assert.equal(parseRange(header), null, header);
  }
});
