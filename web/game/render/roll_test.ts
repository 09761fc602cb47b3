import assert from "node:assert/strict";
import { callRoll, NAMES_MAX } from "./roll.ts";
import { allowance } from "./sprites.ts";

const camera = { x: 0, y: 0, sees: (x) => Math.abs(x) < 30_000 };

/** The player, and snakes at each metre from them. */
function crowd(count) {
  const actors = Array.from({ length: count + 1 }, (_, i) => ({ x: i * 1000, y: 0, named: false }));
  const named = (frames, bakes = 1) => {
    allowance.bakes = bakes;
    while (frames--) callRoll(actors, actors[0], camera);
    return actors.flatMap(({ named }, i) => named ? [i] : []);
  };
  return { actors, named };
}

Deno.test("the nearest snakes are named, one in each frame that has time", () => {
  const { named } = crowd(40);
  assert.deepEqual(named(5, 0), []);
  assert.deepEqual(named(2), [1, 2]);
  assert.deepEqual(named(50), [1, 2, 3, 4, 5, 6, 7, NAMES_MAX]);
  assert.deepEqual(crowd(3).named(50), [1, 2, 3]);
});

Deno.test("a name passes only to a snake that is much nearer, or from one that has left", () => {
  const { actors, named } = crowd(40);
  named(50);
  actors[20].x = 7000;
  assert.deepEqual(named(50), [1, 2, 3, 4, 5, 6, 7, 8]);
  actors[20].x = 4000;
  assert.deepEqual(named(50), [1, 2, 3, 4, 5, 6, 7, 20]);
  actors[1].x = 31_000;
  assert.deepEqual(named(50), [2, 3, 4, 5, 6, 7, 8, 20]);
});
