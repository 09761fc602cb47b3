import { coinsFor } from "../../protocol/economy/coins.ts";
import { type Terms, termsAt } from "../../protocol/economy/day.ts";
import { questGain, type QuestId, QUESTS, utcDay } from "../../protocol/economy/quests.ts";
import {
  type ReportBatch,
  ReportedRun,
  type ReportResponse,
  type Shares,
} from "../../protocol/http/reports.ts";
import { describeIssue } from "../errors.ts";
import { isSuspect } from "./suspicion.ts";

const ALL_QUESTS = Object.values(QUESTS);

/** A batch as `private.store_batch` takes it. Its range of sequences includes the rejected. */
export interface ValuedBatch {
  boot: string;
  first: number;
  last: number;
  runs: ReturnType<typeof valueRun>[];
  /** Of each day on which a run began or ended. They count only if the day has none yet. */
  terms: Terms[];
  /** The shares of the suspect records, by sequence. No others are stored. */
  suspects: Record<number, Shares | undefined>;
}

/** Parts the bad records from the good, and works out what each good one is worth. */
export function valueBatch(
  { boot, records }: ReportBatch,
  nowMs: number,
): { valued: ValuedBatch; rejected: ReportResponse["rejected"] } {
  const runs: ValuedBatch["runs"] = [];
  const rejected: ReportResponse["rejected"] = [];
  const suspects: ValuedBatch["suspects"] = {};
  for (const record of records) {
    const { data, error } = ReportedRun.safeParse(record);
    if (error) rejected.push({ sequence: record.sequence, reason: describeIssue(error) });
    else runs.push(valueRun(data, nowMs));
    if (data && isSuspect(data)) suspects[data.sequence] = data.shares;
  }
  const sequences = records.map((record) => record.sequence);
  const range = { first: Math.min(...sequences), last: Math.max(...sequences) };
  const days = new Set(runs.flatMap(({ day, first_day }) => [day, first_day ?? day]));
  const terms = [...days].map((day) => termsAt(Date.parse(day)));
  return { valued: { boot, ...range, runs, terms, suspects }, rejected };
}

/** But for `gains`, the keys are columns of `open_runs`. */
function valueRun(record: ReportedRun, nowMs: number) {
  // An arena's clock may be wrong, but no run ends in the future.
  const endedAtMs = Math.min(record.endedAtMs, nowMs);
  const day = utcDay(endedAtMs), firstDay = utcDay(endedAtMs - record.durationMs);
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
    day,
    first_day: firstDay === day ? null : firstDay,
    coins: coinsFor(record),
    gains: gainsOf(record),
  };
}

/** What a run adds to every quest that it advances, since the database knows which are the day's. */
function gainsOf(run: ReportedRun): Partial<Record<QuestId, number>> {
  const gains: Partial<Record<QuestId, number>> = {};
  for (const quest of ALL_QUESTS) {
    const gain = questGain(quest, run);
    if (gain > 0) gains[quest.id] = gain;
  }
  return gains;
}
