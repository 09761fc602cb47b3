import { createRoute } from "@hono/zod-openapi";
import type { Context } from "hono";
import { utcDay } from "../../protocol/economy/quests.ts";
import {
  type BoardQuery,
  LeaderboardQuery,
  LeaderboardResponse,
  SearchQuery,
  SearchResponse,
  StandingQuery,
  StandingResponse,
} from "../../protocol/http/leaderboard.ts";
import { identifyPlayer, requirePlayer } from "../auth.ts";
import type { Api, Services } from "../context.ts";
import { ApiError } from "../errors.ts";
import { tidyName } from "../identity/nicknames/spelling.ts";
import { answers, TOKEN_OPTIONAL } from "../openapi.ts";
import { addressRuns, type WithUnaddressedRuns } from "../recordings/address.ts";

export function addLeaderboardRoutes(api: Api, services: Services): void {
  const { rpc, settings, now } = services;
  const board = ({ mode, period }: BoardQuery) => {
    return { p_mode: mode, p_period: period, p_day: utcDay(now()) };
  };
  const viewer = (c: Context) => identifyPlayer(c, settings);

  const page = createRoute({
    method: "get",
    path: "/leaderboard",
    summary: "Read a page of a board",
    security: TOKEN_OPTIONAL,
    request: { query: LeaderboardQuery },
    responses: answers("Runs, best first", LeaderboardResponse),
  });
  api.openapi(page, async (c) => {
    const query = c.req.valid("query");
    const found = await rpc<WithUnaddressedRuns<LeaderboardResponse>>("read_leaderboard", {
      ...board(query),
      p_player: await viewer(c),
      p_limit: query.limit,
      p_from: query.from,
      p_cursor: query.cursor ?? null,
    });
    return c.json({ ...found, runs: addressRuns(c, services, found.runs) }, 200);
  });

  const standing = createRoute({
    method: "get",
    path: "/leaderboard/me",
    summary: "Find the caller's best run on a board",
    security: [{ player: [] }],
    middleware: requirePlayer(settings),
    request: { query: StandingQuery },
    responses: answers("The caller's rank, and the runs around it", StandingResponse),
  });
  api.openapi(standing, async (c) => {
    const query = c.req.valid("query");
    const around = await rpc<WithUnaddressedRuns<StandingResponse>>("read_standing", {
      ...board(query),
      p_player: c.var.player,
      p_around: query.around,
    });
    return c.json({ ...around, runs: addressRuns(c, services, around.runs) }, 200);
  });

  const search = createRoute({
    method: "get",
    path: "/leaderboard/search",
    summary: "Find players on a board by the start of their nickname",
    security: TOKEN_OPTIONAL,
    request: { query: SearchQuery },
    responses: answers("The best run of each player found", SearchResponse),
  });
  api.openapi(search, async (c) => {
    const query = c.req.valid("query");
    const nickname = tidyName(query.nickname);
    if (!nickname) throw new ApiError("invalid_request", "nickname: Expected a visible character");
    const found = await rpc<WithUnaddressedRuns<SearchResponse>>("search_leaderboard", {
      ...board(query),
      p_player: await viewer(c),
      p_nickname: nickname,
    });
    return c.json({ runs: addressRuns(c, services, found.runs) }, 200);
  });
}
