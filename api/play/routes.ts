import { createRoute } from "@hono/zod-openapi";
import { PlayRequest, PlayResponse, WatchRequest } from "../../protocol/http/play.ts";
import {
  type RoomTerms,
  signTicket,
  type SpectatorClaims,
  type TicketClaims,
} from "../../protocol/http/tickets.ts";
import { identifyPlayer, requirePlayer } from "../auth.ts";
import { limitBody, PLAYER_BODY_BYTES_MAX } from "../body_limit.ts";
import type { Api, Services } from "../context.ts";
import { answers, jsonBody, TOKEN_OPTIONAL } from "../openapi.ts";
import { guessOf, refuseWrongCode, type WrongCode } from "../rooms/guesses.ts";
import { tagAddress } from "./address_tag.ts";
import { addOutcomeRoute } from "./outcome_route.ts";
import { distancesFrom } from "./regions.ts";

const WILDCARD_HOSTS = ["0.0.0.0", "[::]"];

/** Where the database sends a player or a spectator. */
interface Destination {
  boot: string;
  url: string;
  room: RoomTerms | null;
}

interface Admission extends Destination {
  player: string;
  issue: number;
  cursor: number;
  nickname: string;
  skin: number;
  runs: number;
  newGuest: boolean;
  /** The caller's address, or in IPv6 its network. */
  addressGroup: string | null;
}

export function addPlayRoutes(api: Api, services: Services): void {
  addTicketRoute(api, services);
  addWatchRoute(api, services);
  addOutcomeRoute(api, services);
}

function addTicketRoute(api: Api, services: Services): void {
  const { rpc, settings } = services;
  const route = createRoute({
    method: "post",
    path: "/play",
    summary: "Get a ticket to an arena, or to a private room",
    security: [{ player: [] }],
    middleware: [requirePlayer(settings), limitBody(PLAYER_BODY_BYTES_MAX)] as const,
    request: jsonBody(PlayRequest),
    responses: answers("Where to connect", PlayResponse),
  });
  api.openapi(route, async (c) => {
    const wish = c.req.valid("json"), party = wish.room ? undefined : wish.party;
    const { url, room, addressGroup, ...admission } = refuseWrongCode(
      await rpc<Admission | WrongCode>("admit_player", {
        p_player: c.var.player,
        p_mode: wish.mode,
        p_protocol: wish.protocol,
        p_party: party ?? null,
        p_seated: wish.seated,
        p_watched: wish.arena,
        p_distances: distancesFrom(wish.region ?? settings.SB_REGION),
        p_address: c.env.address,
        p_player_limit: settings.COIL_TICKETS_PER_PLAYER_MINUTE,
        p_address_limit: settings.COIL_TICKETS_PER_ADDRESS_MINUTE,
        ...wish.room && guessOf(wish.room, c, settings),
      }),
    );
    const addressTag = addressGroup
      ? tagAddress(settings, admission.boot, addressGroup)
      : undefined;
    const claims = { ...admission, addressTag, mode: wish.mode, party, room: room ?? undefined };
    return c.json(await addressFor(claims, url, c.req.url, services), 200);
  });
}

function addWatchRoute(api: Api, services: Services): void {
  const { rpc, settings } = services;
  const route = createRoute({
    method: "post",
    path: "/watch",
    summary: "Get a spectator's ticket to an arena, or to a private room",
    security: TOKEN_OPTIONAL,
    middleware: limitBody(PLAYER_BODY_BYTES_MAX),
    request: jsonBody(WatchRequest),
    responses: answers("Where to connect", PlayResponse),
  });
  api.openapi(route, async (c) => {
    const wish = c.req.valid("json");
    const { url, room, boot } = refuseWrongCode(
      await rpc<Destination | WrongCode>("admit_spectator", {
        p_player: await identifyPlayer(c, settings),
        p_mode: wish.mode,
        p_protocol: wish.protocol,
        p_distances: distancesFrom(wish.region ?? settings.SB_REGION),
        p_address: c.env.address,
        p_address_limit: settings.COIL_WATCHES_PER_ADDRESS_MINUTE,
        ...wish.room && guessOf(wish.room, c, settings),
      }),
    );
    const claims = { spectator: true, boot, mode: wish.mode, room: room ?? undefined } as const;
    return c.json(await addressFor(claims, url, c.req.url, services), 200);
  });
}

/** Signs a ticket, and puts it in the arena's address. */
async function addressFor(
  claims: TicketClaims | SpectatorClaims,
  arenaUrl: string,
  requestUrl: string,
  { ticketKey, now }: Services,
): Promise<PlayResponse> {
  const url = new URL(arenaUrl);
  // An arena that listens everywhere on the API's machine is reachable wherever the API was.
  if (WILDCARD_HOSTS.includes(url.hostname)) url.hostname = new URL(requestUrl).hostname;
  url.searchParams.set("ticket", await signTicket(ticketKey, claims, now()));
  return { url: url.href, arena: claims.boot };
}
