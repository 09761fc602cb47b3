import { createHash, timingSafeEqual } from "node:crypto";
import type { Context, MiddlewareHandler } from "hono";
import { listSecrets } from "../protocol/http/secrets.ts";
import type { ApiEnv } from "./context.ts";
import { ApiError } from "./errors.ts";
import { readGuestToken, signGuestToken } from "./guests/token.ts";
import { type AccessTokenRefusal, readAccessToken } from "./identity/accounts/access_token.ts";
import type { Settings } from "./settings.ts";

/** Carries a guest's token signed with the newest secret, so that older secrets can be dropped. */
export const RENEWED_TOKEN_HEADER = "Renewed-Token";

function bearerToken(c: Context): string | undefined {
  return c.req.header("Authorization")?.match(/^Bearer +(.+)$/i)?.[1];
}

function requireToken(c: Context): string {
  const token = bearerToken(c);
  if (!token) throw new ApiError("token_missing", "Send the header Authorization: Bearer TOKEN");
  return token;
}

interface Bearer {
  id: string;
  account: string | null;
  outdated?: boolean;
}

const REFUSALS: Record<AccessTokenRefusal, string> = {
  token_invalid: "The token is neither a guest token nor an access token of this project",
  token_expired: "The access token has expired; refresh the session",
};

async function readBearer(settings: Settings, token: string): Promise<Bearer | AccessTokenRefusal> {
  const guest = await readGuestToken(settings.COIL_GUEST_SECRET, token);
  if (guest) return { id: guest.player, account: null, outdated: guest.outdated };
  const access = await readAccessToken(settings, token);
  if (typeof access === "string") return access;
  // Every token from Auth names its session. One without was made by a holder of the signing key.
  return { id: access.session ?? access.account, account: access.account };
}

async function admitBearer(c: Context<ApiEnv>, settings: Settings): Promise<void> {
  const bearer = await readBearer(settings, requireToken(c));
  if (typeof bearer === "string") throw new ApiError(bearer, REFUSALS[bearer]);
  if (bearer.outdated) {
    const renewed = await signGuestToken(settings.COIL_GUEST_SECRET, bearer.id, Date.now());
    c.header(RENEWED_TOKEN_HEADER, renewed);
  }
  c.set("player", bearer.id);
  c.set("account", bearer.account);
}

/** The caller's guest id or Auth session id, or null when no valid token was sent. */
export async function identifyPlayer(c: Context, settings: Settings): Promise<string | null> {
  const token = bearerToken(c);
  if (!token) return null;
  const bearer = await readBearer(settings, token);
  return typeof bearer === "string" ? null : bearer.id;
}

export function requirePlayer(settings: Settings): MiddlewareHandler<ApiEnv> {
  return async (c, next) => {
    await admitBearer(c, settings);
    await next();
  };
}

export function requireAccount(settings: Settings): MiddlewareHandler<ApiEnv> {
  return async (c, next) => {
    await admitBearer(c, settings);
    if (!c.var.account) {
      throw new ApiError("account_required", "Send an account's access token, not a guest token");
    }
    await next();
  };
}

export function requireArena(settings: Settings): MiddlewareHandler<ApiEnv> {
  return requireSecret(settings.COIL_REPORT_SECRET, "report");
}

/** A secret that is not set lets nobody in. */
export function requireSecret(
  setting: string | undefined,
  name: string,
): MiddlewareHandler<ApiEnv> {
  // `timingSafeEqual` needs inputs of equal length, so it compares digests.
  const digest = (text: string) => createHash("sha256").update(text).digest();
  const expected = listSecrets(setting ?? "").map(digest);
  return async (c, next) => {
    const given = digest(requireToken(c));
    if (!expected.some((secret) => timingSafeEqual(given, secret))) {
      throw new ApiError("token_invalid", `The token is not the ${name} secret`);
    }
    await next();
  };
}
