import { createRoute } from "@hono/zod-openapi";
import {
  BATCH_RECORDS_MAX,
  CHANGES_MAX,
  type Eviction,
  EVICTIONS_MAX,
  RECORD_BYTES_MAX,
  ReportRequest,
  ReportResponse,
} from "../../protocol/http/reports.ts";
import { requireArena } from "../auth.ts";
import { limitBody } from "../body_limit.ts";
import type { Api, Services } from "../context.ts";
import { logFailure } from "../errors.ts";
import { answers, jsonBody } from "../openapi.ts";
import { valueBatch } from "./batch.ts";
import { findOutcomes } from "./outcomes.ts";

/** The largest batch, with room for its commas, the arena's status and rooms, and evictions. */
const REPORT_BYTES_MAX = BATCH_RECORDS_MAX * RECORD_BYTES_MAX + 50_000;

export function addReportRoutes(api: Api, services: Services): void {
  const { rpc, settings, now } = services;
  const route = createRoute({
    method: "post",
    path: "/arena/reports",
    summary: "Announce an arena, store its records and read the change feed",
    security: [{ arena: [] }],
    middleware: [requireArena(settings), limitBody(REPORT_BYTES_MAX)] as const,
    request: jsonBody(ReportRequest),
    responses: answers("The batch is settled and may be forgotten", ReportResponse),
  });
  api.openapi(route, async (c) => {
    const { arena, cursor, batch, evictionsHeard = [], outcomesWanted } = c.req.valid("json");
    const { valued, rejected } = batch ? valueBatch(batch, now()) : { valued: null, rejected: [] };
    const { pruneDue, feed, evictions, bars } = await rpc<Recorded>("record_report", {
      p_arena: arena,
      p_batch: valued ?? {},
      p_cursor: cursor ?? null,
      p_changes_max: CHANGES_MAX,
      p_evictions_heard: evictionsHeard,
      p_evictions_max: EVICTIONS_MAX,
    });
    // Reports come whenever anyone can play, so they drive the pruning with no scheduler. It is
    // a call of its own so that its failure cannot hold runs back.
    if (pruneDue) await rpc("prune").catch((error) => logFailure("prune_failed", error.cause));
    // So is this. A player who hears no outcome asks for it.
    const wanted = valued?.runs.filter(({ sequence }) => outcomesWanted?.includes(sequence)) ?? [];
    const outcomes = await findOutcomes(c, services, wanted)
      .catch((error) => void logFailure("outcomes_failed", error.cause ?? error));
    const acknowledged = valued?.last ?? 0;
    return c.json({ acknowledged, rejected, ...feed, evictions, bars, outcomes }, 200);
  });
}

interface Recorded {
  pruneDue: boolean;
  evictions: Eviction[];
  bars: ReportResponse["bars"];
  feed: Pick<ReportResponse, "changes" | "cursor">;
}
