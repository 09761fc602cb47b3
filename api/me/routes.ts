import { createRoute } from "@hono/zod-openapi";
import { LedgerResponse } from "../../protocol/http/economy.ts";
import { MeResponse } from "../../protocol/http/profile.ts";
import { requirePlayer } from "../auth.ts";
import type { Api, Services } from "../context.ts";
import { answers } from "../openapi.ts";

export function addMeRoutes(api: Api, { rpc, settings }: Services): void {
  const profile = createRoute({
    method: "get",
    path: "/me",
    summary: "Read the caller's profile",
    security: [{ player: [] }],
    middleware: requirePlayer(settings),
    responses: answers("Name, coins, bests, totals and recent runs", MeResponse),
  });
  api.openapi(profile, async (c) => {
    return c.json(await rpc<MeResponse>("read_profile", { p_player: c.var.player }), 200);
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
