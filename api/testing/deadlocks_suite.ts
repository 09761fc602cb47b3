// On PostgreSQL, where sessions overlap.
import assert from "node:assert/strict";
import { until } from "../../tools/testing/until.ts";
import { arenaStatus, runRecord, storeRuns } from "./backend.ts";
import { identityClient, outcomeOf } from "./identity_client.ts";
import { BAN, named, openConsole, reportName } from "./moderation/client.ts";

const TALLIES = "select private.lock_tallies()";
const REPORTS = "select from name_reports for update";
const NAMES = "select from nicknames for update";

/**
 * Starts each action while `statement` holds its locks, and lets go once all wait or have ended.
 * That stops them halfway, where two that lock in different orders deadlock.
 */
export async function collide({ stack, sql }, statement, actions) {
  const started = [];
  let ended = 0;
  await stack.owner.begin(async (holder) => {
    await holder.unsafe(statement);
    for (const action of actions) {
      started.push(action().finally(() => ended++));
      await until(async () => {
        const waiting = await sql(`select from pg_stat_activity
          where datname = current_database() and wait_event_type = 'Lock'`);
        return waiting.length + ended >= started.length;
      });
    }
  });
  return await Promise.all(started);
}

/** Two guests on the boards who have reported each other, and all that can befall either. */
async function feud(backend, desk, accounts, round) {
  const players = [await named(backend, `Ann ${round}`), await named(backend, `Bob ${round}`)];
  await identityClient(backend).rename(players[0], `Amy ${round}`);
  await reportName(backend, players[0], `Bob ${round}`);
  await reportName(backend, players[1], `Ann ${round}`);
  const rows = [await desk.row(`Ann ${round}`), await desk.row(`Bob ${round}`)];
  for (const player of players) await storeRuns(backend, player, [{}]);
  return players.map((player, side) => ({
    delete: () => backend.call("DELETE /me", player),
    fold: () => identityClient(backend).attach(accounts[side], player),
    report: () => reportName(backend, player, `${side ? "Amy" : "Bob"} ${round}`),
    ban() {
      const body = { ...BAN, rows: rows.map(({ id, version }) => ({ id, version })) };
      return backend.call("POST /moderation/decisions", { token: desk.token, body });
    },
    batch() {
      const arena = arenaStatus(), records = players.map(({ id }, at) => runRecord(id, at + 1));
      return backend.report(arena, { boot: arena.boot, records });
    },
  }));
}

export function deadlocksSuite(test) {
  for (const first of ["delete", "fold"]) {
    for (const second of ["delete", "fold", "report", "ban", "batch"]) {
      test(`a ${first} and a rival's ${second} never deadlock`, async (backend) => {
        const { signUp, attach } = identityClient(backend), desk = await openConsole(backend);
        const accounts = [await signUp(), await signUp()];
        let round = 0;
        for (const statement of [TALLIES, REPORTS, NAMES]) {
          for (const order of ["slice", "toReversed"]) {
            // A fold passes a ban on, so each round has new players behind the accounts.
            await backend.sql("delete from players");
            for (const account of accounts) await attach(account);
            const [ann, bob] = await feud(backend, desk, accounts, ++round);
            const answers = await collide(backend, statement, [ann[first], bob[second]][order]());
            assert.deepEqual(answers.map(outcomeOf), ["200", "200"], `${statement}, ${order}`);
            const miscounted = await backend.sql(`select name from nicknames where reporters <>
              (select count(*) from name_reports where name_id = id and settled_by is null)`);
            assert.deepEqual([...miscounted], []);
          }
        }
      });
    }
  }

  test("two accounts that reported each other are deleted at once", async (backend) => {
    const { signUp, attach } = identityClient(backend), accounts = [await signUp(), await signUp()];
    await attach(accounts[0], await named(backend, "Ann"));
    await attach(accounts[1], await named(backend, "Bob"));
    await reportName(backend, accounts[0], "Bob");
    await reportName(backend, accounts[1], "Ann");
    const deletions = accounts.map((account) => () => backend.call("DELETE /me", account));
    assert.deepEqual((await collide(backend, REPORTS, deletions)).map(outcomeOf), ["200", "200"]);
  });

  test("pruning leaves the closed run of a player who is locked, and waits for nobody", async (backend) => {
    const player = await backend.guest(), arena = arenaStatus();
    // With the first record missing, the run's row stays after its result.
    await backend.report(arena, { boot: arena.boot, records: [runRecord(player.id, 2)] });
    await backend.sql("update open_runs set heard_at = now() - interval '2 hours'");
    const leftAfterPruning = async () => {
      await backend.sql("update chores set due_at = now()");
      await backend.stack.owner.unsafe("set local lock_timeout = '5 s'; select prune()");
      return (await backend.sql("select from open_runs")).length;
    };
    await backend.stack.owner.begin(async (deletion) => {
      await deletion`select from players, open_runs for update`;
      assert.equal(await leftAfterPruning(), 1);
    });
    assert.equal(await leftAfterPruning(), 0);
  });
}
