import type { MiddlewareHandler } from "hono";
import type { ApiEnv, Services } from "../context.ts";

export const MODERATORS_ONLY = [{ moderator: [] }];
/** The 200 rows of a sync, with room to spare. */
export const MODERATOR_BODY_BYTES_MAX = 16_384;

/** The answers that a request can get without reaching the database. */
const EARLY_STATUSES = [400, 404, 413, 415];

/**
 * Each moderation function checks the caller's role in the database, which saves a round trip. A
 * malformed request never reaches one, so this checks the role then: anyone who is not a moderator
 * gets the same refusal, whatever was wrong with the request.
 */
export function checkRoleOnBadRequest({ rpc }: Services): MiddlewareHandler<ApiEnv> {
  return async (c, next) => {
    await next();
    if (EARLY_STATUSES.includes(c.res.status)) {
      await rpc("check_moderator", { p_account: c.var.player });
    }
  };
}
