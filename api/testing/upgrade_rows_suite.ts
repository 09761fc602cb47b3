// What the quests, the limits, the pruning and the search make of rows that the released schema stored.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "../../arena/report/testing/temp_dir.ts";
import { DAY_MS, utcDay } from "../../protocol/economy/quests.ts";
import { MIGRATIONS_DIR } from "../../supabase/local/lite.ts";
import { openStack } from "../../supabase/local/stack.ts";
import { openPostgresStack } from "../../tools/postgres/stack.ts";
import { arenaStatus, fold, openBackend, prune, storeRuns } from "./backend.ts";
import { paying, progressOf } from "./days.ts";
import { identityClient, outcomeOf } from "./identity_client.ts";
import { assertWait, drainGuests, renameWait, useUpRenames, waitOf } from "./limits_suite.ts";
import { named } from "./moderation/client.ts";
import {
  asReleased,
  releasedGoal,
  releasedHuntingDayMs,
  releasedQuestsAt,
} from "./released_api.ts";
import { enter, namesFound, search } from "./search_suite.ts";
import { ledgerOf } from "./shop_suite.ts";
import { HOUR_S } from "./time_travel.ts";

const RELEASED_COUNT = 21;

/** A backend on the released schema, whose API calls it as that release did until told otherwise. */
export async function openReleased(serverUrl) {
  using dir = tempDir();
  const later = readdirSync(MIGRATIONS_DIR).sort();
  for (const file of later.splice(0, RELEASED_COUNT)) {
    cpSync(join(MIGRATIONS_DIR, file), join(dir.path, file));
  }
  const backend = await openBackend({ COIL_GUESTS_PER_ADDRESS_HOUR: "3" }, (options) => {
    const released = { ...options, migrationsDir: dir.path };
    return serverUrl ? openPostgresStack(serverUrl, released) : openStack(released);
  });
  backend.rpcs.rewrite = asReleased;
  return {
    ...backend,
    async upgrade() {
      for (const file of later) {
        const sql = readFileSync(join(MIGRATIONS_DIR, file), "utf8");
        await backend.stack.withDatabase((database) => database.exec(sql));
      }
    },
    [Symbol.asyncDispose]: backend.close,
  };
}

export function upgradeRowsSuite(test, serverUrl?) {
  test("an upgrade pays the quests that waited, and its day keeps its quests", async () => {
    await using backend = await openReleased(serverUrl);
    const [idle, waiting, halfway] = await Promise.all([1, 2, 3].map(backend.guest));
    const dayMs = backend.clock.nowMs = releasedHuntingDayMs();
    const hunt = (player, kills, endedAtMs = dayMs) =>
      storeRuns(backend, player, [{ score: 0, kills, endedAtMs }]);
    // The REST server has not seen the migrations, and so knows only the old `read_profile`.
    const me = async (player) => (await backend.call("GET /shop", player)).body;
    const rewardsOf = async (player) =>
      (await ledgerOf({ ...backend, me }, player)).filter(([kind]) => kind === "quests").map((
        [, sum],
      ) => sum);
    await hunt(waiting, 6);
    await backend.sql("select claim_quest($1, $2, 1, 2, 40)", [waiting.id, utcDay(dayMs)]);
    await hunt(halfway, 1);
    // Each quest of each of 35 days is one short for one player, and just done for another.
    const [short, done] = await Promise.all([1, 2].map(backend.guest));
    for (let days = 1; days <= 35; days++) {
      const timeMs = Date.now() - days * DAY_MS, goals = releasedQuestsAt(timeMs).map(releasedGoal);
      await backend.sql(
        `insert into player_days (player, day, quest_progress)
        values ($1, $3, $4::text::integer[]), ($2, $3, $5::text::integer[])`,
        [short.id, done.id, utcDay(timeMs), `{${goals.map((goal) => goal - 1)}}`, `{${goals}}`],
      );
    }

    await backend.upgrade();
    assert.deepEqual(
      await Promise.all([idle, waiting, halfway, short, done].map(rewardsOf)),
      [[], [110], [], [], Array(35).fill(210)],
    );
    // The released API reports once more, and once on a day that nobody has begun.
    await hunt(halfway, 1);
    backend.clock.nowMs += 210 * DAY_MS;
    await hunt(idle, 2, backend.clock.nowMs);
    backend.rpcs.rewrite = null;
    assert.deepEqual(await progressOf(backend, idle), ["paid", 2, 0]);

    backend.clock.nowMs = dayMs;
    assert.deepEqual(await progressOf(backend, halfway), ["paid", 2, 0]);
    await hunt(halfway, 4);
    await hunt(waiting, 6);
    assert.deepEqual(await Promise.all([waiting, halfway].map(rewardsOf)), [[110], [110]]);
    const { quests } = (await backend.call("GET /quests", halfway)).body;
    assert.deepEqual(quests.map(({ id }) => id), releasedQuestsAt(dayMs));
  });

  test("a login takes nothing that was earned or bought before the upgrade", async () => {
    await using backend = await openReleased(serverUrl);
    const [guest, account, shopper, spent] = await Promise.all([1, 2, 3, 4].map(backend.guest));
    const earn = (player, coins, days = 0) =>
      storeRuns(backend, player, [{ ...paying(coins), endedAtMs: Date.now() - days * DAY_MS }]);
    for (const player of [guest, account]) {
      for (const days of [0, 0, 1, 1, 31, 31]) await earn(player, 1000, days);
    }
    await earn(shopper, 30);
    await backend.buy(shopper, "watermelon");
    await backend.sql("update player_days set quest_progress = default");
    await prune(backend);
    await backend.upgrade();

    const holdingsOf = async (player) => {
      const { coins, items } = (await backend.call("GET /shop", player)).body;
      return [coins, ...items.filter(({ owned }) => owned).map(({ id }) => id)];
    };
    await fold(backend, guest, account);
    assert.deepEqual(await holdingsOf(account), [12_000]);

    // Both have spent the same day's streak reward, which only a purchase could cover.
    for (const player of [shopper, spent]) await earn(player, 1);
    await backend.sql("update players set coins = 0");
    await fold(backend, shopper, spent);
    assert.deepEqual(await holdingsOf(spent), [0, "watermelon"]);
  });

  test("an upgrade keeps the counts of limits, frees the pruning and indexes names", async () => {
    await using backend = await openReleased(serverUrl);
    const { rename } = identityClient(backend);

    await enter(backend, ["José", "Йосип", "Jose"]);
    const [spent, once] = [await backend.guest(), await named(backend, "Noodle")];
    const idle = await backend.guest();
    await useUpRenames(backend, spent);
    assertWait((await drainGuests(backend)).wait, HOUR_S);
    await backend.sql("update players set expires_at = now() where id = $1", [idle.id]);
    await backend.sql("update chores set due_at = now() + interval '25 hours'");
    assert.deepEqual(await namesFound(backend, "jose"), ["Jose"]);

    await backend.upgrade();

    const { made, wait } = await drainGuests(backend);
    assert.equal(made, 0);
    assertWait(wait, HOUR_S / 3);
    assertWait(await renameWait(backend, spent), 24 * HOUR_S / 5);
    assertWait(waitOf(await rename(spent, "Another")), 24 * HOUR_S / 5);
    assert.equal(await renameWait(backend, once), null);
    const outcomes = [];
    for (const letter of "ABCDE") outcomes.push(outcomeOf(await rename(once, `Noodle ${letter}`)));
    assert.deepEqual(outcomes, ["200", "200", "200", "200", "429 rate_limited"]);

    await backend.report(arenaStatus());
    assert.equal((await backend.me(idle)).error.code, "token_invalid");

    for (const period of ["all", "day", "week"]) {
      const runs = await search(backend, "jose", period);
      assert.deepEqual(runs.map(({ rank, nickname }) => [rank, nickname]), [
        [1, "José"],
        [3, "Jose"],
      ]);
      assert.deepEqual(await namesFound(backend, "йо", period), ["Йосип"]);
    }
    assert.equal((await backend.board("&from=6")).runs[0].nickname, "Jose");
  });
}
