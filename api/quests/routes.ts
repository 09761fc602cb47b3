import { createRoute } from "@hono/zod-openapi";
import { DAY_MS, questsAt, utcDay } from "../../protocol/economy/quests.ts";
import { ClaimRequest, ClaimResponse, QuestsResponse } from "../../protocol/http/economy.ts";
import { requirePlayer } from "../auth.ts";
import { limitBody, PLAYER_BODY_BYTES_MAX } from "../body_limit.ts";
import type { Api, Services } from "../context.ts";
import { ApiError } from "../errors.ts";
import { answers, jsonBody } from "../openapi.ts";

export function addQuestRoutes(api: Api, services: Services): void {
  const { rpc, settings, now } = services;
  const list = createRoute({
    method: "get",
    path: "/quests",
    summary: "Read today's quests and the caller's progress",
    security: [{ player: [] }],
    middleware: requirePlayer(settings),
    responses: answers("Three quests, easiest first", QuestsResponse),
  });
  api.openapi(list, async (c) => {
    const nowMs = now();
    const { progress, claimed } = await rpc<{ progress: number[]; claimed: boolean[] }>(
      "read_quests",
      { p_player: c.var.player, p_day: utcDay(nowMs) },
    );
    const quests = questsAt(nowMs).map(({ id, goal, reward }, tier) => {
      return { id, goal, reward, progress: Math.min(progress[tier], goal), claimed: claimed[tier] };
    });
    return c.json({ resetsAt: `${utcDay(nowMs + DAY_MS)}T00:00:00.000Z`, quests }, 200);
  });

  const claim = createRoute({
    method: "post",
    path: "/quests/claims",
    summary: "Take the reward of a finished quest",
    security: [{ player: [] }],
    middleware: [requirePlayer(settings), limitBody(PLAYER_BODY_BYTES_MAX)] as const,
    request: jsonBody(ClaimRequest),
    responses: answers("The reward is paid", ClaimResponse),
  });
  api.openapi(claim, async (c) => {
    const { quest } = c.req.valid("json");
    const nowMs = now(), quests = questsAt(nowMs);
    const tier = quests.findIndex(({ id }) => id === quest);
    if (tier < 0) throw new ApiError("quest_expired", `${quest} is not one of today's quests`);
    const paid = await rpc<ClaimResponse>("claim_quest", {
      p_player: c.var.player,
      p_day: utcDay(nowMs),
      p_tier: tier + 1,
      p_goal: quests[tier].goal,
      p_reward: quests[tier].reward,
    });
    return c.json(paid, 200);
  });
}
