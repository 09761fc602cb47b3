import assert from "node:assert/strict";
import { cuesBetween } from "./cues.ts";

const GROW = { mode: "grow", alive: true, score: 20, kills: 0, secondsLeft: Infinity };
const MERGE = { ...GROW, mode: "merge", score: 10, secondsLeft: 6 };
const after = (before, changes) => cuesBetween(before, { ...before, ...changes });

Deno.test("growing by itself is silent, and each of Grow's events sounds once", () => {
  assert.deepEqual(after(GROW, { score: 40 }), []);
  const events = { kills: 1, boosting: true, grazing: true, warned: true };
  assert.deepEqual(after(GROW, events), ["kill", "boost", "graze", "warning"]);
  assert.deepEqual(after({ ...GROW, ...events }, {}), []);
});

Deno.test("Merge tells a bite from a new head, a loss and a kill", () => {
  const changes = [{ score: 12 }, { score: 16 }, { score: 8 }, { score: 40, kills: 1 }];
  assert.deepEqual(changes.map((one) => after(MERGE, one)), [["eat"], ["merge"], ["loss"], [
    "kill",
  ]]);
});

Deno.test("a round counts down and ends without a death, and a new snake is no loss", () => {
  assert.deepEqual(after({ ...MERGE, secondsLeft: 7 }, { secondsLeft: 6 }), []);
  assert.deepEqual(after(MERGE, { secondsLeft: 5 }), ["countdown"]);
  assert.deepEqual(after(MERGE, { alive: false, resting: true }), ["roundOver"]);
  assert.deepEqual(after({ ...MERGE, alive: false, resting: true }, { secondsLeft: 2 }), []);
  assert.deepEqual(after({ ...MERGE, alive: false }, { alive: true, score: 2 }), ["spawn"]);
});

Deno.test("a snake that is killed sounds, and one that a dropped link hides does not", () => {
  assert.deepEqual(after(GROW, { alive: false, killed: true }), ["death"]);
  assert.deepEqual(after(GROW, { alive: false }), []);
});
