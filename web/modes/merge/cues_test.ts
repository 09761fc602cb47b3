import assert from "node:assert/strict";
import { cuesBetween } from "./cues.ts";

Deno.test("a bite, a new head and a loss sound different, and a kill is none of them", () => {
  const before = { score: 10, kills: 0 };
  const changes = [{}, { score: 12 }, { score: 16 }, { score: 8 }, { score: 40, kills: 1 }];
  assert.deepEqual(
    changes.map((change) => cuesBetween(before, { ...before, ...change })),
    [[], ["eat"], ["levelUp"], ["loss"], []],
  );
});
