import { createRoute } from "@hono/zod-openapi";
import type { Context } from "hono";
import { describeDay, type WithStoredDay } from "../../protocol/economy/day.ts";
import { utcDay } from "../../protocol/economy/quests.ts";
import { OutcomeRequest, OutcomeResponse, type RunOutcome } from "../../protocol/http/outcome.ts";
import { requirePlayer } from "../auth.ts";
import { limitBody, PLAYER_BODY_BYTES_MAX } from "../body_limit.ts";
import type { Api, Services } from "../context.ts";
import { answers, jsonBody } from "../openapi.ts";
import { addressRuns, type WithUnaddressedRuns } from "../recordings/address.ts";

/** An outcome as the database gives it. */
export type StoredOutcome = WithStoredDay<WithUnaddressedRuns<RunOutcome>>;

export function describeOutcome(
  c: Context,
  services: Services,
  { runs, today, ...rest }: StoredOutcome,
  nowMs: number,
): RunOutcome {
  return { ...rest, runs: addressRuns(c, services, runs), today: describeDay(today, nowMs) };
}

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
    const outcome = await rpc<StoredOutcome & Pick<OutcomeResponse, "arena">>("find_outcome", {
      p_player: c.var.player,
      p_mode: mode,
      p_boot: arena ?? null,
      p_day: utcDay(nowMs),
    });
    return c.json({ arena: outcome.arena, ...describeOutcome(c, services, outcome, nowMs) }, 200);
  });
}
