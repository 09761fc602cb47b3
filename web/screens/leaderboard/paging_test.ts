import assert from "node:assert/strict";
import { startAround, stepsFrom } from "./paging.ts";

const page = (rank, next, total) => ({ runs: [{ rank }], next, total });

Deno.test("stepsFrom() leaves out the steps that lead off the board", () => {
  assert.deepEqual(stepsFrom(page(1, null, 50)), {});
  assert.deepEqual(Object.keys(stepsFrom(page(1, "9_1", 51))), ["next", "last"]);
  assert.deepEqual(Object.keys(stepsFrom(page(51, null, 51))), ["first", "previous"]);
});

Deno.test("stepsFrom() goes back to the ranks just above, with no gap or repeat", () => {
  assert.deepEqual(stepsFrom(page(176, null, 200)).previous, { from: 126, limit: 50 });
  assert.deepEqual(stepsFrom(page(8, null, 20)).previous, { from: 1, limit: 7 });
});

Deno.test("stepsFrom() goes on by cursor, and to the end by rank", () => {
  const { next, last } = stepsFrom(page(1, "9_1", 100_000));
  assert.deepEqual([next, last], [{ cursor: "9_1" }, { from: 99_951, focus: 100_000 }]);
});

Deno.test("startAround() stays on the board", () => {
  assert.deepEqual([0, 500, 1e30].map((rank) => startAround(rank, 1000)), [
    { from: 1, focus: 1 },
    { from: 490, focus: 500 },
    { from: 990, focus: 1000 },
  ]);
});
