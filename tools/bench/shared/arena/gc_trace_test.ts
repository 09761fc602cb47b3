import assert from "node:assert/strict";
import { pauseFigures, readPauseMs } from "./gc_trace.ts";

Deno.test("readPauseMs() finds a pause in each line of this V8's trace, and in no other", () => {
  const { stdout } = new Deno.Command(Deno.execPath(), {
    args: ["eval", "--v8-flags=--trace-gc,--expose-gc", "gc({ type: 'minor' }); gc()"],
  }).outputSync();
  const lines = new TextDecoder().decode(stdout).trim().split("\n");
  assert.ok(lines.length >= 2);
  for (const line of lines) assert.ok(readPauseMs(line) >= 0, line);
  assert.equal(readPauseMs('{"event":"took 1.5 / 0.00 ms"}'), undefined);
});

Deno.test("readPauseMs() takes the longer of a collection and its biggest marking step", () => {
  const line = (stepMs) =>
    "[8368:0xaaaae2ff8d20] 467 ms: Mark-Compact 43.6 (64.3) -> 33.9 (67.2) MB, 4.13 / 0.01 ms " +
    `(+ 47.7 ms in 67 steps since start of marking, biggest step ${stepMs} ms, walltime 76 ms)`;
  assert.deepEqual([readPauseMs(line(1.5)), readPauseMs(line(8.1))], [4.13, 8.1]);
});

Deno.test("a trace that was never read gives no figure, where a quiet window gives zero", () => {
  assert.deepEqual(pauseFigures([], 0), {});
  assert.deepEqual(pauseFigures([9], 1), { gc_pause_max_ms: 0, gc_pauses: 0 });
  assert.deepEqual(pauseFigures([9, 2, 1], 1), { gc_pause_max_ms: 2, gc_pauses: 2 });
});
