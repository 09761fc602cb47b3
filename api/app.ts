import { OpenAPIHono } from "@hono/zod-openapi";
import { Hono } from "hono";
import { cors } from "hono/cors";
import { importTicketKey } from "../protocol/http/tickets.ts";
import { RENEWED_TOKEN_HEADER } from "./auth.ts";
import type { ApiEnv, Services } from "./context.ts";
import { answerError, ApiError, describeIssue } from "./errors.ts";
import { addGuestRoutes } from "./guests/routes.ts";
import { addAccountRoutes } from "./identity/accounts/routes.ts";
import { addNicknameRoutes } from "./identity/nicknames/routes.ts";
import { addLeaderboardRoutes } from "./leaderboard/routes.ts";
import { addMeRoutes } from "./me/routes.ts";
import { addModerationRoutes } from "./moderation/routes.ts";
import { addPlayRoutes } from "./play/routes.ts";
import { addQuestRoutes } from "./quests/routes.ts";
import { addPlaybackRoutes } from "./recordings/playback_routes.ts";
import { addUploadRoutes } from "./recordings/upload_routes.ts";
import { addReportRoutes } from "./reports/routes.ts";
import { addRoomRoutes } from "./rooms/routes.ts";
import { addShopRoutes } from "./shop/routes.ts";

/**
 * Builds the API. Its paths begin with `/api`, which is what is left when Supabase's gateway has
 * taken `/functions/v1` off. Call it as `api.fetch(request, caller)`.
 */
export async function createApi(outside: Omit<Services, "ticketKey">): Promise<Hono<ApiEnv>> {
  const ticketKey = await importTicketKey(outside.settings.COIL_TICKET_SECRET);
  const services: Services = { ...outside, ticketKey };
  const api = new OpenAPIHono<ApiEnv>({
    defaultHook: (result) => {
      if (!result.success) throw new ApiError("invalid_request", describeIssue(result.error));
    },
  });

  // Any origin may call: tokens travel in a header, not a cookie, so no other site can use one.
  const exposeHeaders = ["Retry-After", "Content-Range", RENEWED_TOKEN_HEADER];
  api.use(cors({ exposeHeaders, maxAge: 7200 }));
  api.use((c, next) => {
    c.header("Cache-Control", "no-store");
    return next();
  });
  api.onError(answerError);

  addGuestRoutes(api, services);
  addNicknameRoutes(api, services);
  addAccountRoutes(api, services);
  addMeRoutes(api, services);
  addPlayRoutes(api, services);
  addRoomRoutes(api, services);
  addLeaderboardRoutes(api, services);
  addUploadRoutes(api, services);
  addPlaybackRoutes(api, services);
  addShopRoutes(api, services);
  addQuestRoutes(api, services);
  addReportRoutes(api, services);
  addModerationRoutes(api, services);

  for (const scheme of ["player", "arena", "moderator", "operator"]) {
    api.openAPIRegistry.registerComponent("securitySchemes", scheme, {
      type: "http",
      scheme: "bearer",
    });
  }
  api.doc31("/openapi.json", {
    openapi: "3.1.0",
    info: { title: "Coil", version: "1" },
    servers: [{ url: "/functions/v1/api" }],
  });
  return new Hono<ApiEnv>().route("/api", api).notFound((c) => {
    return answerError(new ApiError("not_found", "No such route; GET /openapi.json lists them"), c);
  });
}
