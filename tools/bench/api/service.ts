import type { PGlite } from "@supabase/lite/pglite";
import { SignJWT } from "jose";
import type { Sql } from "postgres";
import { createApi } from "../../../api/app.ts";
import { connectDatabase } from "../../../api/database.ts";
import { signGuestToken } from "../../../api/guests/token.ts";
import { readSettings } from "../../../api/settings.ts";
import { openPostgresStack } from "../../postgres/stack.ts";

const ORIGIN = "http://127.0.0.1";
/** From the range kept for documentation, so that the limits by address are counted too. */
const ADDRESS = "203.0.113.7";

export interface Call {
  /** A method and a path, such as `GET /me`. */
  route: string;
  token?: string;
  body?: unknown;
  address?: string;
  /** A `Range` header. */
  range?: string;
}

/** The Hono app and its database client in this process, on a database of their own. */
export interface Service extends AsyncDisposable {
  sql: Sql;
  /** The same, for helpers that fill the embedded database too. */
  database: PGlite;
  reportSecret: string;
  operatorSecret: string;
  /** How many database calls the API has made. */
  readonly roundTrips: number;
  call(call: Call): Promise<{ status: number; text: string }>;
  /** Makes a call that must succeed, and returns its answer. */
  read<Answer>(call: Call): Promise<Answer>;
  guestToken(player: string): Promise<string>;
  /** Adds a user to Auth, and returns an access token for it. */
  signUp(): Promise<string>;
}

export async function openService(serverUrl: string): Promise<Service> {
  const jwtSecret = crypto.randomUUID(), operatorSecret = crypto.randomUUID();
  const keys = { publishableKey: "sb_publishable_bench", secretKey: "sb_secret_bench" };
  const settings = readSettings({
    COIL_TICKET_SECRET: crypto.randomUUID(),
    COIL_GUEST_SECRET: crypto.randomUUID(),
    COIL_REPORT_SECRET: crypto.randomUUID(),
    COIL_OPERATOR_SECRET: operatorSecret,
    // Every call comes from one address.
    COIL_ROOMS_PER_ADDRESS_HOUR: "100000",
    SUPABASE_JWT_SECRET: jwtSecret,
    SUPABASE_PUBLISHABLE_KEY: keys.publishableKey,
  });
  const stack = await openPostgresStack(serverUrl, { origin: ORIGIN, jwtSecret, ...keys });
  const rpc = connectDatabase({ url: ORIGIN, secretKey: keys.secretKey, fetch: stack.fetch });
  let roundTrips = 0;
  const api = await createApi({
    rpc: (...call) => (roundTrips++, rpc(...call)),
    settings,
    now: Date.now,
  });

  const service: Service = {
    sql: stack.owner,
    database: await stack.withDatabase((database) => Promise.resolve(database)),
    reportSecret: settings.COIL_REPORT_SECRET,
    operatorSecret,
    get roundTrips() {
      return roundTrips;
    },
    async call({ route, token, body, address = ADDRESS, range }) {
      const [method, path] = route.split(" ");
      const headers = {
        "Authorization": `Bearer ${token}`,
        "Content-Type": "application/json",
        ...range && { "Range": range },
      };
      const init = { method, headers, body: JSON.stringify(body) };
      const response = await api.request(`/api${path}`, init, { address });
      return { status: response.status, text: await response.text() };
    },
    async read(call) {
      const { status, text } = await service.call(call);
      if (status >= 300) throw new Error(`Cannot ${call.route}: ${status} ${text}`);
      return JSON.parse(text);
    },
    guestToken: (player) => signGuestToken(settings.COIL_GUEST_SECRET, player, Date.now()),
    async signUp() {
      const sub = crypto.randomUUID(), email = `${sub}@example.com`;
      await stack.owner`
        insert into auth.users (id, email, email_confirmed_at) values (${sub}, ${email}, now())`;
      return new SignJWT({ sub, email, role: "authenticated", aud: "authenticated" })
        .setProtectedHeader({ alg: "HS256" }).setExpirationTime("1h")
        .sign(new TextEncoder().encode(jwtSecret));
    },
    [Symbol.asyncDispose]: () => stack.close(),
  };
  return service;
}
