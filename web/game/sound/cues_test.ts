import assert from "node:assert/strict";
import { cuesBetween } from "./cues.ts";

const PLAYING = { alive: true, score: 20, kills: 0, secondsLeft: 6 };
const MODE = { cuesBetween: (before, now) => now.score < before.score ? ["loss"] : [] };
const after = (before, changes) => cuesBetween(before, { ...before, ...changes }, MODE);

Deno.test("each event sounds once, beside the mode's own", () => {
  const events = { score: 10, kills: 1, boosting: true };
  assert.deepEqual(after(PLAYING, events), ["loss", "kill", "boost"]);
  assert.deepEqual(after({ ...PLAYING, ...events }, {}), []);
});

Deno.test("a round counts down and ends without a death, and a new snake is no loss", () => {
  assert.deepEqual(after({ ...PLAYING, secondsLeft: 7 }, { secondsLeft: 6 }), []);
  assert.deepEqual(after(PLAYING, { secondsLeft: 5 }), ["countdown"]);
  assert.deepEqual(after(PLAYING, { alive: false, resting: true }), ["roundOver"]);
  assert.deepEqual(after({ ...PLAYING, alive: false, resting: true }, { secondsLeft: 2 }), []);
  assert.deepEqual(after({ ...PLAYING, alive: false }, { alive: true, score: 2 }), ["spawn"]);
});

Deno.test("a snake that is killed sounds, and one that a dropped link hides does not", () => {
  assert.deepEqual(after(PLAYING, { alive: false, killed: true }), ["death"]);
  assert.deepEqual(after(PLAYING, { alive: false }), []);
});
