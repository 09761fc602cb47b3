import assert from "node:assert/strict";
import { MODE_NAMES, MODES } from "../modes/list.ts";
import { coinsFor, PLAY_COINS_A_DAY } from "./coins.ts";
import { QUESTS } from "./quests.ts";

const run = (mode, score, more = {}) => ({ mode, score, kills: 0, durationMs: 5000, ...more });

Deno.test("only points above a mode's first earn coins, and neither kills nor time do", () => {
  for (const mode of MODE_NAMES) {
    const { unpaidPoints, pointsPerCoin } = MODES[mode],
      threeCoins = unpaidPoints + 3 * pointsPerCoin;
    assert.equal(coinsFor(run(mode, unpaidPoints, { kills: 9, durationMs: 1e6 })), 0);
    assert.deepEqual([0, threeCoins - 1, threeCoins].map((it) => coinsFor(run(mode, it))), [
      0,
      2,
      3,
    ]);
  }
});

Deno.test("a place pays by the share beaten, and no run is worth more than a day's limit", () => {
  const placed = (place, entrants) => coinsFor(run("merge", 2, { place, entrants }));
  assert.deepEqual([placed(1, 20), placed(10, 20), placed(20, 20), placed(1, 1)], [15, 7, 0, 0]);
  assert.equal(coinsFor(run("grow", 2 ** 31 - 1)), PLAY_COINS_A_DAY);
});

Deno.test("the day's limit leaves room for every quest that asks for coins", () => {
  const goals = Object.values(QUESTS).filter(({ measure }) => measure === "coins");
  assert.ok(goals.length > 0 && goals.every(({ goal }) => goal <= PLAY_COINS_A_DAY));
});
