import assert from "node:assert/strict";
import { compare } from "./comeback.ts";

const snake = { x: 5000, y: 0, heading: 0 };
const before = { tick: 100, id: 7, snake, score: 64, round: "playing 600" };
const changes = [
  { snake: undefined },
  { snake: { ...snake, x: 50_000 } },
  { score: 2 },
  { round: "playing 900" },
];

Deno.test("compare() allows no change when the save is of the guest's last tick", () => {
  assert.equal(compare(before, { ...before }), "same");
  for (const change of [...changes, { snake: { ...snake, x: 5001 } }]) {
    assert.equal(compare(before, { ...before, ...change }), "different");
  }
});

Deno.test("compare() lets a snake crawl on in ticks that its player was not sent", () => {
  const later = { ...before, tick: 101, snake: { ...snake, x: 5100 } };
  assert.equal(compare(before, later), "same");
  for (const change of changes) assert.equal(compare(before, { ...later, ...change }), "moved_on");
  for (const change of [{ id: 8 }, { tick: 99 }]) {
    assert.equal(compare(before, { ...later, ...change }), "different");
  }
});
