import assert from "node:assert/strict";
import * as fc from "fast-check";
import { RADIUS_MAX_MM } from "../../motion/size.ts";
import {
  BLOCK_RADIUS_MM,
  BLOCK_SPACING_MM,
  blocksOf,
  headOf,
  MERGE_PHYSIQUE,
  trailMm,
} from "./chain.ts";

Deno.test("adding totals gives the chain that merging equal blocks in cascade gives", () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 42 }), { minLength: 1, maxLength: 60 }),
      (levels) => {
        const chain = new Set();
        for (let block of levels.map((level) => 2 ** level)) {
          while (chain.delete(block)) block *= 2;
          chain.add(block);
        }
        const total = levels.reduce((sum, level) => sum + 2 ** level, 0);
        assert.deepEqual(blocksOf(total), [...chain].sort((a, b) => b - a));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("a trail has room for any chain that one meal can make", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 2 ** 30 }),
      fc.double({ min: 0, max: 1, noNaN: true }),
      (half, share) => {
        const head = headOf(2 * half), meal = 2 * Math.floor(share * head / 2);
        assert.ok((blocksOf(2 * half + meal).length - 1) * BLOCK_SPACING_MM <= trailMm(head));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("larger heads turn wider and see farther", () => {
  const trails = [2, 16, 32, 256, 2048].map(trailMm);
  assert.deepEqual(trails.map(MERGE_PHYSIQUE.turnLimit), [6, 6, 5, 4, 3]);
  assert.deepEqual([trails[0], trails[4], trailMm(2 ** 45)].map(MERGE_PHYSIQUE.zoom), [
    1,
    1.4,
    2.5,
  ]);
  assert.ok(BLOCK_RADIUS_MM <= RADIUS_MAX_MM);
});
