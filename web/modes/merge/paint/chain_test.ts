import assert from "node:assert/strict";
import * as fc from "fast-check";
import { blockBackMm, blockRadiusMm, blocksOf } from "../../../../protocol/modes/merge/chain.ts";
import { Chain, SINK_MS } from "./chain.ts";

const values = (links) => links.map(({ value }) => value);

Deno.test("a new head shows at once, and the blocks that made it slide under it", () => {
  const chain = new Chain(14), { made, lost } = chain.setTotal(16, 0);
  assert.deepEqual([values(made), lost], [[16], []]);
  assert.deepEqual(values(chain.shownAt(0)), [16, 8, 4, 2]);
  const [head, , , last] = chain.shownAt(0);
  assert.equal(head.radiusMm.at(0), blockRadiusMm(8));
  assert.equal(last.backMm.at(0), blockBackMm(8, 2));
  assert.ok(last.backMm.at(SINK_MS) + blockRadiusMm(2) < head.radiusMm.at(SINK_MS));
  assert.deepEqual(values(chain.shownAt(SINK_MS)), [16]);
});

Deno.test("a block that merges with nothing travels from the mouth to its place", () => {
  const chain = new Chain(64), { made } = chain.setTotal(64 + 4, 0), [, { backMm }] = chain.links;
  assert.deepEqual([made, backMm.at(0), backMm.target], [[], 0, blockBackMm(64, 4)]);
});

Deno.test("a bite shows at once, and returns the blocks that went", () => {
  const chain = new Chain(64 + 16 + 4 + 2);
  assert.deepEqual(values(chain.setTotal(64 + 16, 0).lost), [4, 2]);
  assert.deepEqual(values(chain.shownAt(0)), [64, 16]);
});

Deno.test("through any changes the links are the arena's blocks, and rest where they collide", () => {
  const change = fc.tuple(
    fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: -99, max: 2 ** 30 })),
    fc.nat(300),
  );
  fc.assert(
    fc.property(fc.array(change, { maxLength: 40 }), (changes) => {
      const chain = new Chain(2);
      let nowMs = 0;
      for (const [pairs, waitMs] of changes) {
        chain.setTotal(Math.max(2, chain.total + 2 * pairs), nowMs += waitMs);
        assert.deepEqual(values(chain.links), blocksOf(chain.total));
        assert.ok(chain.shownAt(nowMs).every(({ backMm }) => backMm.at(nowMs) >= 0));
      }
      for (const { value, backMm, radiusMm } of chain.shownAt(nowMs += 1000)) {
        assert.ok(Math.abs(backMm.at(nowMs) - blockBackMm(chain.total, value)) < 1);
        assert.ok(Math.abs(radiusMm.at(nowMs) - blockRadiusMm(value)) < 1);
      }
    }),
    { seed: 1 },
  );
});
