import { signal } from "@preact/signals";
import type { ModeratorResponse } from "../../protocol/http/moderation.ts";
import { asApiError, codeOf } from "../api/transport.ts";
import { type Call, callAsAccount } from "./api.ts";
import { signIn, signOut, storedAccount } from "./auth.ts";

export type Session =
  | { state: "checking"; account: string }
  | { state: "unreachable"; account: string; code: string }
  | { state: "out"; account?: undefined; code?: string; retryAfterS?: number }
  | { state: "in"; account: string; me: ModeratorResponse };

export const session = signal<Session>(storedSession());

function storedSession(): Session {
  const account = storedAccount();
  return account ? { state: "checking", account } : { state: "out" };
}

/** Any call that finds the session or the role gone closes the console, and says why. */
export function callAs(account: string | undefined): Call {
  return async (route, ...input) => {
    try {
      return await callAsAccount(account)(route, ...input);
    } catch (error) {
      const code = codeOf(error), now = session.value;
      if (now.state === "out" || now.account !== account) throw error;
      // The login is another tab's now, and is left to it.
      if (code === "account_changed") session.value = { state: "out", code };
      if (code === "moderator_required") {
        await logOut(now.state === "in" ? "moderator_removed" : code);
      }
      if (code === "session_ended" || code === "token_invalid") await logOut("session_ended");
      throw error;
    }
  };
}

/** Calls as whoever has the console open. What may outlive their login must use `callAs`. */
export const call: Call = (route, ...input) => callAs(session.value.account)(route, ...input);

/** Asks whether the account is a moderator's, and opens the console if so. */
export async function checkSession(): Promise<void> {
  const { account } = session.value;
  if (!account) return;
  session.value = { state: "checking", account };
  const next = await call("GET /moderation/me").then(
    (me): Session => ({ state: "in", account, me }),
    (error): Session => ({ state: "unreachable", account, code: codeOf(error) }),
  );
  if (session.value.account === account) session.value = next;
}

export async function logIn(email: string, password: string): Promise<void> {
  try {
    await signIn(email, password);
  } catch (error) {
    session.value = { state: "out", ...asApiError(error) };
    return;
  }
  session.value = storedSession();
  await checkSession();
}

let leaving: Promise<void> | undefined;

/**
 * `code` is the cause to show above the login form. Logging out makes calls under way fail too, so
 * the first cause is the true one.
 */
export function logOut(code?: string): Promise<void> {
  return leaving ??= signOut(session.value.account).then((wasEnded) => {
    session.value = { state: "out", code: code ?? (wasEnded ? undefined : "logout_unconfirmed") };
    leaving = undefined;
  });
}
