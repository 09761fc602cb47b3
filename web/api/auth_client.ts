// Supabase Auth's client, for the game's accounts and for the console. Every failure is an `ApiError`.
import { type AuthError, createClient, isAuthRetryableFetchError } from "@supabase/supabase-js";
import { browserStore } from "../storage.ts";
import { ApiError, BACKEND, request, retryAfterOf, TIMEOUT_MS } from "./transport.ts";

export type AuthClient = ReturnType<typeof createClient>["auth"];

/** From Auth's latest 429. The errors of supabase-js do not carry a reply's headers. */
let retryAfterS: number | undefined;

async function send(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.status === 429) retryAfterS = retryAfterOf(response);
  return response;
}

/** Without `storageKey` the session is kept in memory, where no other tab can see or change it. */
export async function openAuthClient(storageKey?: string): Promise<AuthClient> {
  const { publishableKey } = await request(fetch, null, "GET /auth/config");
  const keeping = storageKey ? { storage: browserStore, storageKey } : { persistSession: false };
  return createClient(BACKEND || location.origin, publishableKey, {
    // Tokens are renewed when a call needs one, so no timer runs during play.
    auth: { ...keeping, autoRefreshToken: false, detectSessionInUrl: false },
    global: { fetch: send },
  }).auth;
}

export async function accessTokenOf(client: AuthClient, renew: boolean): Promise<string> {
  const { data, error } = await (renew ? client.refreshSession() : client.getSession());
  if (data.session) return data.session.access_token;
  checkReached(error);
  throw new ApiError("session_ended");
}

export function check({ error }: { error: AuthError | null }): void {
  if (!error) return;
  checkReached(error);
  if (error.name === "AuthSessionMissingError") throw new ApiError("session_ended");
  throw new ApiError(error.code ?? error.name, error.status === 429 ? retryAfterS : undefined);
}

/** Throws if Auth could not be reached, as opposed to refusing the request. */
export function checkReached(error: AuthError | null): void {
  if (!isAuthRetryableFetchError(error)) return;
  throw new ApiError(!error.status ? "network" : error.status === 500 ? "internal" : "server_down");
}
