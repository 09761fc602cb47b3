import assert from "node:assert/strict";
import { listChoices, neighbour } from "./choices.ts";

const snakes = (...ids) => ids.map((id) => ({ id, nickname: `Snake ${id}`, skin: 0, bot: false }));

Deno.test("listChoices() puts favourites first, and lists nobody twice", () => {
  assert.deepEqual(listChoices(snakes(7, 2, 7), snakes(1, 2, 3)), snakes(7, 2, 1, 3));
});

Deno.test("neighbour() goes round at both ends", () => {
  const steps = (from) => [-1, 1].map((step) => neighbour(snakes(4, 5, 6), from, step).id);
  assert.deepEqual([4, 5, 6].map(steps), [[6, 5], [4, 6], [5, 4]]);
});

Deno.test("neighbour() leads from a snake that has left the list to the first", () => {
  for (const step of [-1, 1]) assert.equal(neighbour(snakes(4, 5), 9, step).id, 4);
});

Deno.test("neighbour() gives nobody when there is nobody else", () => {
  assert.equal(neighbour(snakes(4), 4, 1), undefined);
  assert.equal(neighbour([], undefined, 1), undefined);
});
