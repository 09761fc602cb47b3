import assert from "node:assert/strict";
import { coinsFor, PLAY_COINS_A_DAY } from "./coins.ts";
import { DAY_MS, questGain, questsAt } from "./quests.ts";
import { ITEMS } from "./items.ts";

const grow = (seconds, score, kills) => ({
  mode: "grow",
  score,
  kills,
  durationMs: seconds * 1000,
});
const merge = (score, kills, place) => {
  return { mode: "merge", score, kills, durationMs: 180_000, place, entrants: 20 };
};

// The model: a newcomer who never kills, and a regular who repeats these runs for 25 minutes a day
// and claims each quest that they happen to finish. Five seconds pass between runs.
const NEWCOMER = [grow(20, 60, 0), grow(35, 100, 0), grow(15, 50, 0)];
const REGULAR = [
  grow(20, 60, 0),
  grow(45, 150, 1),
  grow(30, 90, 0),
  grow(70, 260, 2),
  merge(400, 1, 9),
  grow(40, 120, 0),
  grow(25, 80, 0),
  grow(100, 400, 3),
  grow(55, 170, 1),
  merge(900, 2, 4),
];

function session(pattern, minutes) {
  const runs = [];
  for (let leftMs = minutes * 60_000;;) {
    const run = pattern[runs.length % pattern.length];
    leftMs -= run.durationMs + 5000;
    if (leftMs < 0) return runs;
    runs.push(run);
  }
}

const sum = (values) => values.reduce((a, b) => a + b, 0);
const earnings = (pattern, minutes) => sum(session(pattern, minutes).map(coinsFor));
const prices = ITEMS.map(({ price }) => price);

Deno.test("a newcomer affords the cheapest item within five minutes, with no quest", () => {
  assert.ok(earnings(NEWCOMER, 5) >= Math.min(...prices));
});

Deno.test("a regular affords the dearest item in about a month", () => {
  const runs = session(REGULAR, 25);
  let days = 0;
  for (let coins = 0; coins < Math.max(...prices); days++) {
    const finished = questsAt(days * DAY_MS)
      .filter((quest) => sum(runs.map((run) => questGain(quest, run))) >= quest.goal);
    coins += earnings(REGULAR, 25) + sum(finished.map(({ reward }) => reward));
  }
  assert.ok(days >= 27 && days <= 33, `${days} days`);
});

Deno.test("dying at once or idling earns next to nothing, and hiding less than playing", () => {
  assert.equal(earnings([grow(3, 28, 0)], 25), 0);
  assert.equal(earnings([merge(16, 0, 20)], 25), 0);
  // Circling stops growth after 15 s. Hiding grows at 62% of 2.5 points a second.
  assert.ok(earnings([grow(300, 58, 0)], 25) < earnings(REGULAR, 25) / 20);
  assert.ok(earnings([grow(295, 477, 0)], 25) < earnings(REGULAR, 25) * 0.6);
});

Deno.test("a place pays by the share beaten, and a run's coins have a cap", () => {
  assert.deepEqual([1, 10, 20].map((place) => coinsFor(merge(16, 0, place))), [15, 7, 0]);
  assert.equal(coinsFor({ ...merge(16, 0, 1), entrants: 1 }), 0);
  assert.equal(coinsFor(grow(9, 2 ** 31 - 1, 2 ** 31 - 1)), PLAY_COINS_A_DAY);
});
