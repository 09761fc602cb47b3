import { signal } from "@preact/signals";
import type { ModeratorResponse } from "../../protocol/http/moderation.ts";
import { asApiError, codeOf } from "../api/transport.ts";
import { type Call, callAsAccount } from "./api.ts";
import { hasSession, signIn, signOut } from "./auth.ts";

export type Session =
  | { state: "checking" }
  | { state: "unreachable"; code: string }
  | { state: "out"; code?: string; retryAfterS?: number }
  | { state: "in"; me: ModeratorResponse };

export const session = signal<Session>({ state: hasSession() ? "checking" : "out" });

/** Any call that finds the session or the role gone closes the console, and says why. */
export const call: Call = async (route, ...input) => {
  try {
    return await callAsAccount(route, ...input);
  } catch (error) {
    const code = codeOf(error), { state } = session.value;
    if (state === "out") throw error;
    if (code === "moderator_required") await logOut(state === "in" ? "moderator_removed" : code);
    if (code === "session_ended" || code === "token_invalid") await logOut("session_ended");
    throw error;
  }
};

/** Asks who the moderator is and how much is waiting. An outage leaves an open console open. */
export async function refreshSession(): Promise<void> {
  if (session.value.state === "unreachable") session.value = { state: "checking" };
  try {
    const me = await call("GET /moderation/me");
    if (session.value.state !== "out") session.value = { state: "in", me };
  } catch (error) {
    const code = codeOf(error);
    if (session.value.state === "checking") session.value = { state: "unreachable", code };
  }
}

export async function logIn(email: string, password: string): Promise<void> {
  try {
    await signIn(email, password);
  } catch (error) {
    session.value = { state: "out", ...asApiError(error) };
    return;
  }
  session.value = { state: "checking" };
  await refreshSession();
}

let leaving: Promise<void> | undefined;

/**
 * `code` is the cause to show above the login form. Logging out makes calls under way fail too, so
 * the first cause is the true one.
 */
export function logOut(code?: string): Promise<void> {
  return leaving ??= signOut().then(() => {
    session.value = { state: "out", code };
    leaving = undefined;
  });
}
