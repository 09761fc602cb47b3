import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Rpc } from "./database.ts";
import type { Settings } from "./settings.ts";

/** What the server in front of the API knows about a request. */
export interface Caller {
  /** The IP address to limit by. Without one, only the limits by player apply. */
  address: string | null;
}

/**
 * `player` is a guest's id or an Auth session's id. The database resolves either to a player, and
 * refuses a session that has ended. `account` is the Auth user's id, or null for a guest.
 */
export type ApiEnv = { Bindings: Caller; Variables: { player: string; account: string | null } };
export type Api = OpenAPIHono<ApiEnv>;

/** What the routes work with. */
export interface Services {
  rpc: Rpc;
  settings: Settings;
  ticketKey: CryptoKey;
  now: () => number;
  /** Where browsers reach the project. Without it, that is the origin of each request. */
  origin?: string;
}
