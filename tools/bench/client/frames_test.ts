import assert from "node:assert/strict";
import { framesOf } from "./frames.ts";

const event = (name, atMs, ms, tid = 1) => (
  { name, pid: 1, tid, ts: atMs * 1000, dur: 2 * ms * 1000, tdur: ms * 1000 }
);

Deno.test("a frame takes in every task of the page's thread until the next frame's", () => {
  const trace = [
    [event("RunTask", 0, 6), event("FireAnimationFrame", 0.5, 2), event("FunctionCall", 1, 1)],
    [event("MinorGC", 1.5, 0.5), event("FireAnimationFrame", 5, 1), event("Paint", 8, 1)],
    [event("RunTask", 13, 1), event("FunctionCall", 13.5, 0.5), event("FunctionCall", 15, 9, 2)],
    [event("RunTask", 20, 3), event("FireAnimationFrame", 21, 1)],
    [event("RunTask", 50, 3), event("FireAnimationFrame", 51, 1)],
  ].flat().reverse();
  assert.deepEqual(framesOf(trace), [
    { busyMs: 7, intervalMs: 20 },
    { busyMs: 3, intervalMs: 30 },
  ]);
});
