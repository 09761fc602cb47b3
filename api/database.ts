import { PostgrestClient } from "@supabase/postgrest-js";
import type { ErrorCode } from "../protocol/http/errors.ts";
import { MODE_NAMES } from "../protocol/modes/list.ts";
import type { Functions, GameMode } from "./database.generated.ts";
import { ApiError } from "./errors.ts";

const CALL_TIMEOUT_MS = 8_000;

// If this does not compile, the database lacks a mode. Add a migration with the line
// `alter type public.game_mode add value 'NAME';` and run `deno task generate`.
MODE_NAMES satisfies GameMode[];

/** The name and parameters of any function whose return type can hold a `Result`. */
type Call<Result> = {
  [Name in keyof Functions]: [Result] extends [ReturnType<Functions[Name]>]
    ? [name: Name, ...Parameters<Functions[Name]>]
    : never;
}[keyof Functions];

/**
 * Calls a database function. Throws an `ApiError` if it refuses or cannot be reached.
 *
 * The schema says nothing about the fields of a `jsonb` result, so the caller states them as
 * `Result`. The API's tests check every reply against the OpenAPI document.
 */
export type Rpc = <Result = object>(...call: Call<NoInfer<Result>>) => Promise<Result>;

export interface DatabaseAccess {
  url: string;
  secretKey: string;
  fetch: typeof fetch;
}

export function connectDatabase({ url, secretKey, fetch }: DatabaseAccess): Rpc {
  // This is the one part of supabase-js that the API uses. Every new worker would load the rest.
  const client = new PostgrestClient(new URL("/rest/v1", url).href, {
    headers: { apikey: secretKey, Authorization: `Bearer ${secretKey}` },
    fetch,
  });
  return async (...[name, parameters]: Call<object>) => {
    const { data, error } = await client.rpc(name, parameters)
      .abortSignal(AbortSignal.timeout(CALL_TIMEOUT_MS));
    if (!error) return data;
    // A function that refuses on purpose raises SQLSTATE PTnnn.
    if (error.code?.startsWith("PT")) {
      throw new ApiError(error.message as ErrorCode, error.details, {
        retryAfterSeconds: error.hint,
      });
    }
    throw new ApiError("database_unavailable", "The database failed to answer; try again", {
      cause: { call: name, code: error.code, message: error.message },
    });
  };
}
