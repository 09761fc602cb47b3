import { createRoute } from "@hono/zod-openapi";
import { HAND_ROWS_MAX, PAGE_LEASE_SECONDS } from "../../protocol/http/desks.ts";
import {
  Cause,
  ModeratorResponse,
  QueueQuery,
  QueueResponse,
} from "../../protocol/http/moderation.ts";
import type { Api, Services } from "../context.ts";
import { answers } from "../openapi.ts";
import { termOf } from "./dossier.ts";
import { MODERATORS_ONLY } from "./gate.ts";
import { completeRow, type StoredRow } from "./characters.ts";

const DEALT_VIEWS: string[] = ["queue", ...Cause.options];

interface Page {
  rows: StoredRow[];
  next: string | null;
}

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
    description: "A page of waiting names leaves out those that other moderators hold, and is " +
      `leased to the caller for ${PAGE_LEASE_SECONDS} seconds. It may be short, to leave them a share.`,
    security: MODERATORS_ONLY,
    request: { query: QueueQuery },
    responses: answers("A page of names", QueueResponse),
  });
  api.openapi(queue, async (c) => {
    const { view, search, script, cursor, limit, deal } = c.req.valid("query");
    const page = {
      p_account: c.var.player,
      p_view: view,
      p_script: script ?? null,
      p_cursor: cursor ?? null,
      p_limit: limit,
    };
    const { rows, next } = deal === "true" && !search && DEALT_VIEWS.includes(view)
      ? await rpc<Page>("deal_page", {
        ...page,
        p_terms: { seconds: PAGE_LEASE_SECONDS, rowsMax: HAND_ROWS_MAX },
      })
      : await rpc<Page>("read_queue", {
        ...page,
        // Text with no letters is sent as it is, and so finds nothing rather than everything.
        p_search: search ? termOf(search) || search : null,
      });
    return c.json({ rows: rows.map(completeRow), next }, 200);
  });
}
