import assert from "node:assert/strict";
import { PLAY_COINS_A_DAY } from "../../protocol/economy/coins.ts";
import { untouchedDay } from "../../protocol/economy/day.ts";
import { DAY_MS, QUESTS, questsAt, utcDay } from "../../protocol/economy/quests.ts";
import { STREAK_REWARDS } from "../../protocol/economy/streak.ts";
import { arenaStatus, prune, runRecord, storeRuns } from "./backend.ts";
import { fixTerms, paying, progressOf, setHuntingDay } from "./days.ts";
import { ledgerOf } from "./shop_suite.ts";

/** Enough to finish any quest, and to reach the day's limit. */
const FEATS = ["grow", "merge"].flatMap((mode) =>
  Array(8).fill({ mode, score: 20_000, kills: 9, durationMs: 600_000, place: 1, entrants: 9 })
);

export const receiptsOf = async (backend, player) =>
  (await backend.outcome(player)).runs.map(({ paid }) => paid).reverse();

export function questsSuite(test) {
  test("a quest pays as its last run is stored, once, and the run's receipt says so", async (backend) => {
    const player = await backend.guest(), today = await setHuntingDay(backend);
    await storeRuns(backend, player, [{ ...today, ...paying(10, 1) }]);
    assert.deepEqual(await progressOf(backend, player), [1, 1, 1]);

    const arena = arenaStatus(),
      records = [runRecord(player.id, 1, { ...today, ...paying(20, 5) })];
    for (const _ of [1, 2]) await backend.report(arena, { boot: arena.boot, records });
    await storeRuns(backend, player, [{ ...today, ...paying(30, 2) }]);
    assert.deepEqual(await progressOf(backend, player), ["paid", "paid", 8]);
    assert.deepEqual(await ledgerOf(backend, player), [["quests", 110], ["play", 60]]);
    const day = utcDay(today.endedAtMs);
    const quests = [{ day, id: "first_blood", reward: 40 }, { day, id: "hunter", reward: 70 }];
    assert.deepEqual(await receiptsOf(backend, player), [
      { play: 10, streak: 0, quests: [] },
      { play: 20, streak: 0, quests },
      { play: 30, streak: 0, quests: [] },
    ]);
  });

  test("a day pays by the game's own terms, which three routes give alike", async (backend) => {
    const player = await backend.guest(), quests = questsAt(Date.now());
    assert.deepEqual((await backend.me(player)).today, untouchedDay(Date.now()));
    // Just after midnight, these runs would have begun yesterday.
    await fixTerms(backend, Date.now() - DAY_MS);
    await storeRuns(backend, player, FEATS);
    assert.deepEqual(await ledgerOf(backend, player), [
      ["streak", STREAK_REWARDS[0]],
      ["quests", quests.reduce((sum, { reward }) => sum + reward, 0)],
      ["play", PLAY_COINS_A_DAY],
    ]);
    const { today, coins } = await backend.me(player), outcome = await backend.outcome(player);
    assert.deepEqual(today.quests.map(({ id, claimed }) => claimed && QUESTS[id]), quests);
    assert.deepEqual([outcome.today, outcome.coins], [today, coins]);
    assert.deepEqual((await backend.call("GET /quests", player)).body, today);
  });

  test("quests reset at 00:00 UTC, and a late record is paid for its own day", async (backend) => {
    const player = await backend.guest(), today = await setHuntingDay(backend);
    await storeRuns(backend, player, [{ ...today, ...paying(10, 1) }]);
    backend.clock.nowMs += DAY_MS / 2 - 1;
    const { resetsAt } = (await backend.call("GET /quests", player)).body;
    assert.equal(Date.parse(resetsAt), ++backend.clock.nowMs);

    await storeRuns(backend, player, [{ ...today, ...paying(10, 1) }]);
    assert.deepEqual(await progressOf(backend, player), [0, 0, 0]);
    assert.deepEqual(await ledgerOf(backend, player), [["quests", 40], ["play", 20]]);
    assert.deepEqual((await receiptsOf(backend, player))[1].quests, [
      { day: utcDay(today.endedAtMs), id: "first_blood", reward: 40 },
    ]);
  });

  test("a run that crosses midnight also counts for the quests of the day before", async (backend) => {
    const player = await backend.guest(), eve = await setHuntingDay(backend);
    await storeRuns(backend, player, [{ ...eve, ...paying(0, 5) }]);
    const midnightMs = eve.endedAtMs + DAY_MS / 2;
    backend.clock.nowMs = midnightMs + 9000;
    await fixTerms(backend, midnightMs, { quests: ["stretch", "giant", "terror"] });
    const ending = (ms) => ({ ...paying(3, 1), durationMs: 5000, endedAtMs: midnightMs + ms });
    await storeRuns(backend, player, [ending(4999), ending(5000)]);

    const { runs } = await backend.outcome(player);
    assert.deepEqual(runs.slice(0, 2).map(({ day, paid }) => [day, paid.quests]), [
      [utcDay(midnightMs), []],
      [utcDay(midnightMs), [{ day: utcDay(eve.endedAtMs), id: "hunter", reward: 70 }]],
    ]);
    assert.deepEqual(await ledgerOf(backend, player), [["play", 6], ["quests", 110]]);
    assert.equal((await progressOf(backend, player))[2], 2);
    backend.clock.nowMs = eve.endedAtMs;
    assert.deepEqual(await progressOf(backend, player), ["paid", "paid", 6]);
  });

  test("a record of a day that is summed up pays no quest or streak again", async (backend) => {
    const player = await backend.guest(), endedAtMs = Date.now() - 31 * DAY_MS;
    await fixTerms(backend, endedAtMs, { goals: [1, 1, 1], streak_rewards: [5] });
    await storeRuns(backend, player, [{ endedAtMs, ...paying(10, 1) }]);
    await prune(backend);
    await storeRuns(backend, player, [{ endedAtMs, ...paying(100, 9) }]);
    await prune(backend);
    assert.deepEqual(await ledgerOf(backend, player), [["earlier", 10 + 210 + 5 + 100]]);
    assert.deepEqual(await backend.sql("select day from day_terms"), []);
  });

  test("a day's runs pay up to its limit, and quests pay on top", async (backend) => {
    const player = await backend.guest();
    const today = await setHuntingDay(backend, { play_coins_max: 100 });
    const runs = (...coins) => coins.map((each) => ({ ...today, ...paying(each) }));
    await storeRuns(backend, player, runs(30));
    assert.deepEqual((await backend.me(player)).today.playCoins, { earned: 30, limit: 100 });
    await storeRuns(backend, player, runs(50, 40, 10));
    await storeRuns(backend, player, [{ ...today, ...paying(20, 2) }]);
    const receipts = await receiptsOf(backend, player);
    assert.deepEqual(receipts.map(({ play }) => play), [30, 50, 20, 0, 0]);

    const tomorrow = await fixTerms(backend, backend.clock.nowMs += DAY_MS);
    await storeRuns(backend, player, [{ ...tomorrow, ...paying(7) }]);
    assert.deepEqual(await ledgerOf(backend, player), [["play", 7], ["quests", 40], ["play", 100]]);
  });
}
