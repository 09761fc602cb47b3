/** The entry point of the Supabase edge function. It must run on Deno 2.1.4. */
import { z } from "zod";
import { createApi } from "./app.ts";
import { connectDatabase } from "./database.ts";
import { logFailure } from "./errors.ts";
import { readPlatform, readSettings } from "./settings.ts";

const Address = z.union([z.ipv4(), z.ipv6()]).nullable().catch(null);

try {
  const env = Deno.env.toObject(), platform = readPlatform(env);
  const settings = readSettings({
    ...env,
    SUPABASE_PUBLISHABLE_KEY: platform.SUPABASE_PUBLISHABLE_KEYS,
  });
  const api = await createApi({
    rpc: connectDatabase({
      url: platform.SUPABASE_URL,
      secretKey: platform.SUPABASE_SECRET_KEYS,
      fetch,
    }),
    settings,
    now: Date.now,
    // A request comes from the gateway, so its own address is not the public one.
    origin: new URL(platform.SUPABASE_URL).origin,
  });

  Deno.serve((request) => {
    // The hosted platform's proxy sets this header itself. Anywhere else a caller could write it,
    // as a caller can write X-Forwarded-For everywhere.
    const forwarded = settings.SB_REGION ? request.headers.get("CF-Connecting-IP") : null;
    return api.fetch(request, { address: Address.parse(forwarded) });
  });
} catch (error) {
  logFailure("start_failed", error);
  throw error;
}
