import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "../../arena/report/testing/temp_dir.ts";
import { PROTOCOL_VERSION } from "../../protocol/version.ts";
import { MIGRATIONS_DIR } from "../../supabase/local/lite.ts";
import { openStack } from "../../supabase/local/stack.ts";
import { connectPostgresStack } from "../../tools/postgres/stack.ts";
import { arenaStatus, openBackend, storeRuns } from "./backend.ts";
import { closeBeforeMidnight } from "./checkpoints_suite.ts";
import { identityClient } from "./identity_client.ts";
import { progressOf } from "./quests_suite.ts";

/** The migrations of the first release, which must never change. */
const RELEASED = {
  count: 19,
  sha256: "b218af1b14a28eda20c0d5a10f4ee5d739349ab41df5193f3eea66ecb3db2c41",
};

function copyReleased(dir) {
  const hash = createHash("sha256");
  for (const file of readdirSync(MIGRATIONS_DIR).sort().slice(0, RELEASED.count)) {
    hash.update(readFileSync(join(MIGRATIONS_DIR, file)));
    cpSync(join(MIGRATIONS_DIR, file), join(dir, file));
  }
  assert.equal(hash.digest("hex"), RELEASED.sha256);
}

/** Every row of the game's tables. Given an earlier dump, only the columns that it had. */
async function dump({ sql }, earlier?) {
  const tables = earlier ?? await sql(`
    select table_name::text as name, string_agg(quote_ident(column_name), ',') as columns
    from information_schema.columns where table_schema = 'public' group by 1`);
  return Promise.all(tables.map(async ({ name, columns }) => ({
    name,
    columns,
    rows: await sql(`select (${columns})::text as line from public.${name} order by 1`),
  })));
}

export function upgradeSuite(test, serverUrl?) {
  test("a database of the first release opens whole, and its runs go on", async (shared) => {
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
    let before, profile, run, account;
    try {
      run = await closeBeforeMidnight(old);
      assert.equal((await old.claim(run.player, "first_blood")).status, 200);
      assert.equal((await old.buy(run.player, "watermelon")).status, 200);
      const { signUp, attach, rename } = identityClient(old);
      await attach(account = await signUp(), await old.guest());
      await rename(account, "Old Timer");
      await storeRuns(old, run.player, [{ mode: "merge" }]);
      await old.report(arenaStatus());
      await old.sql(
        "select admit_player($1, 'grow', $2, null, '{}', null, 9, 9)",
        [run.player.id, PROTOCOL_VERSION],
      );
      [before, profile] = [await dump(old), await old.me(account)];
    } finally {
      await old.close();
    }
    for (const table of ["players", "nicknames", "open_runs", "player_items", "seats"]) {
      assert.notDeepEqual(before.find(({ name }) => name === table).rows, [], table);
    }

    const backend = await open();
    cleanUp.defer(backend.close);
    assert.deepEqual(await dump(backend, before), before);
    assert.deepEqual(await backend.me(account), profile);
    await run.finishAfterMidnight(backend);
    assert.deepEqual(await progressOf(backend, run.player), [0, 0, 0]);
    const { runs, bestScore } = (await backend.me(run.player)).stats.grow;
    assert.deepEqual([runs, bestScore], [1, 900]);
    await backend.report(arenaStatus());
    assert.equal((await backend.play(run.player)).status, 200);
  });
}
