import assert from "node:assert/strict";
import { MODE_NAMES } from "../modes/list.ts";
import { DAY_MS, liveProgress, questGain, QUESTS, questsAt } from "./quests.ts";

const RUN = { mode: "grow", score: 212, kills: 2, durationMs: 61_000 };
const idsAt = (timeMs) => questsAt(timeMs).map(({ id }) => id);

const FIRST_DAY_MS = Date.UTC(2027, 0, 1);
const days = (count) => Array.from({ length: count }, (_, day) => FIRST_DAY_MS + day * DAY_MS);

Deno.test("for ten years, a day's quests are of three kinds, and not all for one mode", () => {
  for (const dayMs of days(3653)) {
    const quests = questsAt(dayMs);
    const kinds = quests.map(({ measure }) => measure.replace(/^top.*/, "place"));
    assert.equal(new Set(kinds).size, 3, kinds.join());
    for (const only of MODE_NAMES) assert.ok(quests.some(({ mode }) => mode !== only));
    assert.deepEqual(quests.map(({ reward }) => reward), [40, 70, 100]);
  }
});

Deno.test("all three quests change at every 00:00 UTC, and each quest comes in any two months", () => {
  for (const dayMs of days(3653)) {
    assert.deepEqual(idsAt(dayMs), idsAt(dayMs + DAY_MS - 1));
    assert.equal(new Set([...idsAt(dayMs), ...idsAt(dayMs - 1)]).size, 6);
  }
  const ids = days(730).map(idsAt);
  for (let from = 0; from + 60 <= ids.length; from++) {
    assert.equal(new Set(ids.slice(from, from + 60).flat()).size, Object.keys(QUESTS).length);
  }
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
