import { OUTCOMES_MAX } from "../../../protocol/http/reports.ts";
import type { Outcome } from "../benchmark.ts";
import type { FakeArena } from "./fake_arena.ts";
import type { Call } from "./service.ts";
import type { Stopwatch } from "./stopwatch.ts";

/** Times an arena's reports: an empty one, one that prunes, and one that players wait for. */
export async function measureReports(
  stopwatch: Stopwatch,
  arena: FakeArena,
): Promise<Outcome["figures"]> {
  const { sql } = stopwatch.service;
  /** The load leaves many passes of pruning to be done, which no report in service would meet. */
  const afterPruning = (report: () => Call) => async (): Promise<Call> => {
    while ((await sql`select prune()`)[0].prune.ran);
    return report();
  };
  const { p95s } = await stopwatch.time({
    report: afterPruning(() => arena.report()),
    reportPruning: async () => {
      await sql`update chores set due_at = now()`;
      return arena.report();
    },
    reportResults: afterPruning(() => arena.resultsReport(OUTCOMES_MAX)),
  }, (name, text) => {
    if (name === "reportResults" && !JSON.parse(text).outcomes?.length) {
      stopwatch.faults.add(`${name} gave no outcomes`);
    }
  });
  return p95s;
}
