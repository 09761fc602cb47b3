import { type RoleRequest, RoleResponse } from "../../protocol/http/moderation.ts";
import { ErrorResponse } from "../../protocol/http/errors.ts";
import type { Target } from "./command.ts";

const TIMEOUT_MS = 15_000;

/** Gives a sentence on what was done, or throws one on what went wrong. */
export async function changeRole(
  { apiUrl, secret }: Target,
  { email, moderator }: RoleRequest,
): Promise<string> {
  const response = await fetch(`${apiUrl}/operator/moderators`, {
    method: "PUT",
    headers: { "Authorization": `Bearer ${secret}`, "Content-Type": "application/json" },
    body: JSON.stringify({ email, moderator }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new Error(`Cannot reach the API at ${apiUrl}. Is it running?`);
  });
  const body = await response.json().catch(() => null);

  const role = RoleResponse.safeParse(body).data;
  if (role?.changed) return `${email} is ${moderator ? "now" : "no longer"} a moderator.`;
  if (role) return `${email} is ${moderator ? "already" : "not"} a moderator.`;

  const error = ErrorResponse.safeParse(body).data?.error;
  if (error?.code === "account_unknown") {
    throw new Error(
      `No confirmed account has the address ${email}. Sign up with it in the game first.`,
    );
  }
  if (error?.code === "token_invalid") {
    throw new Error("The API refused the secret. Its COIL_OPERATOR_SECRET is another, or not set.");
  }
  throw new Error(`${apiUrl} answered ${response.status}: ${error?.message ?? "not Coil's API"}`);
}
