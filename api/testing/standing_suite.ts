import assert from "node:assert/strict";
import { DAY_MS, utcDay } from "../../protocol/economy/quests.ts";
import { arenaStatus, fold, runRecord, SECRETS, storeRuns } from "./backend.ts";

export function standingSuite(test) {
  test("an outcome says where each run stands today, and who is next above the best", async (backend) => {
    const [ann, bob, cat] = await Promise.all([1, 2, 3].map(backend.guest));
    const ranks = async (player) => (await backend.outcome(player)).runs.map(({ rank }) => rank);
    assert.equal((await backend.outcome(ann)).standing, null);
    await storeRuns(backend, bob, [{ score: 500 }]);
    await storeRuns(backend, cat, [{ score: 200 }]);
    await storeRuns(backend, ann, [
      { score: 900, endedAtMs: Date.now() - DAY_MS },
      ...[460, 300, 200, 50].map((score) => ({ score })),
    ]);
    assert.deepEqual((await backend.outcome(ann)).standing, {
      rank: 2,
      score: 460,
      total: 3,
      above: { nickname: bob.nickname, score: 500 },
    });
    assert.deepEqual(await ranks(ann), [3, 3, 2, 2, null]);
    assert.partialDeepStrictEqual((await backend.outcome(bob)).standing, { rank: 1, above: null });
    assert.equal((await backend.outcome(bob, "merge")).standing, null);

    await backend.sql("select private.strike_runs(0, $1, null)", [bob.id]);
    assert.deepEqual([await ranks(bob), (await backend.outcome(bob)).standing], [[null], null]);
    assert.equal((await backend.outcome(ann)).standing.rank, 1);
  });

  test("a report's reply has the outcome of each wanted run, as its player would be told it", async (backend) => {
    const [ann, bob, cat, dan] = await Promise.all([1, 2, 3, 4].map(backend.guest));
    await storeRuns(backend, ann, [{ score: 300 }]);
    await fold(backend, cat, dan);
    const players = [ann.id, bob.id, cat.id, crypto.randomUUID()], arena = arenaStatus();
    const records = players.map((id, at) => runRecord(id, at + 1, { score: 200 * (at + 1) }));
    const { body } = await backend.call("POST /arena/reports", {
      token: SECRETS.COIL_REPORT_SECRET,
      body: { arena, batch: { boot: arena.boot, records }, outcomesWanted: [1, 3, 4, 9] },
    });
    assert.deepEqual([body.acknowledged, body.outcomes.map(({ sequence }) => sequence)], [4, [1]]);
    const told = JSON.parse(body.outcomes[0].json);
    const { arena: _, runs: [run], ...rest } = await backend.outcome(ann);
    assert.deepEqual(told, { ...rest, runs: [{ ...run, endedMsAgo: told.runs[0].endedMsAgo }] });
    assert.deepEqual([run.score, told.standing.rank, told.standing.above.score], [200, 3, 400]);
  });

  test("outcomes that are found together read each board's tallies once", async (backend) => {
    const runs = [];
    for (const mode of ["grow", "merge"]) {
      for (const score of mode === "grow" ? [300, 100, 300, 200] : [50, 70]) {
        const player = await backend.guest();
        await storeRuns(backend, player, [{ mode, score: 10 }, { mode, score }]);
        runs.push({ sequence: runs.length, player: player.id, mode, score });
      }
    }
    const { found, reads } = await backend.stack.withDatabase((database) =>
      database.transaction(async (session) => {
        const value = async (...query) => (await session.query(...query)).rows[0].value;
        const readsSoFar = () =>
          value(`select (seq_scan + idx_scan)::integer as value from pg_stat_xact_user_tables
            where relname = 'board_tallies'`);
        const before = await readsSoFar();
        const found = await value(
          "select find_outcomes($1::text::jsonb, $2::text::date) as value",
          [
            JSON.stringify(runs),
            utcDay(Date.now()),
          ],
        );
        return { found, reads: await readsSoFar() - before };
      })
    );
    assert.equal(reads, 2);
    assert.deepEqual(
      Object.values(found).map(({ runs, standing }) =>
        `${runs.map(({ rank }) => rank)}, ${standing.rank} of ${standing.total}`
      ),
      ["1, 1 of 4", "4, 4 of 4", "2, 2 of 4", "3, 3 of 4", "2, 2 of 2", "1, 1 of 2"],
    );
  });
}
