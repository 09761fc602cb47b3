// The API's own entry point as a process, on a database of its own, and four ways to break them.
import { randomBytes } from "node:crypto";
import { fileURLToPath } from "node:url";
import { freePort } from "../../postgres/cluster.ts";
import { until } from "../../testing/until.ts";
import { type Mend, openDatabase } from "./database.ts";

const API_MAIN = fileURLToPath(new URL("../../../api/main.ts", import.meta.url));
const LOOPBACK = "127.0.0.1";

export const OUTAGES = ["api_down", "api_hanging", "database_down", "database_hanging"] as const;
export type Outage = typeof OUTAGES[number];

export interface Backend extends AsyncDisposable {
  /** What an arena needs in order to work with this API. */
  arenaEnv: Record<"COIL_API_URL" | "COIL_TICKET_SECRET" | "COIL_REPORT_SECRET", string>;
  /** Throws unless the API answers with success. */
  post<Answer>(path: string, token?: string, body?: unknown): Promise<Answer>;
  /** As the database's owner. */
  query<Row>(text: string, values?: unknown[]): Promise<Row[]>;
  /** Runs `task` during the outage. */
  during<Result>(outage: Outage, task: () => Promise<Result>): Promise<Result>;
}

export async function openBackend(serverUrl?: string): Promise<Backend> {
  await using parts = new AsyncDisposableStack();
  const secret = () => randomBytes(32).toString("base64url");
  const keys = {
    jwtSecret: secret(),
    publishableKey: `sb_publishable_${secret()}`,
    secretKey: `sb_secret_${secret()}`,
  };
  const database = await openDatabase({ origin: `http://${LOOPBACK}`, ...keys }, serverUrl);
  parts.defer(() => database.close());
  const dataApi = parts.use(Deno.serve(
    { hostname: LOOPBACK, port: 0, onListen() {} },
    // The body is read first, so that a call is carried out even if its caller has gone.
    async (request) => {
      const { url, method, headers } = request;
      return database.fetch(url, { method, headers, body: await request.text() });
    },
  ));

  const port = freePort(), url = `http://${LOOPBACK}:${port}/api`;
  const shared = { COIL_TICKET_SECRET: secret(), COIL_REPORT_SECRET: secret() };
  const env = {
    ...shared,
    COIL_GUEST_SECRET: secret(),
    SUPABASE_URL: `http://${LOOPBACK}:${dataApi.addr.port}`,
    SUPABASE_JWT_SECRET: keys.jwtSecret,
    SUPABASE_SECRET_KEYS: JSON.stringify({ default: keys.secretKey }),
    SUPABASE_PUBLISHABLE_KEYS: JSON.stringify({ default: keys.publishableKey }),
    DENO_SERVE_ADDRESS: `tcp:${LOOPBACK}:${port}`,
    NO_PROXY: "*",
  };
  let api = await startApi(url, env);
  const killApi = async (): Promise<void> => {
    api.kill("SIGKILL");
    await api.status;
  };
  parts.defer(killApi);
  // An interrupted benchmark exits with no disposing, and a stopped process ignores the terminal.
  const killOnExit = () => void killApi().catch(() => {});
  addEventListener("unload", killOnExit);
  parts.defer(() => removeEventListener("unload", killOnExit));

  const breakers: Record<Outage, () => Promise<Mend> | Mend> = {
    async api_down() {
      await killApi();
      return async () => void (api = await startApi(url, env));
    },
    api_hanging() {
      api.kill("SIGSTOP");
      return () => Promise.resolve(api.kill("SIGCONT"));
    },
    database_down: database.takeDown,
    database_hanging: database.hang,
  };
  const opened = parts.move();
  return {
    arenaEnv: { ...shared, COIL_API_URL: url },
    async post(path, token, body = {}) {
      const headers = new Headers({ "Content-Type": "application/json" });
      if (token) headers.set("Authorization", `Bearer ${token}`);
      const response = await fetch(url + path, {
        method: "POST",
        headers,
        body: JSON.stringify(body),
      });
      if (!response.ok) throw new Error(`${path} answered ${await response.text()}`);
      return response.json();
    },
    query: async <Row>(text: string, values?: unknown[]) =>
      (await database.withDatabase((owner) => owner.query<Row>(text, values))).rows,
    async during(outage, task) {
      const mend = await breakers[outage]();
      try {
        return await task();
      } finally {
        await mend();
      }
    },
    [Symbol.asyncDispose]: () => opened.disposeAsync(),
  };
}

/** Its log is left out, because it has a line for each call that an outage fails. */
async function startApi(url: string, env: Record<string, string>): Promise<Deno.ChildProcess> {
  const api = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", API_MAIN],
    env,
    stdin: "null",
    stdout: "null",
    stderr: "piped",
  }).spawn();
  let lastWords: string | undefined;
  new Response(api.stderr).text().then((text) => lastWords = text);
  await until(() => {
    if (lastWords !== undefined) throw new Error(`The API stopped. ${lastWords}`);
    return fetch(`${url}/me`).then((response) => response.text()).then(() => true, () => false);
  }, "the API to listen");
  return api;
}
