import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { TypedRoomCode } from "../../protocol/http/fields.ts";
import { NewRoomRequest, NewRoomResponse, RoomResponse } from "../../protocol/http/rooms.ts";
import { identifyPlayer, requirePlayer } from "../auth.ts";
import { limitBody, PLAYER_BODY_BYTES_MAX } from "../body_limit.ts";
import type { Api, Services } from "../context.ts";
import { answers, jsonBody, TOKEN_OPTIONAL } from "../openapi.ts";
import { distancesFrom } from "../play/regions.ts";
import { drawRoomCode } from "./code.ts";
import { guessOf, refuseWrongCode, type WrongCode } from "./guesses.ts";

/** The database takes one that is free. Even with a million in use, all but never is none. */
const CODES_DRAWN = 8;

export function addRoomRoutes(api: Api, services: Services): void {
  addCreateRoute(api, services);
  addReadRoute(api, services);
}

function addCreateRoute(api: Api, { rpc, settings }: Services): void {
  const route = createRoute({
    method: "post",
    path: "/rooms",
    summary: "Make a private room, with the caller as its host",
    description: "Each call makes a room. One that nobody enters closes after 30 minutes.",
    security: [{ player: [] }],
    middleware: [requirePlayer(settings), limitBody(PLAYER_BODY_BYTES_MAX)] as const,
    request: jsonBody(NewRoomRequest),
    responses: answers("The room's code, for `/play` and `/watch`", NewRoomResponse),
  });
  api.openapi(route, async (c) => {
    const { mode, bots, roundSeconds, protocol, region = settings.SB_REGION } = c.req.valid("json");
    const room = await rpc<NewRoomResponse>("create_room", {
      p_player: c.var.player,
      p_codes: Array.from({ length: CODES_DRAWN }, drawRoomCode),
      p_mode: mode,
      p_bots: bots,
      p_round_seconds: roundSeconds ?? null,
      p_protocol: protocol,
      p_distances: distancesFrom(region),
      p_address: c.env.address,
      p_player_limit: settings.COIL_ROOMS_PER_PLAYER_HOUR,
      p_address_limit: settings.COIL_ROOMS_PER_ADDRESS_HOUR,
    });
    return c.json(room, 200);
  });
}

function addReadRoute(api: Api, { rpc, settings }: Services): void {
  const route = createRoute({
    method: "get",
    path: "/rooms/{code}",
    summary: "Look a private room up by its code",
    security: TOKEN_OPTIONAL,
    request: { params: z.object({ code: TypedRoomCode }) },
    responses: answers("The room, if it is open", RoomResponse),
  });
  api.openapi(route, async (c) => {
    const room = await rpc<RoomResponse | WrongCode>("read_room", {
      p_player: await identifyPlayer(c, settings),
      ...guessOf(c.req.valid("param").code, c, settings),
    });
    return c.json(refuseWrongCode(room), 200);
  });
}
