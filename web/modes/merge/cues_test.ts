import assert from "node:assert/strict";
import { cuesBetween } from "./cues.ts";

const before = { score: 10, peak: 10, kills: 0 };

Deno.test("a bite and a loss sound different, and a kill is neither", () => {
  const changes = [{}, { score: 12, peak: 12 }, { score: 8 }, { score: 14, peak: 14, kills: 1 }];
  assert.deepEqual(
    changes.map((change) => cuesBetween(before, { ...before, ...change })),
    [[], ["eat"], ["loss"], []],
  );
});

Deno.test("a larger new head has a grander tune, even when a kill has made it", () => {
  assert.deepEqual(
    [16, 70, 512].map((score) => cuesBetween(before, { score, peak: score, kills: 1 })),
    [["levelUp"], ["fanfare"], ["triumph"]],
  );
});

Deno.test("a head that is only won back is not new", () => {
  const halved = { score: 62, peak: 70, kills: 0 };
  assert.deepEqual(cuesBetween(halved, { ...halved, score: 64 }), ["eat"]);
});
