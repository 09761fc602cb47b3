import { compress } from "hono/compress";
import { requireAccount } from "../auth.ts";
import { limitBody } from "../body_limit.ts";
import type { Api, Services } from "../context.ts";
import { addDecisionRoutes } from "./decision_routes.ts";
import { checkRoleOnBadRequest, MODERATOR_BODY_BYTES_MAX } from "./gate.ts";
import { addListRoutes } from "./list_routes.ts";
import { addNameReportRoute } from "./name_report_route.ts";
import { addOperatorRoute } from "./operator_route.ts";
import { addQueueRoutes } from "./queue_routes.ts";
import { addSuspectRoutes } from "./suspect_routes.ts";
import { addSyncRoute } from "./sync_route.ts";

export function addModerationRoutes(api: Api, services: Services): void {
  api.use(
    "/moderation/*",
    // A page of the queue describes every character, and comes to some 80 kB.
    compress(),
    requireAccount(services.settings),
    checkRoleOnBadRequest(services),
    limitBody(MODERATOR_BODY_BYTES_MAX),
  );
  addQueueRoutes(api, services);
  addSyncRoute(api, services);
  addDecisionRoutes(api, services);
  addListRoutes(api, services);
  addSuspectRoutes(api, services);
  addNameReportRoute(api, services);
  addOperatorRoute(api, services);
}
