import assert from "node:assert/strict";
import { QUESTS } from "../../../protocol/economy/quests.ts";
import { Tally } from "./tally.ts";

const run = (kills, score = 0) => ({ mode: "grow", score, kills, durationMs: 0 });
const answer = (progress, resetsAt = "2030-01-02T00:00:00.000Z") => ({
  resetsAt,
  quests: Object.entries(progress).map(([id, progress]) => ({ ...QUESTS[id], id, progress })),
});
const values = (tally, soFar?) => tally.lines(soFar).map(({ value }) => value);

function starting(progress, mode = "grow") {
  const tally = new Tally(mode);
  tally.sync(answer(progress));
  return tally;
}

Deno.test("the run so far adds to what is stored, up to the goal", () => {
  const tally = starting({ hunter: 2, giant: 0 });
  assert.deepEqual(values(tally, run(1, 212)), [3, 212]);
  assert.deepEqual(values(tally, run(9, 500)), [6, 400]);
  assert.deepEqual(values(tally), [2, 0]);
});

Deno.test("a finished run counts once, before and after the API has it", () => {
  const tally = starting({ terror: 2 });
  tally.add(run(3));
  for (const stored of [2, 5, 5]) {
    tally.sync(answer({ terror: stored }));
    assert.deepEqual(values(tally, run(1)), [6]);
  }
});

Deno.test("runs from elsewhere show once the API has them", () => {
  const tally = starting({ terror: 2 });
  tally.sync(answer({ terror: 9 }));
  assert.deepEqual(values(tally), [9]);
});

Deno.test("a lost run is taken back", () => {
  const tally = starting({ terror: 2 });
  tally.add(run(1));
  tally.add(run(4))();
  assert.deepEqual(values(tally), [3]);
});

Deno.test("a new day starts from the API's figure", () => {
  const tally = starting({ terror: 9 }), takeBack = tally.add(run(1));
  tally.sync(answer({ terror: 0 }, "2030-01-03T00:00:00.000Z"));
  takeBack();
  assert.deepEqual(values(tally), [0]);
});

Deno.test("a place counts when the round ends", () => {
  const tally = starting({ upper_half: 0 }, "merge");
  assert.deepEqual(values(tally, run(0, 999)), [0]);
  tally.add({ ...run(0), mode: "merge", place: 2, entrants: 10 });
  assert.deepEqual(values(tally), [1]);
});

Deno.test("the other mode's quests, and unknown ones, are left out", () => {
  const tally = starting({ devourer: 1, brand_new: 1, terror: 1 });
  assert.deepEqual(tally.lines().map(({ quest }) => quest.id), ["terror"]);
});
