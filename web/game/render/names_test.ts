import assert from "node:assert/strict";
import { chooseNamed } from "./names.ts";

Deno.test("the nearest snakes are named, and lose a name only to one that is much nearer", () => {
  const heads = Array.from({ length: 40 }, (_, i) => ({ id: 40 - i, x: (40 - i) * 1000, y: 0 }));
  let named = [];
  const choose = () => {
    named = chooseNamed(heads, { x: 0, y: 0 }, named);
    return named.map(({ id }) => id).sort((a, b) => a - b);
  };
  assert.deepEqual(choose(), [1, 2, 3, 4, 5, 6, 7, 8]);
  heads[20].x = 7000;
  assert.deepEqual(choose(), [1, 2, 3, 4, 5, 6, 7, 8]);
  heads[20].x = 4000;
  assert.deepEqual(choose(), [1, 2, 3, 4, 5, 6, 7, 20]);
  heads.pop();
  assert.deepEqual(choose(), [2, 3, 4, 5, 6, 7, 8, 20]);
});
