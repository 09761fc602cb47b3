import assert from "node:assert/strict";
import { SAMPLES_MAX, Spine } from "./spine.ts";

Deno.test("a spine is sampled evenly round corners, and cut at its length", () => {
  const spine = new Spine();
  spine.begin(0, 0, 100, 330);
  assert.deepEqual([spine.extend(150, 0), spine.extend(150, 0), spine.extend(150, 900)], [
    true,
    true,
    false,
  ]);
  spine.end();
  assert.deepEqual([...spine.x.subarray(0, spine.count)], [0, 100, 150, 150, 150]);
  assert.deepEqual([...spine.y.subarray(0, spine.count)], [0, 0, 50, 150, 180]);
  assert.deepEqual([Math.abs(spine.acrossX[4]), Math.abs(spine.acrossY[4])], [1, 0]);
});

Deno.test("a spine that is too long is cut short", () => {
  const spine = new Spine();
  spine.begin(0, 0, 10, Infinity);
  assert.equal(spine.extend(1e6, 0), false);
  spine.end();
  assert.ok(spine.count <= SAMPLES_MAX);
});
