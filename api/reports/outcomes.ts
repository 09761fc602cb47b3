// The outcomes that go back with a report's reply, for the arena to pass on to their players.
import type { Context } from "hono";
import { utcDay } from "../../protocol/economy/quests.ts";
import type { ReportResponse } from "../../protocol/http/reports.ts";
import type { Services } from "../context.ts";
import { describeOutcome, type StoredOutcome } from "../play/outcome_route.ts";
import type { ValuedBatch } from "./batch.ts";

/** Call it once the runs are stored. Each outcome lists only its own run. */
export async function findOutcomes(
  c: Context,
  services: Services,
  runs: ValuedBatch["runs"],
): Promise<ReportResponse["outcomes"]> {
  if (runs.length === 0) return;
  const nowMs = services.now();
  const found = await services.rpc<Record<number, StoredOutcome>>("find_outcomes", {
    p_runs: runs.map(({ sequence, player, mode, score }) => ({ sequence, player, mode, score })),
    p_day: utcDay(nowMs),
  });
  return runs.flatMap(({ sequence, score, kills, duration_ms }) => {
    const run = found[sequence]?.runs.find((stored) =>
      stored.score === score && stored.kills === kills && stored.durationMs === duration_ms
    );
    if (!run) return [];
    const outcome = describeOutcome(c, services, { ...found[sequence], runs: [run] }, nowMs);
    return { sequence, json: JSON.stringify(outcome) };
  });
}
