import assert from "node:assert/strict";
import { DAY_MS, liveProgress, questGain, QUESTS, questsAt } from "./quests.ts";

const RUN = { mode: "grow", score: 212, kills: 2, durationMs: 61_000 };
const idsAt = (timeMs) => questsAt(timeMs).map(({ id }) => id);

Deno.test("all three quests change at 00:00 UTC, and in 30 days each quest comes and no set recurs", () => {
  const midnightMs = Date.UTC(2027, 0, 1);
  assert.deepEqual(idsAt(midnightMs), idsAt(midnightMs + DAY_MS - 1));
  assert.equal(new Set([...idsAt(midnightMs), ...idsAt(midnightMs - 1)]).size, 6);
  const sets = Array.from({ length: 30 }, (_, day) => idsAt(day * DAY_MS));
  assert.equal(new Set(sets.map(String)).size, 30);
  assert.equal(new Set(sets.flat()).size, Object.keys(QUESTS).length);
});

Deno.test("a quest adds up its measure or counts good runs, in its own mode only", () => {
  const gains = (run, ...ids) => ids.map((id) => questGain(QUESTS[id], run));
  assert.deepEqual(gains(RUN, "hunter", "devourer", "stay_alive", "giant"), [2, 0, 1, 0]);
  const placed = (place) => ({ ...RUN, mode: "merge", place, entrants: 10 });
  assert.deepEqual(
    [3, 5, 6, undefined].map((place) => gains(placed(place), "podium", "upper_half")),
    [[1, 1], [0, 1], [0, 0], [0, 0]],
  );
});

Deno.test("live progress adds the run so far, and shows a single run's own measure", () => {
  assert.deepEqual(liveProgress(QUESTS.hunter, 3, RUN), { value: 5, goal: 6 });
  assert.deepEqual(liveProgress(QUESTS.hunter, 5, RUN), { value: 6, goal: 6 });
  assert.deepEqual(liveProgress(QUESTS.steady, 1, RUN), { value: 2, goal: 5 });
  assert.deepEqual(liveProgress(QUESTS.giant, 0, RUN), { value: 212, goal: 400 });
  assert.deepEqual(liveProgress(QUESTS.giant, 1, RUN), { value: 400, goal: 400 });
});
