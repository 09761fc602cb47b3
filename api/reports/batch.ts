import { coinsFor } from "../../protocol/economy/coins.ts";
import { questGain, questsAt, utcDay } from "../../protocol/economy/quests.ts";
import { type ReportBatch, ReportedRun, type ReportResponse } from "../../protocol/http/reports.ts";
import { describeIssue } from "../errors.ts";

/** A batch as `private.store_batch` takes it. Its range of sequences includes the rejected. */
export interface ValuedBatch {
  boot: string;
  first: number;
  last: number;
  runs: ReturnType<typeof valueRun>[];
}

/** Parts the bad records from the good, and works out what each good one is worth. */
export function valueBatch(
  { boot, records }: ReportBatch,
  nowMs: number,
): { valued: ValuedBatch; rejected: ReportResponse["rejected"] } {
  const runs: ValuedBatch["runs"] = [];
  const rejected: ReportResponse["rejected"] = [];
  for (const record of records) {
    const { data, error } = ReportedRun.safeParse(record);
    if (error) rejected.push({ sequence: record.sequence, reason: describeIssue(error) });
    else runs.push(valueRun(data, nowMs));
  }
  const sequences = records.map((record) => record.sequence);
  const valued = { boot, first: Math.min(...sequences), last: Math.max(...sequences), runs };
  return { valued, rejected };
}

/** The keys are columns of `open_runs`. */
function valueRun(record: ReportedRun, nowMs: number) {
  // An arena's clock may be wrong, but no run ends in the future.
  const endedAtMs = Math.min(record.endedAtMs, nowMs);
  return {
    sequence: record.sequence,
    run: record.run,
    final: record.final,
    player: record.player,
    mode: record.mode,
    score: record.score,
    kills: record.kills,
    duration_ms: record.durationMs,
    ended_at: new Date(endedAtMs).toISOString(),
    day: utcDay(endedAtMs),
    coins: coinsFor(record),
    quest_gains: questsAt(endedAtMs).map((quest) => questGain(quest, record)),
  };
}
