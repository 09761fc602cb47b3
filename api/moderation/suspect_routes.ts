import { createRoute } from "@hono/zod-openapi";
import {
  type Suspect,
  SUSPECTS_MAX,
  SuspectsQuery,
  SuspectsResponse,
} from "../../protocol/http/suspects.ts";
import type { Api, Services } from "../context.ts";
import { answers } from "../openapi.ts";
import { addressRuns, type Unaddressed } from "../recordings/address.ts";
import { completeRow, type StoredRow } from "./characters.ts";
import { MODERATORS_ONLY } from "./gate.ts";

interface Stored {
  suspects: (Omit<Unaddressed<Suspect>, "row"> & { row: StoredRow })[];
  total: number;
}

export function addSuspectRoutes(api: Api, services: Services): void {
  const route = createRoute({
    method: "get",
    path: "/moderation/suspects",
    summary: "Read the top runs that may have been fed",
    security: MODERATORS_ONLY,
    request: { query: SuspectsQuery },
    responses: answers(
      "The suspects that await a decision, or those that are struck",
      SuspectsResponse,
    ),
  });
  api.openapi(route, async (c) => {
    const args = { p_account: c.var.player, p_limit: SUSPECTS_MAX };
    const { suspects, total } = c.req.valid("query").view === "struck"
      ? await services.rpc<Stored>("read_struck_suspects", args)
      : await services.rpc<Stored>("read_suspects", args);
    const completed = suspects.map((suspect) => ({ ...suspect, row: completeRow(suspect.row) }));
    return c.json({ suspects: addressRuns(c, services, completed), total }, 200);
  });
}
