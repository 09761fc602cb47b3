import { createRoute } from "@hono/zod-openapi";
import { describeDay, type WithStoredDay } from "../../protocol/economy/day.ts";
import { utcDay } from "../../protocol/economy/quests.ts";
import { OutcomeRequest, OutcomeResponse } from "../../protocol/http/outcome.ts";
import { requirePlayer } from "../auth.ts";
import { limitBody, PLAYER_BODY_BYTES_MAX } from "../body_limit.ts";
import type { Api, Services } from "../context.ts";
import { answers, jsonBody } from "../openapi.ts";
import { addressRuns, type WithUnaddressedRuns } from "../recordings/address.ts";

export function addOutcomeRoute(api: Api, services: Services): void {
  const { rpc, settings, now } = services;
  const route = createRoute({
    method: "post",
    path: "/play/outcome",
    summary: "Learn which runs are stored, what they paid and where they stand",
    description: "If the arena has stopped, the player's last checkpoint there counts at once.",
    security: [{ player: [] }],
    middleware: [requirePlayer(settings), limitBody(PLAYER_BODY_BYTES_MAX)] as const,
    request: jsonBody(OutcomeRequest),
    responses: answers("The arena's state, and the player's latest runs and day", OutcomeResponse),
  });
  api.openapi(route, async (c) => {
    const { mode, arena } = c.req.valid("json"), nowMs = now();
    const outcome = await rpc<WithStoredDay<WithUnaddressedRuns<OutcomeResponse>>>("find_outcome", {
      p_player: c.var.player,
      p_mode: mode,
      p_boot: arena ?? null,
      p_day: utcDay(nowMs),
    });
    const runs = addressRuns(c, services, outcome.runs);
    return c.json({ ...outcome, runs, today: describeDay(outcome.today, nowMs) }, 200);
  });
}
