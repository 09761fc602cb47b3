import assert from "node:assert/strict";
import { Dodge, FACING_MS_MAX } from "./dodge.ts";

const RIGHT = 0, DOWN = 64, UP = 192;

Deno.test("a message appears at the top, unless the snake is heading there", () => {
  const dodge = new Dodge();
  const edges = [RIGHT, UP, DOWN, UP + 30, RIGHT].map((heading) => {
    dodge.watch(heading, 0, false);
    return dodge.edge;
  });
  assert.deepEqual(edges, ["top", "bottom", "top", "bottom", "top"]);
});

Deno.test("a message makes way for a snake that keeps heading for it, and not for one that circles", () => {
  const dodge = new Dodge();
  for (let step = 0; step < 100; step++) {
    dodge.watch(step * 32 & 255, 150, true);
    assert.equal(dodge.edge, "top");
  }
  for (const [heading, edge] of [[UP, "bottom"], [RIGHT, "bottom"], [DOWN, "top"]]) {
    dodge.watch(heading, FACING_MS_MAX, true);
    assert.equal(dodge.edge, edge);
  }
});
