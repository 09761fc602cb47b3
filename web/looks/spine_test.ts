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

Deno.test("samples that close up towards the tail lie where they are said to, at any length", () => {
  const spine = new Spine(150);
  for (const lengthMm of [50, 900, 2025, 18_225, 250_000]) {
    spine.begin(0, 0, 800, lengthMm);
    spine.extend(1e6, 0);
    spine.end();
    assert.equal(spine.x[spine.count - 1], lengthMm);
    for (let i = 0; i < spine.count - 1; i++) {
      assert.ok(Math.abs(spine.x[i] - spine.backMm(i)) < 0.1);
      assert.ok(Math.abs(spine.sampleAt(spine.backMm(i)) - i) < 1e-6);
    }
  }
  assert.ok(spine.x[spine.count - 2] - spine.x[spine.count - 3] < 160);
});
