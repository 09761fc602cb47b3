import { createRoute } from "@hono/zod-openapi";
import { ModeratorResponse, QueueQuery, QueueResponse } from "../../protocol/http/moderation.ts";
import type { Api, Services } from "../context.ts";
import { answers } from "../openapi.ts";
import { termOf } from "./dossier.ts";
import { MODERATORS_ONLY } from "./gate.ts";
import { completeRow, type StoredRow } from "./characters.ts";

export function addQueueRoutes(api: Api, { rpc }: Services): void {
  const me = createRoute({
    method: "get",
    path: "/moderation/me",
    summary: "Confirm the caller's role, and count what is waiting",
    security: MODERATORS_ONLY,
    responses: answers("The moderator and the counts", ModeratorResponse),
  });
  api.openapi(me, async (c) => {
    return c.json(await rpc<ModeratorResponse>("read_moderator", { p_account: c.var.player }), 200);
  });

  const queue = createRoute({
    method: "get",
    path: "/moderation/queue",
    summary: "Read, search or filter the names to review",
    security: MODERATORS_ONLY,
    request: { query: QueueQuery },
    responses: answers("A page of names", QueueResponse),
  });
  api.openapi(queue, async (c) => {
    const { view, search, script, cursor, limit } = c.req.valid("query");
    const { rows, next } = await rpc<{ rows: StoredRow[]; next: string | null }>("read_queue", {
      p_account: c.var.player,
      p_view: view,
      // Text with no letters is sent as it is, and so finds nothing rather than everything.
      p_search: search ? termOf(search) || search : null,
      p_script: script ?? null,
      p_cursor: cursor ?? null,
      p_limit: limit,
    });
    return c.json({ rows: rows.map(completeRow), next }, 200);
  });
}
