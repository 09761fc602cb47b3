import assert from "node:assert/strict";
import { DAY_MS, questsAt } from "../../protocol/economy/quests.ts";
import { QuestsResponse } from "../../protocol/http/economy.ts";
import { storeRuns } from "./backend.ts";
import { ledgerOf, verdict } from "./shop_suite.ts";

/** Sets the API's clock to a coming day whose quests are 2 kills, 6 kills and a score of 400. */
export function setHuntingDay({ clock }) {
  clock.nowMs = Math.ceil(Date.now() / DAY_MS) * DAY_MS;
  while (questsAt(clock.nowMs).map(({ id }) => id).join() !== "first_blood,hunter,giant") {
    clock.nowMs += DAY_MS;
  }
  return { endedAtMs: clock.nowMs };
}

export async function progressOf({ call }, player) {
  const { quests } = QuestsResponse.parse((await call("GET /quests", player)).body);
  return quests.map(({ progress, claimed }) => claimed ? "claimed" : progress);
}

export function questsSuite(test) {
  test("a quest's reward is paid when it is finished, and once", async (backend) => {
    const player = await backend.guest(), today = setHuntingDay(backend);
    assert.equal(verdict(await backend.claim(player, "first_blood")), "409 quest_unfinished");
    await storeRuns(backend, player, [{ ...today, score: 30, kills: 1 }]);
    await storeRuns(backend, player, [{ ...today, score: 30, kills: 2 }]);
    assert.deepEqual(await progressOf(backend, player), [2, 3, 0]);

    assert.deepEqual((await backend.claim(player, "first_blood")).body, { reward: 40, coins: 49 });
    assert.equal(verdict(await backend.claim(player, "first_blood")), "409 quest_claimed");
    assert.equal(verdict(await backend.claim(player, "hunter")), "409 quest_unfinished");
    await storeRuns(backend, player, [{ ...today, score: 400, kills: 0 }]);
    assert.deepEqual(await progressOf(backend, player), ["claimed", 3, 1]);
    assert.deepEqual(await ledgerOf(backend, player), [["quests", 40], ["play", 46]]);
  });

  test("quests reset at 00:00 UTC, and a late record counts for its own day", async (backend) => {
    const player = await backend.guest(), today = setHuntingDay(backend);
    backend.clock.nowMs += DAY_MS - 1;
    const { resetsAt } = (await backend.call("GET /quests", player)).body;
    assert.equal(Date.parse(resetsAt), ++backend.clock.nowMs);

    await storeRuns(backend, player, [{ ...today, score: 900, kills: 9 }]);
    assert.deepEqual(await progressOf(backend, player), [0, 0, 0]);
    assert.equal(verdict(await backend.claim(player, "giant")), "409 quest_expired");
    backend.clock.nowMs -= 1;
    assert.deepEqual(await progressOf(backend, player), [2, 6, 1]);
  });
}
