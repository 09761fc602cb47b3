import { createClient } from "@supabase/supabase-js";
import type { ErrorCode } from "../protocol/http/errors.ts";
import { ApiError } from "./errors.ts";

const CALL_TIMEOUT_MS = 8_000;

/** Calls a function of `migrations/`. Throws an `ApiError` if that refuses or cannot be reached. */
export type Rpc = <Result>(name: string, parameters?: Record<string, unknown>) => Promise<Result>;

export interface DatabaseAccess {
  url: string;
  secretKey: string;
  fetch: typeof fetch;
}

export function connectDatabase({ url, secretKey, fetch }: DatabaseAccess): Rpc {
  const client = createClient(url, secretKey, {
    auth: { persistSession: false, autoRefreshToken: false },
    global: { fetch },
  });
  return async (name, parameters) => {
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
