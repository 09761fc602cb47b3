import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ZodError } from "zod";
import { ERROR_STATUSES, type ErrorCode, type ErrorResponse } from "../protocol/http/errors.ts";

/** An error response. Its message goes to the caller; its cause only to the log. */
export class ApiError extends Error {
  readonly retryAfterSeconds?: string;

  constructor(
    readonly code: ErrorCode,
    message: string,
    options: ErrorOptions & { retryAfterSeconds?: string } = {},
  ) {
    super(message, options);
    this.retryAfterSeconds = options.retryAfterSeconds;
  }
}

/** Names the first field at fault. */
export function describeIssue({ issues: [issue] }: ZodError): string {
  return `${issue.path.join(".") || "body"}: ${issue.message}`;
}

/** JSON Web Tokens and secret keys, which a library's message may quote. */
const CREDENTIALS = /\beyJ[\w-]*\.[\w.-]+|sb_secret_[\w-]+/g;

/** Writes one line of JSON. */
export function logFailure(event: string, cause: unknown): void {
  const entry = { event, error: cause instanceof Error ? cause.stack : cause };
  const redact = (_key: string, value: unknown) =>
    typeof value === "string" ? value.replace(CREDENTIALS, "[redacted]") : value;
  console.error(JSON.stringify(entry, redact));
}

export function answerError(thrown: unknown, c: Context): Response {
  const { code, message, cause, retryAfterSeconds } = toApiError(thrown);
  if (cause) logFailure(code, cause);
  if (retryAfterSeconds) c.header("Retry-After", retryAfterSeconds);
  if (ERROR_STATUSES[code] === 401) c.header("WWW-Authenticate", "Bearer");
  return c.json({ error: { code, message } } satisfies ErrorResponse, ERROR_STATUSES[code]);
}

function toApiError(thrown: unknown): ApiError {
  if (thrown instanceof ApiError) return thrown;
  if (thrown instanceof HTTPException && thrown.status === 415) {
    return new ApiError("unsupported_media_type", "Send the body as application/json");
  }
  if (thrown instanceof HTTPException && thrown.status < 500) {
    return new ApiError("invalid_request", thrown.message);
  }
  return new ApiError("internal", "The API failed; its log has the cause", { cause: thrown });
}
