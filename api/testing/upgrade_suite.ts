import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "../../arena/report/testing/temp_dir.ts";
import { utcDay } from "../../protocol/economy/quests.ts";
import { PROTOCOL_VERSION } from "../../protocol/wire/version.ts";
import { MIGRATIONS_DIR } from "../../supabase/local/lite.ts";
import { openStack } from "../../supabase/local/stack.ts";
import { connectPostgresStack } from "../../tools/postgres/stack.ts";
import { arenaStatus, openBackend, prune, storeRuns } from "./backend.ts";
import { closeBeforeMidnight } from "./checkpoints_suite.ts";
import { fixTerms, HUNTING, paying, progressOf } from "./days.ts";
import { identityClient } from "./identity_client.ts";
import { BAN, named, reportName } from "./moderation/client.ts";
import { record, statusesOf } from "./recordings/client.ts";
import { asReleased, releasedHuntingDayMs } from "./released_api.ts";
import { checkReleasedNames, storeReleasedNames } from "./released_names.ts";
import { roomClient } from "./room_client.ts";
import { ledgerOf } from "./shop_suite.ts";
import { advanceClock, HOUR_S } from "./time_travel.ts";

/** The migrations that have been released, which must never change. */
const RELEASED = {
  count: 21,
  sha256: "ca7822d0eea29fd6d6e2538bc7eae1effe0d742286cf17e9320d88f4ad607ac6",
};

/** The upgrade starts from the first release, which had this many. */
const FIRST_RELEASE_COUNT = 21;

const firstMigrations = (count) => readdirSync(MIGRATIONS_DIR).sort().slice(0, count);

function copyReleased(dir) {
  for (const file of firstMigrations(FIRST_RELEASE_COUNT)) {
    cpSync(join(MIGRATIONS_DIR, file), join(dir, file));
  }
}

/** Every row of the game's tables. Given an earlier dump, only the columns that it had. */
async function dump({ sql }, earlier?) {
  // `next_rename_at` has moved to `rate_limits`, and `quests_spent` was only about runs under way.
  // A name's `weight` is computed, and now counts a player's report for more.
  const tables = earlier ?? await sql(`
    select table_name::text as name, string_agg(quote_ident(column_name), ',') as columns
    from information_schema.columns
    where table_schema = 'public' and column_name not in ('next_rename_at', 'quests_spent', 'weight')
    group by 1`);
  return Promise.all(tables.map(async ({ name, columns }) => ({
    name,
    columns,
    rows: await sql(`select (${columns})::text as line from public.${name} order by 1`),
  })));
}

/**
 * Puts rows in the released schema. Where today's API calls a function differently, this calls it
 * as the released API did.
 */
async function fill(old) {
  old.rpcs.rewrite = asReleased;
  const { sql } = old, dayMs = releasedHuntingDayMs();
  const run = await closeBeforeMidnight(old, dayMs, 2);
  await sql("select claim_quest($1, $2, 1, 2, 40)", [run.player.id, utcDay(dayMs)]);
  assert.equal((await old.buy(run.player, "watermelon")).status, 200);
  await storeRuns(old, run.player, [{ mode: "merge", score: 20, kills: 0 }]);

  const account = await identityClient(old).signUp(), folded = await old.guest();
  await storeRuns(old, folded, [paying(1)]);
  for (const { id } of [await named(old, "Old Timer"), folded]) {
    await sql("select attach_account($1, $2, 'Unused', 0)", [account.id, id]);
  }
  const outlaw = await named(old, "Outlaw");
  await storeRuns(old, outlaw, [paying(0)]);
  await reportName(old, run.player, "Outlaw");
  await sql("insert into moderators values ($1)", [account.id]);
  const [row] = await sql("select id from nicknames where name = 'Outlaw'");
  for (const decision of [BAN, { action: "strike", reason: "cheating" }]) {
    const json = JSON.stringify({ ...decision, rows: [{ ...row, version: 1e6 }] });
    await sql("select decide($1, $2::text::jsonb)", [account.id, json]);
  }
  await sql("select add_list_entry($1, 'hold', 'noodle', 'word', null, 0)", [account.id]);
  const owners = await storeReleasedNames(old, account);
  const gone = await named(old, "Long Gone");
  const [{ cursor }] = await sql("select private.last_change() as cursor");
  await sql("select delete_player($1)", [gone.id]);

  await old.report(arenaStatus());
  await sql(
    "select admit_player($1, 'grow', $2, null, '{}', null, 9, 9)",
    [run.player.id, PROTOCOL_VERSION],
  );
  const [{ profile }] = await sql("select read_profile($1) as profile", [account.id]);
  return { run, account, folded, profile, cursor, owners };
}

export function upgradeSuite(test, serverUrl?) {
  test("no released migration has been edited", () => {
    const hash = createHash("sha256");
    for (const file of firstMigrations(RELEASED.count)) {
      hash.update(readFileSync(join(MIGRATIONS_DIR, file)));
    }
    assert.equal(hash.digest("hex"), RELEASED.sha256);
  });

  test("a database of the released schema opens whole, and its players go on", async (shared) => {
    using dir = tempDir();
    await using cleanUp = new AsyncDisposableStack();
    const migrationsDir = join(dir.path, "migrations"), databaseDir = join(dir.path, "database");
    copyReleased(migrationsDir);
    if (serverUrl) {
      await shared.sql("create database coil_upgrade");
      cleanUp.defer(() => shared.sql("drop database coil_upgrade with (force)"));
    }
    const open = (more = {}) =>
      openBackend(
        {},
        (options) =>
          serverUrl
            ? connectPostgresStack(new URL("/coil_upgrade", serverUrl).href, {
              ...options,
              ...more,
            })
            : openStack({ ...options, ...more, databaseDir }),
      );

    const old = await open({ migrationsDir });
    const { before, run, account, folded, profile, cursor, owners } = await fill(old)
      .then(async (filled) => ({ ...filled, before: await dump(old) })).finally(old.close);
    const empty = before.filter(({ rows }) => rows.length === 0).map(({ name }) => name);
    assert.deepEqual(empty, ["evictions"]);

    const backend = await open(), { attach, check } = identityClient(backend);
    cleanUp.defer(backend.close);
    assert.deepEqual(await dump(backend, before), before);
    assert.partialDeepStrictEqual(await backend.me(account), profile);
    assert.deepEqual(await ledgerOf(backend, account), [["play", 1]]);
    assert.equal((await backend.outcome(account)).runs[0].paid, null);
    assert.partialDeepStrictEqual((await attach(account, folded)).body, {
      outcome: "unchanged",
      guestJoined: true,
    });

    await fixTerms(backend, run.midnightMs, HUNTING);
    await run.finishAfterMidnight(backend);
    assert.deepEqual(await progressOf(backend, run.player), ["paid", "paid", 9]);
    const { quests } = (await backend.outcome(run.player)).runs[0].paid;
    assert.deepEqual(quests.map(({ id }) => id), ["hunter", "giant", "first_blood", "hunter"]);
    const { runs, bestScore } = (await backend.me(run.player)).stats.grow;
    assert.deepEqual([runs, bestScore], [1, 900]);
    assert.equal((await backend.report(arenaStatus(), undefined, cursor)).body.cursor, cursor);
    assert.equal((await backend.play(run.player)).status, 200);
    const { open: openRoom, enter, watch } = roomClient(backend), room = await openRoom(account);
    assert.equal((await enter(run.player, room)).status, 200);
    assert.equal((await watch({ room })).status, 200);

    // The run that was open through the upgrade awaits a recording, and no earlier one does.
    assert.deepEqual([...await backend.sql("select score from recordings")], [{ score: 900 }]);
    const address = await record(backend, run.player, { score: 1000 });
    const [best, ...others] = (await backend.board()).runs.map(({ recording }) => recording);
    assert.deepEqual([best, others, await statusesOf(address)], [address, [null, null], [200]]);

    await checkReleasedNames(backend, owners);

    const logged = async () =>
      (await backend.sql("select from auth.audit_log_entries where payload::text ~ $1", [
        account.email,
      ])).length > 0;
    assert.equal(await logged(), true);
    await backend.call("DELETE /me", account);
    assert.equal(await logged(), false);

    await advanceClock(backend, 31 * 24 * HOUR_S);
    await prune(backend);
    const results = [(await check("Old Timer")).result, (await check("Long Gone")).result];
    assert.deepEqual(results, ["free", "taken"]);
  });
}
