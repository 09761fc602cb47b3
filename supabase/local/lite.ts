/** What the embedded database and a PostgreSQL server have in common. */
import { fileURLToPath } from "node:url";
import { App } from "@supabase/lite";
import type { PGlite } from "@supabase/lite/pglite";
import { migrate } from "./migrate.ts";

export const MIGRATIONS_DIR = fileURLToPath(new URL("../../migrations", import.meta.url));

/** The roles that a new hosted project has. */
const ROLES = { anon: "", authenticated: "", service_role: "bypassrls" };

export interface LiteOptions {
  /** The origin that links in Auth's mail point at. */
  origin: string;
  jwtSecret: string;
  publishableKey: string;
  secretKey: string;
  /** Whether a new account must open a mailed link first, as on a hosted project. */
  confirmEmail?: boolean;
  /** The repository's own unless given. */
  migrationsDir?: string;
  /** Sees the database before anything in it is changed, and throws to refuse it. */
  inspect?(database: PGlite): Promise<void>;
}

/** Supabase Lite on a database that is then up to date. `owner` reaches that same database. */
export async function openLite(
  connection: App["connection"],
  owner: PGlite,
  options: LiteOptions,
): Promise<App> {
  await options.inspect?.(owner);
  const lite = new App({
    connection,
    api: { external_url: options.origin },
    auth: {
      enabled: true,
      site_url: options.origin,
      // A mailed link is a digest of the address and this code, so a short code could be guessed.
      email: { otp_length: 10, enable_confirmations: options.confirmEmail ?? false },
      jwt_secret: options.jwtSecret,
      publishable_key: options.publishableKey,
      secret_key: options.secretKey,
    },
    options: { server: { disableStudio: true, disableFallback: true } },
  });
  for (const [role, powers] of Object.entries(ROLES)) {
    await owner.exec(`do $$ begin
      if to_regrole('${role}') is null then create role ${role} nologin ${powers}; end if;
    end $$`);
  }
  await lite.ensureSystemSchema();
  await migrate(owner, options.migrationsDir ?? MIGRATIONS_DIR);
  return lite;
}
