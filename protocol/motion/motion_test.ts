import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { GROW_PHYSIQUE, radiusMm, turnLimit, zoom } from "../modes/grow/physique.ts";
import {
  advance,
  BOOST_GEARS,
  chooseStep,
  CRUISE_GEAR,
  headingOf,
  packStep,
  SPEED_MAX_MM,
  SPEEDS_MM,
  STEP_CODES,
  strideX,
  strideY,
  TAIL_ADVANCE_MAX,
  tailAdvanceOf,
  TICK_HZ,
  turnBetween,
} from "./motion.ts";
import { BODY_MAX_MM, BODY_POINTS_MAX, viewReachMm } from "./size.ts";

const everyStride = SPEEDS_MM.flatMap((speed, gear) =>
  Array.from({ length: 256 }, (_, heading) => ({ speed, gear, heading }))
);

Deno.test("the direction table is pinned", () => {
  const table = everyStride.map((
    { heading, gear },
  ) => [strideX(heading, gear), strideY(heading, gear)]);
  assert.deepEqual(table.slice(3 * 256).filter((_, i) => i % 32 === 0).slice(0, 4), [
    [100, 0],
    [71, 71],
    [0, 100],
    [-71, 71],
  ]);
  assert.equal(
    createHash("sha1").update(table.join()).digest("hex"),
    "7298e1c33e3dece5160e61d745e2dcbacfe58554",
  );
});

Deno.test("strides and headings are those that trigonometry gives", () => {
  for (const { speed, gear, heading } of everyStride) {
    assert.equal(strideX(heading, gear), Math.round(speed * Math.cos(heading * Math.PI / 128)) | 0);
  }
  for (let dx = -150; dx <= 150; dx++) {
    for (let dy = -150; dy <= 150; dy++) {
      const exact = Math.round(Math.atan2(dy, dx) * 128 / Math.PI) & 255;
      if (headingOf(dx / 7, dy / 7) !== exact) assert.fail(`The heading of ${dx}, ${dy} differs`);
    }
  }
});

Deno.test("cruising is 3 m/s, the coldest gear 62% of it, and boost 1.8 times each", () => {
  assert.equal(SPEEDS_MM[CRUISE_GEAR] * TICK_HZ, 3000);
  assert.equal(SPEEDS_MM[0] / SPEEDS_MM[CRUISE_GEAR], 0.62);
  for (let gear = 0; gear <= CRUISE_GEAR; gear++) {
    assert.equal(SPEEDS_MM[gear + BOOST_GEARS], Math.round(SPEEDS_MM[gear] * 1.8));
  }
});

Deno.test("every step has its own code, which advance() reads back", () => {
  const codes = new Set();
  const steered = Array.from({ length: 13 }, (_, i) => i - 6);
  for (const turn of [...steered, 32, 64, 96, -128, -96, -64, -32]) {
    for (let shift = -1; shift <= 1; shift++) {
      for (let tail = 0; tail <= TAIL_ADVANCE_MAX; tail++) {
        const step = packStep(turn, shift, tail), pose = { x: 0, y: 0, heading: 2, gear: 3 };
        advance(pose, step);
        assert.deepEqual([pose.heading, pose.gear, tailAdvanceOf(step)], [
          2 + turn & 255,
          3 + shift,
          tail,
        ]);
        codes.add(step);
      }
    }
  }
  assert.equal(codes.size, STEP_CODES);
  assert.equal(Math.max(...codes), STEP_CODES - 1);
});

Deno.test("chooseStep() turns the shorter way, within the limit, and shifts one gear", () => {
  const pose = { x: 0, y: 0, heading: 250, gear: 3 };
  assert.equal(chooseStep(pose, 20, 7, 5), packStep(5, 1, 0));
  assert.equal(chooseStep(pose, 248, 0, 5), packStep(-2, -1, 0));
  assert.equal(turnBetween(250, 20), 26);
  assert.deepEqual([headingOf(1, 0), headingOf(0, 1), headingOf(0, -1)], [0, 64, 192]);
});

Deno.test("longer snakes are thicker and turn wider, and zoom stops at 2.5", () => {
  const lengths = [2000, 20_000, 60_000, 200_000];
  assert.deepEqual(lengths.map(radiusMm), [225, 303, 385, 547]);
  assert.deepEqual(lengths.map(turnLimit), [6, 5, 4, 3]);
  assert.deepEqual([0, 2000, 200_000, 1e9].map(zoom), [1, 1, 2.5, 2.5]);
  assert.equal(viewReachMm(GROW_PHYSIQUE, BODY_MAX_MM), 2.5 * viewReachMm(GROW_PHYSIQUE, 2000));
});

Deno.test("the limits agree with each other", () => {
  assert.ok(BODY_MAX_MM / SPEEDS_MM[0] + 2 < BODY_POINTS_MAX, "the longest, slowest body fits");
  assert.ok(TAIL_ADVANCE_MAX * SPEEDS_MM[0] > SPEED_MAX_MM, "a tail keeps up with any head");
});
