// The real Supabase CLI, and what stands in for the platform that it talks to.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Hono } from "hono";
import { exportJWK, generateKeyPair } from "jose";
import postgres from "postgres";
import { fetchEdgeDeno, workerCommand } from "../../function/worker.ts";
import { startCluster } from "../../postgres/cluster.ts";
import { serveFunctions } from "../../postgres/rest.ts";
import AUTH_CONFIG from "./auth_config.json" with { type: "json" };
import { run, serveLoopback, start } from "./programs.ts";

const CLI = "supabase@3.5.0";

export const PROJECT = "a".repeat(20), SECRET_KEY = "sb_secret_of_the_stand_in";

/** As much of a new hosted project as the migrations lean on. */
export const NEW_PROJECT = `
  create role anon; create role authenticated; create role service_role bypassrls;
  create schema extensions; create schema auth;
  create table auth.users (id uuid primary key, email varchar(255), created_at timestamptz,
    email_confirmed_at timestamptz, last_sign_in_at timestamptz);
  create table auth.sessions (id uuid primary key, user_id uuid not null);
  create table auth.audit_log_entries (id uuid primary key, payload json)`;

/** The CLI's program, and an environment in which it takes `origin` for Supabase. */
export async function setUpCli(home, origin) {
  const profile = join(home, "profile.json");
  writeFileSync(
    profile,
    JSON.stringify({
      name: "mock",
      api_url: origin,
      dashboard_url: origin,
      project_host: "localhost",
    }),
  );
  return {
    cli: (await run(["npx", "-y", "-p", CLI, "-c", "command -v supabase"])).trim(),
    env: {
      PATH: Deno.env.get("PATH"),
      HOME: home,
      DO_NOT_TRACK: "1",
      SUPABASE_PROFILE: profile,
      SUPABASE_TELEMETRY_DISABLED: "1",
      SUPABASE_NO_UPDATE_NOTIFIER: "1",
      SUPABASE_ACCESS_TOKEN: `sbp_${"0".repeat(40)}`,
      // Whatever else it may try stays on this machine.
      HTTPS_PROXY: origin,
    },
  };
}

/**
 * An empty hosted project at one origin: its management API, its database, as much of Auth as a
 * deployment asks for, and a worker that runs the uploaded function with the secrets that were set.
 */
export async function openProject(dir) {
  await using stack = new AsyncDisposableStack();
  const cluster = stack.use(
    await startCluster({ fsync: "off", shared_preload_libraries: "pg_cron" }),
  );
  const sql = postgres(cluster.url, { onnotice() {} });
  const service = postgres(cluster.url, { connection: { role: "service_role" } });
  stack.defer(() => Promise.all([sql.end(), service.end()]));
  await sql.unsafe(NEW_PROJECT);

  /** Tests may change it. */
  const state = {
    status: "ACTIVE_HEALTHY",
    apiKeys: [
      { name: "default", type: "publishable", api_key: "sb_publishable_test" },
      { name: "default", type: "secret", api_key: SECRET_KEY },
    ],
    signingKeys: [await exportJWK((await generateKeyPair("ES256")).publicKey)],
    auth: { site_url: "http://localhost:3000", smtp_host: null },
    secrets: {},
    /** Why the management API refuses to list the secrets, if it does. */
    refusal: null,
  };
  /** The method and path of each request that changed the project. */
  const changes = [];

  const edgeDeno = fetchEdgeDeno(), bundle = join(dir, "uploaded.js");
  let worker, workerOrigin, database;
  const stopWorker = () => worker?.[Symbol.asyncDispose]();
  stack.defer(stopWorker);
  async function startWorker() {
    database = await serveFunctions(service);
    await using _old = worker;
    worker = start(workerCommand(edgeDeno, bundle), {
      cwd: dir,
      env: {
        ...state.secrets,
        SUPABASE_URL: server.origin,
        SUPABASE_JWKS: JSON.stringify({ keys: state.signingKeys }),
        SUPABASE_SECRET_KEYS: JSON.stringify({ default: SECRET_KEY }),
        SUPABASE_PUBLISHABLE_KEYS: '{"default":"sb_publishable_test"}',
      },
    });
    workerOrigin = `http://127.0.0.1:${(await worker.prints(/port (\d+)\n/))[1]}`;
  }

  const describe = () => ({
    ...{ id: PROJECT, ref: PROJECT, name: "coil", region: "eu-west-3", status: state.status },
    ...{ organization_id: "o", organization_slug: "o", created_at: "2027-01-01T00:00:00Z" },
    database: { host: "localhost", version: "17", postgres_engine: "17", release_channel: "ga" },
  });
  const api = {
    ...{ db_schema: "public", db_extra_search_path: "public", max_rows: 1000, db_pool: null },
    ...{ db_pool_acquisition_timeout: null, db_pool_max_lifetime: null },
    db_pool_max_idletime: null,
  };
  const management = new Hono()
    .use((c, next) => {
      if (c.req.method !== "GET") changes.push(`${c.req.method} ${c.req.path}`);
      return next();
    })
    .get("/", (c) => c.json(describe()))
    .get("/billing/addons", (c) => c.json({ selected_addons: [], available_addons: [] }))
    .get(
      "/api-keys",
      (c) =>
        c.json(
          state.apiKeys.map((key) =>
            key.type === "secret" && c.req.query("reveal") !== "true"
              ? { ...key, api_key: null }
              : key
          ),
        ),
    )
    .patch("/config/auth", async (c) => {
      Object.assign(state.auth, await c.req.json());
      // The CLI refuses an answer that lacks any of these fields.
      return c.json(AUTH_CONFIG);
    })
    .get("/secrets", (c) =>
      state.refusal ? c.json({ message: state.refusal }, 403) : c.json(
        Object.entries(state.secrets).map(([name, value]) => (
          { name, value: createHash("sha256").update(value).digest("hex") }
        )),
      ))
    .post("/secrets", async (c) => {
      for (const { name, value } of await c.req.json()) state.secrets[name] = value;
      return c.body(null, 201);
    })
    .get("/functions", (c) => c.json([]))
    .post("/functions/deploy", async (c) => {
      writeFileSync(bundle, await (await c.req.formData()).get("file").bytes());
      await startWorker();
      return c.json({ id: "1", slug: "api", name: "api", status: "ACTIVE", version: 1 }, 201);
    });

  const app = new Hono()
    .get("/v1/projects", (c) => c.json([describe()]))
    .route(`/v1/projects/${PROJECT}`, management)
    .get(`/v2/projects/${PROJECT}/config`, (c) => {
      const attributes = { api, auth: { ...state.auth, smtp_pass: null } };
      return c.json({ data: { type: "project_config", id: PROJECT, attributes } });
    })
    .get("/auth/v1/.well-known/jwks.json", (c) => c.json({ keys: state.signingKeys }))
    .post("/auth/v1/admin/users", async (c) => {
      if (c.req.header("apikey") !== SECRET_KEY) return c.json({ msg: "Invalid API key" }, 401);
      const { email } = await c.req.json();
      const [user] = await sql`
        insert into auth.users (id, email, email_confirmed_at)
        select gen_random_uuid(), lower(${email}), now()
        where not exists (select from auth.users where email = lower(${email})) returning id`;
      return user ? c.json(user) : c.json({ error_code: "email_exists", msg: "It exists" }, 422);
    })
    .post("/rest/v1/rpc/*", (c) => database(c.req.raw))
    .all("/functions/v1/*", async (c) => {
      const { pathname, search } = new URL(c.req.url), { method, headers, body } = c.req.raw;
      const init = { method, headers, body: body && await c.req.arrayBuffer() };
      return fetch(workerOrigin + pathname.replace("/functions/v1", "") + search, init)
        .catch(() => c.text("No worker", 503));
    });
  const server = stack.use(serveLoopback(app.fetch)), owned = stack.move();
  return {
    origin: server.origin,
    databaseUrl: `${cluster.url}?sslmode=disable`,
    sql,
    state,
    changes,
    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  };
}
