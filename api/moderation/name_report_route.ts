import { createRoute } from "@hono/zod-openapi";
import { NameReportRequest, NameReportResponse } from "../../protocol/http/moderation.ts";
import { requirePlayer } from "../auth.ts";
import { limitBody, PLAYER_BODY_BYTES_MAX } from "../body_limit.ts";
import type { Api, Services } from "../context.ts";
import { answers, jsonBody } from "../openapi.ts";

export function addNameReportRoute(api: Api, { rpc, settings }: Services): void {
  const route = createRoute({
    method: "post",
    path: "/nicknames/reports",
    summary: "Ask the moderators to look at a name",
    description: "One player's report of a name counts only once, ever.",
    security: [{ player: [] }],
    middleware: [requirePlayer(settings), limitBody(PLAYER_BODY_BYTES_MAX)] as const,
    request: jsonBody(NameReportRequest),
    responses: answers("Whether the report counts", NameReportResponse),
  });
  api.openapi(route, async (c) => {
    const answer = await rpc<NameReportResponse>("report_name", {
      p_player: c.var.player,
      p_nickname: c.req.valid("json").nickname,
      p_address: c.env.address,
      p_player_limit: settings.COIL_NAME_REPORTS_PER_PLAYER_HOUR,
      p_address_limit: settings.COIL_NAME_REPORTS_PER_ADDRESS_HOUR,
    });
    return c.json(answer, 200);
  });
}
