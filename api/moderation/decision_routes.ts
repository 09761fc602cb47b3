import { createRoute } from "@hono/zod-openapi";
import {
  DecisionRequest,
  DecisionResponse,
  type DecisionResult,
  LogQuery,
  LogResponse,
  UndoRequest,
} from "../../protocol/http/moderation.ts";
import type { Api, Services } from "../context.ts";
import { answers, jsonBody } from "../openapi.ts";
import { MODERATORS_ONLY } from "./gate.ts";
import { completeRow, type StoredRow } from "./characters.ts";

interface Decided {
  results: (Omit<DecisionResult, "row"> & { row: StoredRow | null })[];
}

function completeResults({ results }: Decided): DecisionResponse {
  return {
    results: results.map(({ row, ...rest }) => ({ ...rest, row: row && completeRow(row) })),
  };
}

export function addDecisionRoutes(api: Api, { rpc }: Services): void {
  const decide = createRoute({
    method: "post",
    path: "/moderation/decisions",
    summary: "Approve or reject names, ban or unban their players, or strike or clear their runs",
    description: "A row conflicts if, since its `version`, another moderator has decided " +
      "anything about its player, or the caller has decided on that name. So does an approval " +
      "of a name that was reported since, and a ban that would shorten another.",
    security: MODERATORS_ONLY,
    request: jsonBody(DecisionRequest),
    responses: answers("What became of each row", DecisionResponse),
  });
  api.openapi(decide, async (c) => {
    const reply = await rpc<Decided>("decide", {
      p_account: c.var.player,
      p_decision: c.req.valid("json"),
    });
    return c.json(completeResults(reply), 200);
  });

  const undo = createRoute({
    method: "post",
    path: "/moderation/undo",
    summary: "Take decisions back",
    description: "An entry conflicts if it is undone already, or if a later decision on the same " +
      "name, ban or run stands.",
    security: MODERATORS_ONLY,
    request: jsonBody(UndoRequest),
    responses: answers("What became of each entry", DecisionResponse),
  });
  api.openapi(undo, async (c) => {
    const reply = await rpc<Decided>("undo_decisions", {
      p_account: c.var.player,
      p_request: c.req.valid("json"),
    });
    return c.json(completeResults(reply), 200);
  });

  const log = createRoute({
    method: "get",
    path: "/moderation/log",
    summary: "Read who did what, when and why",
    security: MODERATORS_ONLY,
    request: { query: LogQuery },
    responses: answers("A page of entries", LogResponse),
  });
  api.openapi(log, async (c) => {
    const { player, cursor, limit } = c.req.valid("query");
    const page = await rpc<LogResponse>("read_log", {
      p_account: c.var.player,
      p_player: player ?? null,
      p_cursor: cursor ?? null,
      p_limit: limit,
    });
    return c.json(page, 200);
  });
}
