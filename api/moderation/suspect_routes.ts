import { createRoute } from "@hono/zod-openapi";
import { type Suspect, SUSPECTS_MAX, SuspectsResponse } from "../../protocol/http/suspects.ts";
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
    responses: answers("The suspects that nobody has struck or cleared", SuspectsResponse),
  });
  api.openapi(route, async (c) => {
    const { suspects, total } = await services.rpc<Stored>("read_suspects", {
      p_account: c.var.player,
      p_limit: SUSPECTS_MAX,
    });
    const completed = suspects.map((suspect) => ({ ...suspect, row: completeRow(suspect.row) }));
    return c.json({ suspects: addressRuns(c, services, completed), total }, 200);
  });
}
