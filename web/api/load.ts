import { ApiError } from "./transport.ts";
import type { Auth } from "./auth.ts";

let loading: Promise<Auth> | undefined;

/** Fetches supabase-js, which is as large as the game, the first time that it is needed. */
export function loadAuth(): Promise<Auth> {
  return loading ??= import("./auth.ts")
    .then(({ openAuth }) => openAuth(), () => Promise.reject(new ApiError("chunk_missing")))
    .catch((error) => {
      loading = undefined;
      throw error;
    });
}

export async function accessToken(renew: boolean): Promise<string> {
  try {
    return await (await loadAuth()).accessToken(renew);
  } catch (error) {
    // A client repeats a failed renewal's error for a minute, which would defeat "Try again".
    loading = undefined;
    throw error;
  }
}
