import assert from "node:assert/strict";
import * as fc from "fast-check";
import { blocksOf } from "../../../../protocol/modes/merge/chain.ts";
import { Chain, LINKS_MAX } from "./chain.ts";

const values = (links) => links.map(({ value }) => value);

Deno.test("a gain merges one pair after another, from the tail to the head", () => {
  const chain = new Chain(14), seen = new Set(), pops = [];
  chain.onPop = ({ value }) => pops.push(value);
  chain.setTotal(16, 0);
  for (let nowMs = 0; nowMs < 700; nowMs += 16) {
    chain.update(nowMs);
    seen.add(values(chain.links).join(" "));
  }
  assert.deepEqual([...seen], ["8 4 2 2", "8 4 4", "8 8", "16"]);
  assert.deepEqual(pops, [4, 8, 16]);
});

Deno.test("a block has slid onto its equal by the time that they merge", () => {
  const chain = new Chain(14);
  chain.setTotal(16, 0);
  const [, , front, rear] = chain.links;
  let nowMs = 0, widest = 0;
  const gap = () => rear.slot.at(nowMs) - front.slot.at(nowMs);
  for (; chain.links.length === 4; chain.update(++nowMs)) widest = Math.max(widest, gap());
  assert.ok(widest > 0.9 && gap() < 0.1);
});

Deno.test("a bite shows at once, and returns the blocks that went", () => {
  const chain = new Chain(64 + 16 + 4 + 2);
  assert.deepEqual(values(chain.setTotal(64 + 16, 0)), [4, 2]);
  assert.deepEqual(values(chain.links), [64, 16]);
});

Deno.test("through any changes the links add up, and come to rest as the arena's blocks", () => {
  const change = fc.tuple(
    fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: -99, max: 2 ** 30 })),
    fc.nat(300),
  );
  fc.assert(
    fc.property(fc.array(change, { maxLength: 40 }), (changes) => {
      const chain = new Chain(2);
      let nowMs = 0;
      for (const [pairs, waitMs] of changes) {
        chain.setTotal(Math.max(2, chain.total + 2 * pairs), nowMs);
        chain.update(nowMs += waitMs);
        assert.equal(values(chain.links).reduce((sum, value) => sum + value), chain.total);
        assert.ok(chain.links.length <= LINKS_MAX);
      }
      chain.update(nowMs += 10_000);
      assert.deepEqual(values(chain.links), blocksOf(chain.total));
      chain.links.forEach(({ slot }, i) => assert.ok(Math.abs(slot.at(nowMs) - i) < 1e-6));
    }),
    { seed: 1 },
  );
});
