import { createRoute } from "@hono/zod-openapi";
import {
  HAND_ROWS_MAX,
  LEASE_SECONDS,
  SyncRequest,
  SyncResponse,
} from "../../protocol/http/desks.ts";
import type { Api, Services } from "../context.ts";
import { answers, jsonBody } from "../openapi.ts";
import { completeRow, type StoredRow } from "./characters.ts";
import { MODERATORS_ONLY } from "./gate.ts";

type Synced = Omit<SyncResponse, "changed" | "dealt"> & Record<"changed" | "dealt", StoredRow[]>;

export function addSyncRoute(api: Api, { rpc }: Services): void {
  const route = createRoute({
    method: "post",
    path: "/moderation/sync",
    summary: "Renew a desk's leases, be dealt more names, and learn which loaded rows changed",
    description: `Call it every two seconds. A lease lapses after ${LEASE_SECONDS}.`,
    security: MODERATORS_ONLY,
    request: jsonBody(SyncRequest),
    responses: answers("What has changed for the desk", SyncResponse),
  });
  api.openapi(route, async (c) => {
    const { changed, dealt, ...rest } = await rpc<Synced>("sync_desk", {
      p_account: c.var.player,
      p_request: c.req.valid("json"),
      p_terms: { seconds: LEASE_SECONDS, rowsMax: HAND_ROWS_MAX },
    });
    return c.json(
      { ...rest, changed: changed.map(completeRow), dealt: dealt.map(completeRow) },
      200,
    );
  });
}
