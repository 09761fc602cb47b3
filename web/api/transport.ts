import type { ErrorResponse } from "../../protocol/http/errors.ts";
import { BACKEND } from "./backend.ts";
import type { Input, Reply, Route } from "./routes.ts";

const BASE = `${BACKEND}/functions/v1/api`;
export const TIMEOUT_MS = 15_000;

/** The limits that a player can meet without hurrying. Each is explained in words of its own. */
const LIMITS: Partial<Record<Route, string>> = {
  "POST /guests": "guests_spent",
  "PUT /me/nickname": "renames_spent",
  "POST /nicknames/reports": "reports_spent",
};

export type Send = (path: string, init: RequestInit) => Promise<Response>;

/**
 * `code` is the API's or Auth's own. When no answer of theirs came it is "server_down" if a gateway
 * answered 5xx in their place, and otherwise "network". `retryAfterS` is from `Retry-After`.
 */
export class ApiError extends Error {
  constructor(readonly code: string, readonly retryAfterS?: number) {
    super(`Cannot call the API: ${code}`);
  }
}

export type Refusal = Pick<ApiError, "code" | "retryAfterS">;

/** Any other error is a bug, and is thrown on. */
export function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  throw error;
}

export function codeOf(error: unknown): string {
  return asApiError(error).code;
}

/** For `catch`. It lets a refusal with this code pass as no answer, and throws any other on. */
export function allow(code: string): (error: unknown) => undefined {
  return (error) => {
    if (codeOf(error) !== code) throw error;
  };
}

export function retryAfterOf({ headers }: Response): number | undefined {
  return Number(headers.get("Retry-After")) || undefined;
}

/** One request and its reply. Every failure is an `ApiError`. */
export async function request<R extends Route>(
  send: Send,
  token: string | null,
  route: R,
  ...[input]: Input<R>
): Promise<Reply<R>> {
  const [method, path] = route.split(" "), headers = new Headers();
  const query = method === "GET" && input ? `?${queryOf(input)}` : "";
  const body = query ? undefined : JSON.stringify(input);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  const init = { method, headers, body, signal: AbortSignal.timeout(TIMEOUT_MS) };
  let response: Response | undefined, code: string | undefined;
  try {
    response = await send(BASE + path + query, init);
    const answer = await response.json();
    if (response.ok) return answer;
    code = (answer as ErrorResponse).error.code;
  } catch {
    // Nothing came, or something that is not the API's.
  }
  code ??= response && response.status >= 500 ? "server_down" : "network";
  if (code === "rate_limited") code = LIMITS[route] ?? code;
  throw new ApiError(code, response && retryAfterOf(response));
}

function queryOf(fields: object): URLSearchParams {
  return new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined));
}
