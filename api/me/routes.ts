import { createRoute } from "@hono/zod-openapi";
import { describeDay, type WithStoredDay } from "../../protocol/economy/day.ts";
import { utcDay } from "../../protocol/economy/quests.ts";
import { LedgerResponse } from "../../protocol/http/economy.ts";
import { MeResponse } from "../../protocol/http/profile.ts";
import { requirePlayer } from "../auth.ts";
import type { Api, Services } from "../context.ts";
import { answers } from "../openapi.ts";

export function addMeRoutes(api: Api, { rpc, settings, now }: Services): void {
  const profile = createRoute({
    method: "get",
    path: "/me",
    summary: "Read the caller's profile",
    security: [{ player: [] }],
    middleware: requirePlayer(settings),
    responses: answers("Name, coins, bests, totals, recent runs, today and prizes", MeResponse),
  });
  api.openapi(profile, async (c) => {
    const nowMs = now();
    const me = await rpc<WithStoredDay<MeResponse>>("read_profile", {
      p_player: c.var.player,
      p_day: utcDay(nowMs),
    });
    return c.json({ ...me, today: describeDay(me.today, nowMs) }, 200);
  });

  const ledger = createRoute({
    method: "get",
    path: "/me/ledger",
    summary: "Explain the caller's balance",
    security: [{ player: [] }],
    middleware: requirePlayer(settings),
    responses: answers("Earnings by day, and purchases", LedgerResponse),
  });
  api.openapi(ledger, async (c) => {
    return c.json(await rpc<LedgerResponse>("read_ledger", { p_player: c.var.player }), 200);
  });
}
