import { createRoute } from "@hono/zod-openapi";
import { describeDay, type StoredDay } from "../../protocol/economy/day.ts";
import { utcDay } from "../../protocol/economy/quests.ts";
import { QuestsResponse } from "../../protocol/http/economy.ts";
import { requirePlayer } from "../auth.ts";
import type { Api, Services } from "../context.ts";
import { answers } from "../openapi.ts";

export function addQuestRoutes(api: Api, { rpc, settings, now }: Services): void {
  const list = createRoute({
    method: "get",
    path: "/quests",
    summary: "Read the caller's quests, streak and coins of today",
    security: [{ player: [] }],
    middleware: requirePlayer(settings),
    responses: answers("Three quests, easiest first, and the rest of the day", QuestsResponse),
  });
  api.openapi(list, async (c) => {
    const nowMs = now();
    const day = await rpc<StoredDay>("read_quests", {
      p_player: c.var.player,
      p_day: utcDay(nowMs),
    });
    return c.json(describeDay(day, nowMs), 200);
  });
}
