import assert from "node:assert/strict";
import { Governor, QUALITY_STEPS } from "./quality.ts";

const LAST = QUALITY_STEPS.length - 1;

/** The steps taken by a device whose frames are `gapMs(step, nowMs, frame)` apart. */
function stepsOf(gapMs, seconds = 600, lateMs = 1) {
  const governor = new Governor(), steps = [];
  for (let nowMs = 0, frame = 0; nowMs < seconds * 1000; frame++) {
    if (governor.observe(nowMs, lateMs)) steps.push(governor.step);
    nowMs += gapMs(governor.step, nowMs, frame);
  }
  return steps;
}

Deno.test("steady frames keep full quality, also at Low Power Mode's 30 a second", () => {
  for (const fps of [30, 50, 60, 144]) {
    assert.deepEqual(stepsOf((_, __, frame) => 1000 / fps + 2 * Math.sin(frame)), [], `${fps}`);
  }
});

Deno.test("hitches and a hidden page are not overload", () => {
  for (const usualMs of [1000 / 60, 1000 / 30]) {
    assert.deepEqual(stepsOf((_, __, frame) => frame % 40 ? usualMs : 400), []);
    assert.deepEqual(stepsOf((_, __, frame) => frame % 200 ? usualMs : 20_000), []);
  }
});

Deno.test("a slow device steps down within seconds, as far as it needs and no further", () => {
  assert.deepEqual(stepsOf((step) => step < 2 ? 50 : 16.7, 5), [1, 2]);
  assert.deepEqual(stepsOf((step) => step < 2 ? 50 : 16.7, 30), [1, 2]);
});

Deno.test("a crawling device skips a step, and has settled within four seconds", () => {
  assert.deepEqual(stepsOf((step) => step < 2 ? 120 : 16.7, 30), [2]);
  assert.deepEqual(stepsOf((step) => step < 2 ? 120 : 50, 4), [2, LAST]);
  assert.deepEqual(stepsOf(() => 250), [2, LAST]);
});

Deno.test("a steady 30 frames a second that begin late are overload", () => {
  assert.deepEqual(stepsOf((step) => step ? 16.7 : 1000 / 30, 10, 9), [1]);
});

Deno.test("frames that average 30 a second unevenly are overload", () => {
  assert.deepEqual(stepsOf((step, _, frame) => step || frame % 2 ? 16.7 : 50, 10), [1]);
});

Deno.test("quality returns after a slow spell", () => {
  assert.deepEqual(stepsOf((_, nowMs) => nowMs < 5000 ? 50 : 16.7), [1, 2, 1, 0]);
});

Deno.test("a device on the edge tries the better step once more, and then stays", () => {
  assert.deepEqual(stepsOf((step) => step === 0 ? 25 : 16.7, 3600), [1, 0, 1]);
});
