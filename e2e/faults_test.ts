// The scenarios of `deno task bench faults`, small and short.
import assert from "node:assert/strict";
import { openBackend } from "../tools/bench/faults/backend.ts";
import { SCENARIOS } from "../tools/bench/faults/faults.ts";
import { Testbed } from "../tools/bench/faults/testbed.ts";

const SIZE = { players: 30, seconds: 3, kills: 3, seed: 1 };
/** Scenarios mostly wait, so several run at once, each lane on a backend of its own. */
const LANES = [
  ["full_outbox", "refused_record", "database_hanging"],
  ["sigterm", "no_successor", "damaged_save"],
  ["kill_in_save", "api_down"],
  ["kill", "api_hanging"],
  ["abuse", "database_down", "restart"],
];

Deno.test("through every fault, the database holds what players were told", async () => {
  await using backends = new AsyncDisposableStack();
  const faults = {}, lanes = [];
  for (const names of LANES) {
    lanes.push({
      names,
      backend: backends.use(await openBackend(Deno.env.get("COIL_TEST_DATABASE_URL"))),
    });
  }
  await Promise.all(lanes.map(async ({ names, backend }) => {
    for (const name of names) {
      faults[name] = (await Testbed.run(SCENARIOS[name], backend, SIZE)).faults;
    }
  }));
  assert.deepEqual(faults, Object.fromEntries(Object.keys(SCENARIOS).map((name) => [name, []])));
});
