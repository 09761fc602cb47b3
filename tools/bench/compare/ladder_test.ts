import assert from "node:assert/strict";
import { climb } from "./ladder.ts";

async function tried(limit, bounds = {}) {
  const counts = [];
  await climb({ rungs: [500, 2000], step: 250 }, { from: 1, to: 9000, ...bounds }, (players) => {
    counts.push(players);
    return Promise.resolve(players <= limit);
  });
  return counts;
}

Deno.test("climb() goes on past the last rung until a count fails", async () => {
  assert.deepEqual(await tried(2300), [500, 2000, 2250, 2500]);
});

Deno.test("climb() finds any limit to within a step, and tries no count twice", async () => {
  for (let limit = 0; limit < 3000; limit += 50) {
    const counts = await tried(limit);
    assert.equal(Math.max(0, ...counts.filter((count) => count <= limit)), limit - limit % 250);
    assert.equal(new Set(counts).size, counts.length);
  }
});

Deno.test("climb() stays within its bounds", async () => {
  assert.deepEqual(await tried(5000, { from: 700, to: 2100 }), [700, 2000, 2100]);
  assert.deepEqual(await tried(5000, { to: 40 }), [40]);
  assert.deepEqual(await tried(0, { from: 3000, to: 3000 }), [3000]);
});
