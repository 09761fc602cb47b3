import assert from "node:assert/strict";
import { PRIZES, unpackSkin } from "../../protocol/economy/items.ts";
import { DAY_MS, utcDay } from "../../protocol/economy/quests.ts";
import { fold, prune, storeRuns } from "./backend.ts";
import { ledgerOf, verdict } from "./shop_suite.ts";
import { advanceClock } from "./time_travel.ts";

const [GOLD, SILVER, BRONZE] = PRIZES.map(({ id }) => id);
const WEEK_MS = 7 * DAY_MS, A_MONDAY_MS = 4 * DAY_MS;

/** The start of a week. The week before last is over at any time of any day. */
const mondayMs = (weeksAgo) =>
  Date.now() - (Date.now() - A_MONDAY_MS) % WEEK_MS - weeksAgo * WEEK_MS;

/** A new player for each score, who made it in that week. */
export async function playWeek(backend, scores, { weeksAgo = 2, mode = "grow" } = {}) {
  const players = [];
  for (const score of scores) {
    players.push(await backend.guest());
    await storeRuns(backend, players.at(-1), [{ mode, score, endedAtMs: mondayMs(weeksAgo) }]);
  }
  return players;
}

export const winsOf = ({ me }, players) =>
  Promise.all(players.map(async (each) => (await me(each)).prizes.map(({ item }) => item).join()));

export function prizesSuite(test) {
  test("the first three of each mode's past week win, once, and the board goes", async (backend) => {
    const growers = await playWeek(backend, [300, 500, 300, 400]);
    const mergers = await playWeek(backend, [64], { mode: "merge" });
    const current = await playWeek(backend, [900], { weeksAgo: 0 });
    await prune(backend);
    const late = await playWeek(backend, [900]);
    await prune(backend);
    assert.deepEqual(
      await winsOf(backend, [...growers, ...mergers, ...current, ...late]),
      [BRONZE, GOLD, "", SILVER, GOLD, "", ""],
    );
    assert.deepEqual(await backend.sql("select count(*) from board_runs where board > 'week'"), [
      { count: 1 },
    ]);
    const wins = [{ item: GOLD, mode: "merge", place: 1, week: utcDay(mondayMs(2)) }];
    assert.deepEqual((await backend.me(mergers[0])).prizes, wins);
    assert.deepEqual((await backend.call("GET /me/export", mergers[0])).body.progress.prizes, wins);
  });

  test("a lone report for a week that nobody played wins nothing once it is past", async (backend) => {
    await prune(backend);
    const late = await playWeek(backend, [900], { weeksAgo: 57 });
    await prune(backend);
    assert.deepEqual(await winsOf(backend, late), [""]);
  });

  test("a banned player and a struck run win nothing, and the others move up", async (backend) => {
    const players = await playWeek(backend, [900, 800, 700, 600, 500]);
    const ban =
      "update players set banned_until = now() + $2::text::interval, ban_reason = 'cheating' where id = $1";
    await backend.sql(ban, [players[0].id, "1 day"]);
    await backend.sql(ban, [players[1].id, "-1 day"]);
    await backend.sql("select private.strike_runs(0, $1, null)", [players[2].id]);
    await prune(backend);
    assert.deepEqual(await winsOf(backend, players), ["", GOLD, "", SILVER, BRONZE]);
  });

  test("after a long stop, every week waits for the outboxes and is then judged", async (backend) => {
    const lastOpen = `week/${utcDay(mondayMs(9))}/`;
    await backend.sql("update chores set judged_before = $1", [lastOpen]);
    const early = [
      ...await playWeek(backend, [100], { weeksAgo: 9 }),
      ...await playWeek(backend, [100]),
    ];
    await advanceClock(backend, 3600);
    try {
      const late = await playWeek(backend, [200]);
      assert.deepEqual(await winsOf(backend, early), ["", ""]);
      await advanceClock(backend, 301);
      await prune(backend);
      assert.deepEqual(await winsOf(backend, [...early, ...late]), [GOLD, SILVER, GOLD]);
    } finally {
      await backend.sql("update chores set clock_trusted_from = default");
    }
  });

  test("a prize can be worn but not bought, and a fold refunds nothing for it", async (backend) => {
    const [account] = await playWeek(backend, [0], { weeksAgo: 3 });
    const [guest] = await playWeek(backend, [0]);
    assert.equal(verdict(await backend.equip(account, "face", GOLD)), "403 item_not_owned");
    assert.equal(verdict(await backend.buy(account, GOLD)), "400 invalid_request");
    await storeRuns(backend, account, [{ score: 0, mode: "merge", endedAtMs: mondayMs(3) }]);
    await prune(backend);
    const coins = (await backend.me(account)).coins + (await backend.me(guest)).coins;
    await fold(backend, guest, account);
    assert.deepEqual(await winsOf(backend, [account]), [[GOLD, GOLD, GOLD].join()]);
    assert.equal((await backend.me(account)).coins, coins);
    assert.ok((await ledgerOf(backend, account)).every(([kind]) => kind !== GOLD));

    assert.equal(unpackSkin((await backend.equip(account, "face", GOLD)).body.skin).face, GOLD);
    const { items, prizes } = (await backend.call("GET /shop", account)).body;
    assert.ok(items.every(({ price, owned }) => price > 0 && !owned));
    assert.deepEqual(prizes.map(({ id, owned, equipped }) => [id, owned, equipped]), [
      [GOLD, true, true],
      [SILVER, false, false],
      [BRONZE, false, false],
    ]);
    assert.equal((await backend.call("DELETE /me", account)).status, 200);
  });
}
