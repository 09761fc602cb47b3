import assert from "node:assert/strict";
import { cuesBetween } from "./cues.ts";

const before = { value: 10, peak: 10, kills: 0 };

Deno.test("a bite and a loss sound different, and a kill is neither", () => {
  const changes = [{}, { value: 12, peak: 12 }, { value: 8 }, { value: 14, peak: 14, kills: 1 }];
  assert.deepEqual(
    changes.map((change) => cuesBetween(before, { ...before, ...change })),
    [[], ["eat"], ["loss"], []],
  );
});

Deno.test("a larger new head has a grander tune, even when a kill has made it", () => {
  assert.deepEqual(
    [16, 70, 512].map((value) => cuesBetween(before, { value, peak: value, kills: 1 })),
    [["levelUp"], ["fanfare"], ["triumph"]],
  );
});

Deno.test("a head that is only won back is not new", () => {
  const halved = { value: 62, peak: 70, kills: 0 };
  assert.deepEqual(cuesBetween(halved, { ...halved, value: 64 }), ["eat"]);
});

Deno.test("running out of stamina warns once", () => {
  const rested = { ...before, canBoost: true }, winded = { ...before, canBoost: false };
  assert.deepEqual([cuesBetween(rested, winded), cuesBetween(winded, winded)], [["warning"], []]);
});
