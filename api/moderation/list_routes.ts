import { createRoute } from "@hono/zod-openapi";
import {
  ListEntryPath,
  ListEntryRequest,
  ListsResponse,
  PreviewQuery,
  PreviewResponse,
} from "../../protocol/http/lists.ts";
import type { Api, Services } from "../context.ts";
import { ApiError } from "../errors.ts";
import { answers, jsonBody } from "../openapi.ts";
import { readForLists, termOf } from "./dossier.ts";
import { MODERATORS_ONLY } from "./gate.ts";

/** Unicode has invisible letters. A term of only those passes the schema, but tidies to nothing. */
function requireTerm(typed: string): string {
  const term = termOf(typed);
  if (!term) throw new ApiError("invalid_request", "term: Expected a visible letter or a digit");
  return term;
}

export function addListRoutes(api: Api, { rpc }: Services): void {
  const responses = answers("Every entry", ListsResponse);

  const read = createRoute({
    method: "get",
    path: "/moderation/lists",
    summary: "Read the block, hold and allow lists",
    security: MODERATORS_ONLY,
    responses,
  });
  api.openapi(read, async (c) => {
    return c.json(await rpc<ListsResponse>("read_lists", { p_account: c.var.player }), 200);
  });

  const preview = createRoute({
    method: "get",
    path: "/moderation/lists/preview",
    summary: "Find the existing names that an entry would catch",
    security: MODERATORS_ONLY,
    request: { query: PreviewQuery },
    responses: answers("The names", PreviewResponse),
  });
  api.openapi(preview, async (c) => {
    const { list, match, limit, cursor, ...query } = c.req.valid("query");
    const term = requireTerm(query.term), asked = { p_account: c.var.player, p_term: term };
    const found = await rpc<{ names: { id: number; nickname: string }[] }>("find_names_with", {
      ...asked,
      p_before: cursor ?? null,
      p_limit: limit + 1,
    });
    const page = found.names.slice(0, limit);
    const judged = await rpc<Pick<PreviewResponse, "names" | "spared">>("preview_list_entry", {
      ...asked,
      p_list: list,
      p_match: match,
      p_names: page.map(({ id, nickname }) => ({ id, ...readForLists(nickname) })),
    });
    const next = found.names.length > limit ? page[limit - 1].id : null;
    return c.json({ term, total: judged.names.length, ...judged, next }, 200);
  });

  const add = createRoute({
    method: "post",
    path: "/moderation/lists",
    summary: "Put a term on a list",
    security: MODERATORS_ONLY,
    request: jsonBody(ListEntryRequest),
    responses,
  });
  api.openapi(add, async (c) => {
    const { list, term, match, note, seen } = c.req.valid("json");
    const lists = await rpc<ListsResponse>("add_list_entry", {
      p_account: c.var.player,
      p_list: list,
      p_term: requireTerm(term),
      p_match: match,
      p_note: note ?? null,
      p_seen: seen,
    });
    return c.json(lists, 200);
  });

  const remove = createRoute({
    method: "delete",
    path: "/moderation/lists/{id}",
    summary: "Take an entry off its list",
    security: MODERATORS_ONLY,
    request: { params: ListEntryPath },
    responses,
  });
  api.openapi(remove, async (c) => {
    const reply = await rpc<ListsResponse>("remove_list_entry", {
      p_account: c.var.player,
      p_id: c.req.valid("param").id,
    });
    return c.json(reply, 200);
  });
}
