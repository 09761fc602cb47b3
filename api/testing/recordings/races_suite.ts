// On PostgreSQL, where sessions overlap.
import assert from "node:assert/strict";
import { arenaStatus, prune, runRecord } from "../backend.ts";
import { collide } from "../deadlocks_suite.ts";
import { identityClient, outcomeOf } from "../identity_client.ts";
import { named, openConsole } from "../moderation/client.ts";
import { crowdBoards, finish, record, statusesOf, STRIKE, upload, watch } from "./client.ts";

const LOCKS = ["select from recordings for update", "select private.lock_tallies()"];

/** What can befall a run while its recording arrives, and the status of its address afterwards. */
const RIVALS = {
  strike: [404, ({ call }, { desk, row: { id, version } }) => {
    const { run, ...strike } = STRIKE, body = { ...strike, rows: [{ id, version, run }] };
    return call("POST /moderation/decisions", { token: desk.token, body });
  }],
  deletion: [404, ({ call }, { player }) => call("DELETE /me", player)],
  fold: [200, (backend, { account, player }) => identityClient(backend).attach(account, player)],
  repeat: [200, (backend, { run }) => upload(backend, run)],
  batch: [200, ({ report }, { player }) => {
    const arena = arenaStatus();
    return report(arena, { boot: arena.boot, records: [runRecord(player.id, 1, { score: 900 })] });
  }],
  pruning: [200, async ({ sql, report }) => {
    await sql("update chores set due_at = now()");
    return await report(arenaStatus());
  }],
};

export function recordingRacesSuite(test) {
  for (const [name, [status, act]] of Object.entries(RIVALS)) {
    test(`an upload and a ${name} end alike in either order`, async (backend) => {
      const { signUp, attach } = identityClient(backend), desk = await openConsole(backend);
      const account = await signUp();
      await attach(account);
      let round = 0;
      for (const statement of LOCKS) {
        for (const order of ["slice", "toReversed"]) {
          const player = await named(backend, `Ann ${++round}`),
            run = await finish(backend, player);
          const scene = { desk, account, player, run, row: await desk.row(player.nickname) };
          const [{ id }] = await backend.sql("select id from recordings where boot = $1", [
            run.boot,
          ]);
          const actions = [() => upload(backend, run), () => act(backend, scene)][order]();
          const answers = await collide(backend, statement, actions);
          assert.deepEqual(answers.map(outcomeOf), ["200", "200"], `${statement}, ${order}`);
          assert.deepEqual(await statusesOf(`${backend.apiUrl}/recordings/${id}`), [status]);
        }
      }
    });
  }

  test("pruning and watching wait for no locked recording", async (backend) => {
    const address = await record(backend, await backend.guest());
    await crowdBoards(backend, 120, 500);
    await backend.sql("update recordings set wanted_until = now()");
    await backend.stack.owner.begin(async (holder) => {
      await holder.unsafe(LOCKS[0]);
      await prune(backend);
      assert.equal((await watch(backend, address)).status, 200);
    });
    await prune(backend);
    assert.deepEqual(await statusesOf(address), [404]);
  });
}
