import { createRoute } from "@hono/zod-openapi";
import { PlayRequest, PlayResponse } from "../../protocol/http/play.ts";
import { signTicket } from "../../protocol/http/tickets.ts";
import { requirePlayer } from "../auth.ts";
import { limitBody, PLAYER_BODY_BYTES_MAX } from "../body_limit.ts";
import type { Api, Services } from "../context.ts";
import { answers, jsonBody } from "../openapi.ts";
import { addOutcomeRoute } from "./outcome_route.ts";
import { distancesFrom } from "./regions.ts";

const WILDCARD_HOSTS = ["0.0.0.0", "[::]"];

interface Admission {
  player: string;
  boot: string;
  issue: number;
  cursor: number;
  url: string;
  nickname: string;
  skin: number;
  runs: number;
}

export function addPlayRoutes(api: Api, services: Services): void {
  addTicketRoute(api, services);
  addOutcomeRoute(api, services);
}

function addTicketRoute(api: Api, { rpc, settings, ticketKey, now }: Services): void {
  const route = createRoute({
    method: "post",
    path: "/play",
    summary: "Get a ticket to an arena",
    security: [{ player: [] }],
    middleware: [requirePlayer(settings), limitBody(PLAYER_BODY_BYTES_MAX)] as const,
    request: jsonBody(PlayRequest),
    responses: answers("Where to connect", PlayResponse),
  });
  api.openapi(route, async (c) => {
    const { mode, protocol, party, seated, region = settings.SB_REGION } = c.req.valid("json");
    const { url: address, ...admission } = await rpc<Admission>("admit_player", {
      p_player: c.var.player,
      p_mode: mode,
      p_protocol: protocol,
      p_party: party ?? null,
      p_seated: seated,
      p_distances: distancesFrom(region),
      p_address: c.env.address,
      p_player_limit: settings.COIL_TICKETS_PER_PLAYER_MINUTE,
      p_address_limit: settings.COIL_TICKETS_PER_ADDRESS_MINUTE,
    });
    const url = new URL(address);
    // An arena that listens everywhere on the API's machine is reachable wherever the API was.
    if (WILDCARD_HOSTS.includes(url.hostname)) url.hostname = new URL(c.req.url).hostname;
    const ticket = await signTicket(ticketKey, { ...admission, mode, party }, now());
    url.searchParams.set("ticket", ticket);
    return c.json({ url: url.href, arena: admission.boot }, 200);
  });
}
