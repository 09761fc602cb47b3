import assert from "node:assert/strict";
import { DAY_MS, utcDay } from "../../protocol/economy/quests.ts";
import { STREAK_REWARDS } from "../../protocol/economy/streak.ts";
import { fold, prune, storeRuns } from "./backend.ts";
import { fixTerms, paying } from "./days.ts";
import { receiptsOf } from "./quests_suite.ts";
import { ledgerOf } from "./shop_suite.ts";

const [FIRST, SECOND, THIRD, FOURTH] = STREAK_REWARDS;

const ago = (days) => Date.now() - days * DAY_MS;

/** The last 40 days pay a streak and no quest. A run on one of them is worth one coin. */
async function scene(backend) {
  for (let days = 0; days < 40; days++) {
    await fixTerms(backend, ago(days), { streak_rewards: STREAK_REWARDS });
  }
  return {
    play: (player, ...daysAgo) =>
      storeRuns(backend, player, daysAgo.map((days) => ({ ...paying(1), endedAtMs: ago(days) }))),
    streakOf: async (player) => (await backend.me(player)).today.streak,
    /** The ledger's amounts of one kind, oldest first. */
    paid: async (player, kind = "streak") =>
      (await ledgerOf(backend, player)).filter(([each]) => each === kind)
        .map(([, amount]) => amount).reverse(),
  };
}

export function streakSuite(test) {
  test("a day's first run that earns a coin keeps the streak, whose reward grows", async (backend) => {
    const { play, paid, streakOf } = await scene(backend), player = await backend.guest();
    await play(player, 4);
    assert.deepEqual(await streakOf(player), {
      days: 0,
      kept: false,
      reward: FIRST,
      nextReward: SECOND,
    });
    await play(player, 2);
    await play(player, 1);
    await storeRuns(backend, player, [paying(0)]);
    const rewards = { reward: THIRD, nextReward: FOURTH };
    assert.deepEqual(await streakOf(player), { days: 2, kept: false, ...rewards });

    await play(player, 0);
    await play(player, 0);
    assert.deepEqual(await streakOf(player), { days: 3, kept: true, ...rewards });
    assert.deepEqual(await paid(player), [FIRST, FIRST, SECOND, THIRD]);
    const receipts = await receiptsOf(backend, player);
    assert.deepEqual(receipts.map(({ streak }) => streak), [FIRST, SECOND, 0, THIRD, 0]);
    const { progress } = (await backend.call("GET /me/export", player)).body;
    assert.deepEqual(progress.streak[0], { day: utcDay(Date.now()), days: 3 });
  });

  test("a streak pays the same in whatever order its days are reported", async (backend) => {
    const { play, paid, streakOf } = await scene(backend);
    for (
      const batches of [[[0], [1], [2], [3]], [[3], [1], [0], [2]], [[0, 2, 3, 1, 0]], [[1], [
        0,
        3,
        2,
      ]]]
    ) {
      const player = await backend.guest();
      for (const batch of batches) await play(player, ...batch);
      assert.deepEqual(await paid(player), [FIRST, SECOND, THIRD, FOURTH]);
      assert.equal((await streakOf(player)).days, 4);
      const receipts = await receiptsOf(backend, player);
      const told = receipts.reduce((sum, { streak }) => sum + streak, 0);
      assert.equal(told, FIRST + SECOND + THIRD + FOURTH);
    }
  });

  test("a streak outlasts the days that are kept, at its highest reward", async (backend) => {
    const { play, paid, streakOf } = await scene(backend), player = await backend.guest();
    await play(player, ...Array.from({ length: 39 }, (_, days) => days + 1));
    await prune(backend);
    await play(player, 0);
    assert.equal((await streakOf(player)).days, 40);
    assert.deepEqual((await paid(player)).slice(-2), Array(2).fill(STREAK_REWARDS.at(-1)));
  });

  test("a second fold keeps the better reward for a day", async (backend) => {
    const { play } = await scene(backend);
    const [account, first, second] = await Promise.all([1, 2, 3].map(backend.guest));
    await play(account, 0);
    await play(first, 0);
    await play(second, 2, 1, 0);
    for (const guest of [first, second]) await fold(backend, guest, account);
    assert.equal((await backend.me(account)).coins, 5 + FIRST + SECOND + THIRD);
  });

  test("a fold joins two streaks, and pays each day as if one player had kept it", async (backend) => {
    const { play, streakOf } = await scene(backend);
    const [guest, account] = [await backend.guest(), await backend.guest()];
    await play(account, 3, 1, 0);
    await play(guest, 2, 1);
    await fold(backend, guest, account);
    await play(guest, 0);
    assert.equal((await streakOf(account)).days, 4);
    await ledgerOf(backend, account);
    assert.equal((await backend.me(account)).coins, 6 + FIRST + SECOND + THIRD + FOURTH);
  });
}
