/** The check's requests, and what their failures most likely mean. */
import type { z } from "zod";
import { type ErrorCode, ErrorResponse } from "../../../protocol/http/errors.ts";
import { Fault } from "./fault.ts";

const TIMEOUT_MS = 15_000;

export interface Reply {
  status: number;
  headers: Headers;
  /** Where any redirects led. */
  url: string;
  text: string;
  /** Undefined if the text is not JSON. */
  json: unknown;
}

export async function request(url: string, init?: RequestInit): Promise<Reply> {
  try {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const text = await response.clone().text(), json = await response.json().catch(() => undefined);
    return { status: response.status, headers: response.headers, url: response.url, text, json };
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new Fault(
      `Cannot reach ${new URL(url).origin}: ${message}`,
      "The address is wrong, nothing runs there, or its domain has no DNS record or certificate " +
        "yet. For an app on Fly, see `fly status` and `fly ips list`.",
    );
  }
}

const BY_CODE: Partial<Record<ErrorCode, string>> = {
  no_arena: "No arena is reporting to this API. It is stopped or has passed no health check " +
    "(`fly status`), or its COIL_API_URL or COIL_REPORT_SECRET is wrong (`reports_failing` in its log).",
  arenas_full: "Every arena is full or struggling. Add one.",
  client_outdated: "The arenas are newer than this checkout. Update it.",
  database_unavailable: "The database is down or paused, or lacks the migrations.",
  internal: "The database lacks a migration, or the API has a fault. Its log says which.",
  rate_limited: "This address has spent one of the API's limits. Try again later.",
  token_invalid: "The API's COIL_GUEST_SECRET changed during the check.",
};

const MAY_PASS: ErrorCode[] = ["no_arena", "arenas_full"];

/** For an answer that is not Coil's, and so comes from whatever stands in front of the API. */
function causeOfStatus(status: number): string {
  if (status === 401) return "The function was deployed without `verify_jwt = false`.";
  if (status === 402) return "Supabase has restricted the project, for its spend cap or a bill.";
  if (status === 540) return "The Supabase project is paused.";
  if (status >= 500) return "The function cannot start. `start_failed` in its log names the cause.";
  return "The function `api` is not deployed there, or the site's COIL_API_URL is wrong.";
}

/** `route` is a method and a path, as in "GET /me". */
export async function callApi<Result>(
  { apiUrl, token }: { apiUrl: string; token?: string },
  route: string,
  schema: z.ZodType<Result>,
  body?: object,
): Promise<Result> {
  const [method, path] = route.split(" ");
  const { status, json } = await request(apiUrl + path, {
    method,
    headers: {
      ...token && { "Authorization": `Bearer ${token}` },
      ...body && { "Content-Type": "application/json" },
    },
    body: body && JSON.stringify(body),
  });
  const result = schema.safeParse(json);
  if (status === 200 && result.success) return result.data;

  const seen = `${method} ${apiUrl}${path} answered ${status}`;
  const error = ErrorResponse.safeParse(json).data?.error;
  const otherVersion = "The API is of another version than this checkout.";
  if (error) {
    const { code } = error;
    throw new Fault(`${seen}, ${code}.`, BY_CODE[code] ?? otherVersion, MAY_PASS.includes(code));
  }
  throw new Fault(`${seen}.`, status === 200 && json ? otherVersion : causeOfStatus(status));
}
