// On PostgreSQL, where sessions overlap.
import assert from "node:assert/strict";
import { storeRuns } from "../backend.ts";
import { collide } from "../deadlocks_suite.ts";
import { identityClient } from "../identity_client.ts";
import { STRIKE } from "../recordings/client.ts";
import { boardsOf, CHEAT_BAN, EMPTY, liveRun, UNBAN } from "./cheats_suite.ts";
import { named, openConsole } from "./client.ts";

const LOCKS = ["select from players for update", "select private.lock_tallies()"];
const BOTH = "900 100 | 900 | 900";

/** What was decided before, what is decided during the race, and the boards afterwards. */
const CASES = {
  "a ban": [null, CHEAT_BAN, EMPTY],
  "a strike": [null, STRIKE, EMPTY],
  "an unban": [CHEAT_BAN, UNBAN, BOTH],
};

export function cheatRacesSuite(test) {
  for (const [name, [earlier, decision, boards]] of Object.entries(CASES)) {
    test(`${name}, the live run's result and a fold end alike in any order`, async (backend) => {
      const { signUp, attach } = identityClient(backend), desk = await openConsole(backend);
      let round = 0;
      for (const statement of LOCKS) {
        for (const order of ["012", "021", "102", "120", "201", "210"]) {
          await backend.sql("delete from players");
          await backend.sql("delete from rate_limits");
          const account = await signUp(), cheat = await named(backend, `Ann ${++round}`);
          await attach(account);
          await storeRuns(backend, cheat, [{ score: 100 }]);
          if (earlier) await desk.decide(cheat.nickname, earlier);
          const row = await desk.row(cheat.nickname), live = liveRun(backend, cheat);
          const actions = [
            async () => (await desk.decideAll([{ ...row, run: null }], decision))[0].outcome,
            async () => (await live({ score: 900 })).status,
            async () => (await attach(account, cheat)).status,
          ];
          const answers = await collide(backend, statement, [...order].map((i) => actions[i]));
          const where = `${statement}, ${order}`;
          assert.deepEqual(answers, [...order].map((i) => ["done", 200, 200][i]), where);
          assert.equal(await boardsOf(backend), boards, where);
        }
      }
    });
  }
}
