// Supabase Auth. Every failure is an `ApiError`.
import { accessTokenOf, type AuthClient, check, openAuthClient } from "../api/auth_client.ts";
import { subjectOf } from "../api/keyring.ts";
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

/** The id of the account that this browser is logged in to. */
export function storedAccount(): string | undefined {
  try {
    return subjectOf(JSON.parse(browserStore.getItem(SESSION_KEY)!).access_token);
  } catch {
    // Nothing is stored, or nothing that Auth could use.
  }
}

export async function accessToken(renew: boolean): Promise<string> {
  return accessTokenOf(await open(), renew);
}

export async function signIn(email: string, password: string): Promise<void> {
  check(await (await open()).signInWithPassword({ email, password }));
}

/**
 * Ends the account's session, and says whether Auth confirmed that. This browser is logged out
 * either way, unless another tab has logged it in to another account.
 */
export async function signOut(account: string | undefined): Promise<boolean> {
  if (storedAccount() !== account) return true;
  const wasEnded = await open().then((client) => client.signOut({ scope: "local" }))
    .then(({ error }) => error === null, () => false);
  browserStore.removeItem(SESSION_KEY);
  return wasEnded;
}
