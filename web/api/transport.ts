import type { ErrorResponse } from "../../protocol/http/errors.ts";
import type { Input, Reply, Route } from "./routes.ts";

/** The origin of the API and Auth, which the site's server writes into the page. Empty locally. */
export const BACKEND: string =
  globalThis.document?.querySelector<HTMLMetaElement>("meta[name=coil-backend]")?.content ?? "";
const BASE = `${BACKEND}/functions/v1/api`;
export const TIMEOUT_MS = 15_000;

/**
 * The rate limits that an ordinary player can reach, by how their routes begin. Each gets a code and
 * a message of its own.
 */
const LIMITS: [start: Route, code: string][] = [
  ["POST /guests", "guests_spent"],
  ["PUT /me/nickname", "renames_spent"],
  ["POST /nicknames/reports", "reports_spent"],
  ["POST /rooms", "rooms_spent"],
  ["GET /rooms/", "guesses_spent"],
];

export type Send = (path: string, init: RequestInit) => Promise<Response>;

/**
 * `code` is the error code from the API or from Auth. If neither answered, it is "server_down" for
 * a gateway's 5xx and "network" for anything else. `retryAfterS` is from `Retry-After`.
 */
export class ApiError extends Error {
  constructor(readonly code: string, readonly retryAfterS?: number) {
    super(`Cannot call the API: ${code}`);
  }
}

export type Refusal = Pick<ApiError, "code" | "retryAfterS">;

/** Any other error is a bug, and is thrown again. */
export function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  throw error;
}

export function codeOf(error: unknown): string {
  return asApiError(error).code;
}

/** A handler for `catch` that turns a refusal with this code into `undefined`. */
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
  return await exchange(send, path + query, { method, headers, body }, (reply) => reply.json());
}

/** `request` for a reply that may not be JSON. `read` gets it, unless `refuses` says otherwise. */
export async function exchange<Answer>(
  send: Send,
  path: string,
  init: RequestInit & { method: string },
  read: (response: Response) => Promise<Answer>,
  refuses = (response: Response): boolean => !response.ok,
): Promise<Answer> {
  let response: Response | undefined, code: string | undefined;
  try {
    response = await send(BASE + path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!refuses(response)) return await read(response);
    code = (await response.json() as ErrorResponse).error.code;
  } catch {
    // There was no response, or it was not the API's.
  }
  code ??= response && response.status >= 500 ? "server_down" : "network";
  if (code === "rate_limited") {
    code = LIMITS.find(([start]) => `${init.method} ${path}`.startsWith(start))?.[1] ?? code;
  }
  throw new ApiError(code, response && retryAfterOf(response));
}

function queryOf(fields: object): URLSearchParams {
  return new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined));
}
