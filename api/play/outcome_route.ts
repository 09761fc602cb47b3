import { createRoute } from "@hono/zod-openapi";
import { OutcomeRequest, OutcomeResponse } from "../../protocol/http/play.ts";
import { requirePlayer } from "../auth.ts";
import { limitBody, PLAYER_BODY_BYTES_MAX } from "../body_limit.ts";
import type { Api, Services } from "../context.ts";
import { answers, jsonBody } from "../openapi.ts";

export function addOutcomeRoute(api: Api, { rpc, settings }: Services): void {
  const route = createRoute({
    method: "post",
    path: "/play/outcome",
    summary: "Learn whether an arena still runs, and which runs are stored",
    description: "If the arena has stopped, the player's last checkpoint there counts at once.",
    security: [{ player: [] }],
    middleware: [requirePlayer(settings), limitBody(PLAYER_BODY_BYTES_MAX)] as const,
    request: jsonBody(OutcomeRequest),
    responses: answers("The arena's state and the player's latest runs", OutcomeResponse),
  });
  api.openapi(route, async (c) => {
    const { mode, arena } = c.req.valid("json");
    const call = { p_player: c.var.player, p_mode: mode, p_boot: arena ?? null };
    return c.json(await rpc<OutcomeResponse>("find_outcome", call), 200);
  });
}
