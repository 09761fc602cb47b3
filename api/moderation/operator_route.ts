import { createRoute } from "@hono/zod-openapi";
import { RoleRequest, RoleResponse } from "../../protocol/http/moderation.ts";
import { requireSecret } from "../auth.ts";
import { limitBody, PLAYER_BODY_BYTES_MAX } from "../body_limit.ts";
import type { Api, Services } from "../context.ts";
import { answers, jsonBody } from "../openapi.ts";

export function addOperatorRoute(api: Api, { rpc, settings }: Services): void {
  const route = createRoute({
    method: "put",
    path: "/operator/moderators",
    summary: "Give an account the moderator's role, or take it away",
    security: [{ operator: [] }],
    middleware: [
      requireSecret(settings.COIL_OPERATOR_SECRET, "operator"),
      limitBody(PLAYER_BODY_BYTES_MAX),
    ] as const,
    request: jsonBody(RoleRequest),
    responses: answers("Whether the role changed", RoleResponse),
  });
  api.openapi(route, async (c) => {
    const { email, moderator } = c.req.valid("json");
    const reply = await rpc<RoleResponse>("set_moderator", {
      p_email: email,
      p_moderator: moderator,
    });
    return c.json(reply, 200);
  });
}
