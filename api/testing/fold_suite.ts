import assert from "node:assert/strict";
import { AttachResponse } from "../../protocol/http/identity.ts";
import { fold, storeRuns } from "./backend.ts";
import { paying, progressOf, setHuntingDay } from "./days.ts";
import { identityClient } from "./identity_client.ts";
import { ledgerOf } from "./shop_suite.ts";
import { advanceClock, HOUR_S } from "./time_travel.ts";

export function foldSuite(test) {
  test("a fold loses nothing, and leaves nothing to be paid twice", async (backend) => {
    const [guest, account] = [await backend.guest(), await backend.guest()];
    const today = await setHuntingDay(backend), best = paying(200, 3);
    const runs = (last) =>
      [...Array(14).fill(paying(0)), last].map((run) => ({ ...today, ...run }));
    await storeRuns(backend, account, runs(paying(70, 3)));
    await storeRuns(backend, guest, runs(best));
    await backend.buy(account, "watermelon");
    await backend.buy(guest, "watermelon");
    await backend.buy(guest, "shades");

    await fold(backend, guest, account);
    assert.deepEqual(
      await ledgerOf(backend, account),
      [["quests", 150], ["play", 270], ["shades", -100], ["watermelon", -30]],
    );
    assert.deepEqual(await progressOf(backend, account), ["paid", "paid", 6]);
    const { stats, recentRuns } = await backend.me(account);
    assert.deepEqual(stats.grow, { bestScore: best.score, runs: 30, kills: 6, playedMs: 150_000 });
    assert.deepEqual([recentRuns.length, recentRuns[0].score], [20, best.score]);
    for (const [period, count] of Object.entries({ all: 30, day: 1, week: 1 })) {
      const { total, runs } = await backend.board(`&period=${period}`, account.token);
      const mine = runs.filter(({ mine }) => mine);
      assert.deepEqual([total, mine.length, mine[0].score], [count, count, best.score]);
    }

    const { progress } = (await backend.call("GET /me/export", account)).body;
    assert.deepEqual(
      [progress.coins, progress.items, progress.boardRuns.length, progress.quests.length],
      [290, ["watermelon", "shades"], 32, 1],
    );
  });

  test("finishing one quest as guest after guest does not keep paying", async (backend) => {
    const account = await backend.guest();
    const today = await setHuntingDay(backend, { goals: [2, 99, 99] }), rewards = [];
    for (let guests = 0; guests < 4; guests++) {
      const guest = await backend.guest();
      await storeRuns(backend, guest, [{ ...today, ...paying(10, 2) }]);
      await fold(backend, guest, account);
      const { quests, withheld = 0 } = Object.fromEntries(await ledgerOf(backend, account));
      rewards.push(quests + withheld);
    }
    assert.deepEqual(rewards, [40, 40, 40, 40]);
  });

  test("a login says what became of the guest's coins, and says it again", async (backend) => {
    const { signUp, attach } = identityClient(backend);
    const account = await signUp(), today = await setHuntingDay(backend);
    /** A guest who has earned so many coins by playing, and a reward of 40. */
    async function hunter(coins, item?) {
      const guest = await backend.guest();
      await storeRuns(backend, guest, [{ ...today, ...paying(coins, 2) }]);
      if (item) assert.equal((await backend.buy(guest, item)).status, 200);
      return guest;
    }
    async function logIn(guest) {
      const { body } = await attach(account, guest);
      assert.deepEqual((await attach(account, guest)).body, AttachResponse.parse(body));
      const { joined, withheld, refunded, reclaimed, earned } = body.coins;
      return [joined, withheld, refunded, reclaimed, earned, (await backend.me(account)).coins];
    }

    await attach(account, await hunter(206, "watermelon"));
    // The first guest of a day keeps its reward. The second brings the sixth kill.
    assert.deepEqual(await logIn(await hunter(29)), [69, 0, 0, 0, 0, 285]);
    assert.deepEqual(await logIn(await hunter(126)), [126, 40, 0, 0, 70, 481]);
    assert.deepEqual(await logIn(await hunter(6, "watermelon")), [0, 16, 30, 24, 0, 487]);
    assert.deepEqual(
      Object.fromEntries(await ledgerOf(backend, account)),
      { play: 367, quests: 230, withheld: -80, watermelon: -30 },
    );
    await advanceClock(backend, 32 * 24 * HOUR_S);
    assert.equal(Object.fromEntries(await ledgerOf(backend, account)).earlier, -80);
  });

  test("guests do not take an account past the day's limit, even by shopping", async (backend) => {
    const account = await backend.guest();
    const today = await setHuntingDay(backend, { play_coins_max: 150 });
    async function foldEarner(coins, item?) {
      const guest = await backend.guest();
      await storeRuns(backend, guest, [{ ...today, ...paying(coins) }]);
      if (item) assert.equal((await backend.buy(guest, item)).status, 200);
      await fold(backend, guest, account);
      await ledgerOf(backend, account);
      const shop = (await backend.call("GET /shop", account)).body;
      return [shop.coins, ...shop.items.filter(({ owned }) => owned).map(({ id }) => id)];
    }
    assert.deepEqual(await foldEarner(90), [90]);
    assert.deepEqual(await foldEarner(90), [150]);
    assert.deepEqual(await foldEarner(150, "shades"), [50, "shades"]);
    assert.deepEqual(await foldEarner(150, "bee"), [50, "shades"]);
    await storeRuns(backend, account, [{ ...today, ...paying(10) }]);
    const { coins, today: { playCoins } } = await backend.me(account);
    assert.deepEqual([coins, playCoins], [50, { earned: 150, limit: 150 }]);
  });

  test("nor can guest after guest shop with the same rewards", async (backend) => {
    const account = await backend.guest();
    const today = await setHuntingDay(backend, { goals: [2, 99, 99], streak_rewards: [60] });
    await storeRuns(backend, account, [{ ...today, ...paying(30, 2) }]);
    for (const item of ["shades", "watermelon"]) await backend.buy(account, item);
    await fold(backend, await backend.guest(), account);

    const guest = await backend.guest();
    await storeRuns(backend, guest, [{ ...today, ...paying(50, 2) }]);
    assert.equal((await backend.buy(guest, "bee")).status, 200);
    await fold(backend, guest, account);
    await ledgerOf(backend, account);
    const { coins, items } = (await backend.call("GET /me/export", account)).body.progress;
    assert.deepEqual([coins, items], [50, ["shades", "watermelon"]]);
  });

  test("a deleted player leaves the boards, and the ranks close up", async (backend) => {
    const [ann, bob] = [await backend.guest(), await backend.guest()];
    await storeRuns(backend, ann, [{ score: 900 }, { score: 800 }]);
    await storeRuns(backend, bob, [{ score: 800 }]);
    await backend.buy(ann, "watermelon");
    await backend.call("DELETE /me", ann);
    const { rank, total } = (await backend.call("GET /leaderboard/me?mode=grow", bob)).body;
    assert.deepEqual([rank, total], [1, 1]);
  });
}
