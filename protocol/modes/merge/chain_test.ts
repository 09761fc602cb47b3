import assert from "node:assert/strict";
import * as fc from "fast-check";
import { RADIUS_MAX_MM } from "../../motion/size.ts";
import {
  blockBackMm,
  blockRadiusMm,
  blocksOf,
  bodyRadiusMm,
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

Deno.test("a 1,024 is three times as wide as a 2, and its snake nine times as long", () => {
  assert.deepEqual([2, 1024].map(blockRadiusMm), [450, 1350]);
  assert.deepEqual([2, 1024].map(trailMm), [2025, 18_225]);
});

Deno.test("every block has a place of its own, and stands out from the body there", () => {
  for (let head = 4; head <= 2 ** 40; head *= 2) {
    assert.equal(MERGE_PHYSIQUE.radiusMm(trailMm(head)), blockRadiusMm(head));
    for (let block = 2; block < head; block *= 2) {
      const backMm = blockBackMm(head, block), radiusMm = blockRadiusMm(block);
      assert.ok(backMm - blockBackMm(head, 2 * block) >= radiusMm + blockRadiusMm(2 * block));
      assert.ok(backMm + radiusMm < trailMm(head));
      assert.ok(bodyRadiusMm(trailMm(head) - backMm) < radiusMm);
    }
  }
});

Deno.test("larger heads turn wider and see farther", () => {
  const trails = [2, 16, 32, 256, 2048].map(trailMm);
  assert.deepEqual(trails.map(MERGE_PHYSIQUE.turnLimit), [6, 6, 5, 4, 3]);
  assert.deepEqual([trails[0], trails[4], trailMm(2 ** 45)].map(MERGE_PHYSIQUE.zoom), [
    1,
    1.4,
    2.5,
  ]);
  assert.ok(blockRadiusMm(2 ** 52) <= RADIUS_MAX_MM);
});
