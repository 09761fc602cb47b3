import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openBackend, prune, SECRETS } from "../../api/testing/backend.ts";
import { playWeek } from "../../api/testing/prizes_suite.ts";
import { openStack } from "../../supabase/local/stack.ts";

/**
 * Makes a data folder in which a guest has won a week of Grow, and returns the guest. A report to a
 * running game would not do, since it wins nothing in a week that is over.
 */
export async function leaveWinner(dataDir) {
  const databaseDir = join(dataDir, "database");
  const backend = await openBackend({}, (options) => openStack({ ...options, databaseDir }));
  await using _closing = { [Symbol.asyncDispose]: backend.close };
  await backend.reset();
  const [winner] = await playWeek(backend, [100]);
  await prune(backend);
  await backend.sql("delete from arenas");
  writeFileSync(join(dataDir, "secrets.json"), JSON.stringify(SECRETS));
  return winner;
}
