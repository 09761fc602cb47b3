// Supabase Auth. Every failure is an `ApiError`.
import { accessTokenOf, type AuthClient, check, openAuthClient } from "../api/auth_client.ts";
import { browserStore } from "../storage.ts";

/** Not the game's key, so that moderating and playing in one browser leave each other alone. */
const SESSION_KEY = "coil.moderator";

let opening: Promise<AuthClient> | undefined;

/** A failure is not kept, so the next call tries again. */
function open(): Promise<AuthClient> {
  return opening ??= openAuthClient(SESSION_KEY).catch((error) => {
    opening = undefined;
    throw error;
  });
}

/** Opens the client early, to save the login a round trip. A failure shows at the login. */
export function prepareSignIn(): void {
  open().catch(() => {});
}

export function hasSession(): boolean {
  return browserStore.getItem(SESSION_KEY) !== null;
}

export async function accessToken(renew: boolean): Promise<string> {
  return accessTokenOf(await open(), renew);
}

export async function signIn(email: string, password: string): Promise<void> {
  check(await (await open()).signInWithPassword({ email, password }));
}

/** This browser is logged out even if Auth cannot be told. */
export async function signOut(): Promise<void> {
  await opening?.then((client) => client.signOut({ scope: "local" }), () => {});
  browserStore.removeItem(SESSION_KEY);
}
