import assert from "node:assert/strict";
import { standingOfBlock, standingOfHead } from "./standing.ts";

Deno.test("a smaller head is prey, an equal one bounces, and a larger one is a threat", () => {
  assert.deepEqual([8, 16, 32].map((head) => standingOfHead(head, 16)), [
    "prey",
    "solid",
    "threat",
  ]);
});

Deno.test("food and tail blocks are edible up to the head's value, and never a threat", () => {
  assert.deepEqual([8, 16, 32].map((block) => standingOfBlock(block, 16)), [
    "prey",
    "prey",
    "solid",
  ]);
});
