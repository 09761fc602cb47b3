import assert from "node:assert/strict";
import { AttachResponse } from "../../protocol/http/identity.ts";
import { fold, storeRuns } from "./backend.ts";
import { identityClient } from "./identity_client.ts";
import { progressOf, setHuntingDay } from "./quests_suite.ts";
import { ledgerOf, paying, verdict } from "./shop_suite.ts";
import { advanceClock, HOUR_S } from "./time_travel.ts";

export function foldSuite(test) {
  test("a fold loses nothing, and leaves nothing to be paid twice", async (backend) => {
    const [guest, account] = [await backend.guest(), await backend.guest()];
    const today = setHuntingDay(backend);
    const runs = (count, score, kills) => Array(count).fill({ ...today, score, kills });
    await storeRuns(backend, account, [...runs(14, 30, 0), ...runs(1, 630, 3)]);
    await storeRuns(backend, guest, [...runs(14, 30, 0), ...runs(1, 2030, 3)]);
    await backend.claim(guest, "first_blood");
    await backend.buy(account, "watermelon");
    await backend.buy(guest, "watermelon");
    await backend.buy(guest, "shades");

    await fold(backend, guest, account);
    assert.deepEqual(
      await ledgerOf(backend, account),
      [["quests", 40], ["play", 278], ["shades", -100], ["watermelon", -30]],
    );
    assert.deepEqual(await progressOf(backend, account), ["claimed", 6, 1]);
    assert.equal(verdict(await backend.claim(account, "first_blood")), "409 quest_claimed");
    const { stats, recentRuns } = await backend.me(account);
    assert.deepEqual(stats.grow, { bestScore: 2030, runs: 30, kills: 6, playedMs: 150_000 });
    assert.deepEqual([recentRuns.length, recentRuns[0].score], [20, 2030]);
    for (const [period, count] of Object.entries({ all: 30, day: 1, week: 1 })) {
      const { total, runs } = await backend.board(`&period=${period}`, account.token);
      const mine = runs.filter(({ mine }) => mine);
      assert.deepEqual([total, mine.length, mine[0].score], [count, count, 2030]);
    }

    const { progress } = (await backend.call("GET /me/export", account)).body;
    assert.deepEqual(
      [progress.coins, progress.items, progress.boardRuns.length, progress.quests.length],
      [188, ["watermelon", "shades"], 32, 1],
    );
  });

  test("claiming one quest as guest after guest does not keep paying", async (backend) => {
    const account = await backend.guest(), today = setHuntingDay(backend);
    async function foldClaimant(quest, item?) {
      const guest = await backend.guest();
      await storeRuns(backend, guest, [{ ...today, score: 30, kills: 6 }]);
      await backend.claim(guest, quest);
      if (item) await backend.buy(guest, item);
      await fold(backend, guest, account);
      const { quests, withheld = 0 } = Object.fromEntries(await ledgerOf(backend, account));
      return quests + withheld;
    }
    const rewards = [];
    for (const quest of ["first_blood", "first_blood", "first_blood", "hunter", "hunter"]) {
      rewards.push(await foldClaimant(quest));
    }
    assert.deepEqual(rewards, [40, 40, 40, 110, 110]);

    // What is spent cannot be taken back: this guest brings 28 coins, and the account has 0.
    await backend.buy(account, "hibiscus");
    assert.equal(await foldClaimant("first_blood", "watermelon"), 122);
    assert.equal((await backend.me(account)).coins, 0);
  });

  test("a login says what became of the guest's coins, and says it again", async (backend) => {
    const { signUp, attach } = identityClient(backend);
    const account = await signUp(), today = setHuntingDay(backend);
    /** A guest who has earned 6 coins for kills, `coins` more for score, and a reward of 40. */
    async function claimant(coins, item?) {
      const guest = await backend.guest();
      await storeRuns(backend, guest, [{ ...today, ...paying(coins), kills: 2 }]);
      await backend.claim(guest, "first_blood");
      if (item) assert.equal((await backend.buy(guest, item)).status, 200);
      return guest;
    }
    async function logIn(guest) {
      const { body } = await attach(account, guest);
      assert.deepEqual((await attach(account, guest)).body, AttachResponse.parse(body));
      const { joined, withheld, refunded, reclaimed } = body.coins;
      return [joined, withheld, refunded, reclaimed, (await backend.me(account)).coins];
    }

    await attach(account, await claimant(200, "watermelon"));
    assert.deepEqual(await logIn(await claimant(23)), [69, 0, 0, 0, 285]);
    assert.deepEqual(await logIn(await claimant(120)), [126, 40, 0, 0, 411]);
    assert.deepEqual(await logIn(await claimant(0, "watermelon")), [0, 16, 30, 24, 417]);
    assert.deepEqual(
      Object.fromEntries(await ledgerOf(backend, account)),
      { play: 367, quests: 160, withheld: -80, watermelon: -30 },
    );
    await advanceClock(backend, 32 * 24 * HOUR_S);
    assert.equal(Object.fromEntries(await ledgerOf(backend, account)).earlier, -80);
  });

  test("the first guest of a day keeps a reward that the account has had too", async (backend) => {
    const [guest, account] = [await backend.guest(), await backend.guest()];
    const today = setHuntingDay(backend);
    for (const player of [guest, account]) {
      await storeRuns(backend, player, [{ ...today, score: 30, kills: 2 }]);
      await backend.claim(player, "first_blood");
    }
    await fold(backend, guest, account);
    assert.deepEqual(await ledgerOf(backend, account), [["quests", 80], ["play", 12]]);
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
