// The real Supabase CLI against a local PostgreSQL and a mock of the platform, and then what it
// uploaded on the edge runtime's Deno. Needs PostgreSQL with plpgsql_check and pg_cron.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { exportJWK, generateKeyPair } from "jose";
import postgres from "postgres";
import { SECRETS } from "../../api/testing/backend.ts";
import { apiClient } from "../../api/testing/client.ts";
import {
  BYTES,
  download,
  finish,
  upload as uploadRecording,
} from "../../api/testing/recordings/client.ts";
import { tempDir } from "../../arena/report/testing/temp_dir.ts";
import { buildFunction } from "../function/build.ts";
import { EDGE_DENO, fetchEdgeDeno, workerCommand } from "../function/worker.ts";
import { startCluster } from "../postgres/cluster.ts";
import { serveFunctions } from "../postgres/rest.ts";
import { runCommand } from "../secrets/command.ts";
import { ROOT, run, serveLoopback, start } from "./testing/programs.ts";
import { NEW_PROJECT, setUpCli } from "./testing/supabase.ts";

/** The platform takes 5 MB. */
const BUNDLE_BYTES_MAX = 2e6;

const AUTH_SETTINGS = {
  COIL_SITE_URL: "https://coil.example",
  COIL_SMTP_HOST: "smtp.example",
  COIL_SMTP_USER: "user",
  COIL_SMTP_PASSWORD: "password",
  COIL_MAIL_FROM: "coil@coil.example",
};

Deno.test("Supabase", async (t) => {
  using dir = tempDir();
  await using cluster = await startCluster({ fsync: "off", shared_preload_libraries: "pg_cron" });
  const sql = postgres(cluster.url, { onnotice() {} });
  const service = postgres(cluster.url, { connection: { role: "service_role" } });
  await using _ = { [Symbol.asyncDispose]: () => Promise.all([sql.end(), service.end()]) };
  await sql.unsafe(NEW_PROJECT);

  let upload;
  await using platform = serveLoopback(async (request) => {
    if (request.method === "GET") return Response.json([]);
    upload = await request.formData();
    const deployed = { id: "1", slug: "api", name: "api", status: "ACTIVE", version: 1 };
    return Response.json(deployed, { status: 201 });
  });
  const { cli, env } = await setUpCli(dir.path, platform.origin);
  const supabase = (...args) =>
    run([cli, ...args], { clearEnv: true, env: { ...AUTH_SETTINGS, ...env } });
  const remote = `--remote=${cluster.url}?sslmode=disable`;

  await t.step("finds the config valid", async () => {
    assert.doesNotMatch(await supabase("config", "validate", "--resolve-env"), /warning/);
  });

  await t.step("pushes every migration", async () => {
    await supabase("db", "push", remote, "--yes");
    const pushed = await sql`select from supabase_migrations.schema_migrations`;
    assert.equal(pushed.length, readdirSync(join(ROOT, "migrations")).length);
  });

  await t.step("has nothing to lint", async () => {
    await supabase("db", "lint", remote, "--fail-on", "warning");
  });

  await t.step("has nothing to advise", async () => {
    const advice = await supabase("db", "advisors", remote, "--level=info", "--output-format=json");
    // Notes, not warnings: no index of a new database has been used, and no policy lets anyone in.
    assert.deepEqual(
      new Set(JSON.parse(advice).results.map(({ level, name }) => `${level} ${name}`)),
      new Set(["INFO unused_index", "INFO rls_enabled_no_policy"]),
    );
  });

  await t.step("schedules the pruning, and that of the scheduler's own log", async () => {
    await sql`insert into cron.job_run_details (runid, end_time) values (-1, now() - interval '8 days'), (-2, now())`;
    await sql`update chores set due_at = '2000-01-01' where name = 'prune'`;
    for (const { command } of await sql`select command from cron.job`) await sql.unsafe(command);
    assert.equal((await sql`select from chores where name = 'prune' and due_at > now()`).length, 1);
    const kept = await sql`select runid::integer from cron.job_run_details where runid < 0`;
    assert.deepEqual([...kept], [{ runid: -2 }]);
  });

  const uploaded = join(dir.path, "function.js");
  await t.step("uploads the function as one small file", async () => {
    const built = readFileSync(await buildFunction());
    await supabase(
      "functions",
      "deploy",
      "api",
      "--use-api",
      "--yes",
      `--remote=${"a".repeat(20)}`,
    );
    const metadata = JSON.parse(upload.get("metadata")), files = upload.getAll("file");
    assert.equal(metadata.verify_jwt, false);
    assert.deepEqual(files.map(({ name }) => name), [metadata.entrypoint_path]);
    writeFileSync(uploaded, await files[0].bytes());
    assert.ok(built.equals(readFileSync(uploaded)));
    assert.ok(built.length < BUNDLE_BYTES_MAX, `The bundle has ${built.length} bytes`);
  });

  await using database = serveLoopback(await serveFunctions(service));
  runCommand(["--dir", dir.path]);
  const keys = [await exportJWK((await generateKeyPair("ES256")).publicKey)];
  const command = workerCommand(fetchEdgeDeno(), uploaded);
  const startFunction = (changes) =>
    start(command, {
      cwd: dir.path,
      env: {
        ...parseEnv(readFileSync(join(dir.path, "supabase.env"), "utf8")),
        SUPABASE_URL: database.origin,
        SUPABASE_JWKS: JSON.stringify({ keys }),
        SUPABASE_SECRET_KEYS: '{"default":"sb_secret_test"}',
        SUPABASE_PUBLISHABLE_KEYS: '{"default":"sb_publishable_test"}',
        COIL_GUESTS_PER_ADDRESS_HOUR: "1",
        ...changes,
      },
    });
  const apiOf = async ({ prints }) => `http://127.0.0.1:${(await prints(/port (\d+)\n/))[1]}/api`;
  async function makeTwoGuests(api) {
    const headers = { "CF-Connecting-IP": "203.0.113.7" };
    const make = async () => (await fetch(`${api}/guests`, { method: "POST", headers })).json();
    return [await make(), await make()];
  }

  await t.step(`the upload answers preflights and requests on ${EDGE_DENO}`, async () => {
    await using edge = startFunction({ SB_REGION: "eu-west-3" });
    const api = await apiOf(edge);
    const { status, headers } = await fetch(`${api}/me/nickname`, {
      method: "OPTIONS",
      headers: {
        "Origin": AUTH_SETTINGS.COIL_SITE_URL,
        "Access-Control-Request-Method": "PUT",
        "Access-Control-Request-Headers": "authorization,content-type",
      },
    });
    const allowed = (what) => headers.get(`Access-Control-Allow-${what}`);
    assert.deepEqual([status, allowed("Origin")], [204, "*"]);
    assert.equal(allowed("Headers"), "authorization,content-type");
    assert.match(allowed("Methods"), /PUT/);

    const [{ token }, second] = await makeTwoGuests(api);
    assert.equal(second.error.code, "rate_limited");
    const renamed = await fetch(`${api}/me/nickname`, {
      method: "PUT",
      headers: { "Authorization": `Bearer ${token}`, "Content-Type": "application/json" },
      body: JSON.stringify({ nickname: "Змійка" }),
    });
    assert.partialDeepStrictEqual(await renamed.json(), { nickname: "Змійка", status: "live" });
    // Only the word table knows this name.
    const judged = await fetch(`${api}/nicknames/check?nickname=sh1thead`);
    assert.deepEqual(await judged.json(), { result: "refused", reason: "nickname_abusive" });
    const refused = await fetch(`${api}/leaderboard?mode=chess`);
    assert.match((await refused.json()).error.message, /^mode: Invalid option/);
    assert.ok((await (await fetch(`${api}/openapi.json`)).json()).paths["/play"].post);
  });

  await t.step("it keeps a recording, and serves it at the project's address", async () => {
    await using edge = startFunction({ COIL_REPORT_SECRET: SECRETS.COIL_REPORT_SECRET });
    const api = await apiOf(edge), origin = new URL(api).origin;
    // This stands in for Supabase's gateway.
    await using gateway = serveLoopback(async (request) => {
      const { pathname, search } = new URL(request.url), { method, headers } = request;
      const body = request.body && await request.bytes();
      return fetch(origin + pathname.replace("/functions/v1", "") + search, {
        method,
        headers,
        body,
      });
    });
    const client = apiClient(gateway.origin), token = SECRETS.COIL_REPORT_SECRET;
    const report = (arena, batch) =>
      client.call("POST /arena/reports", { token, body: { arena, batch } });
    const run = await finish({ report }, await client.guest());
    assert.deepEqual((await uploadRecording(client, run)).body, { kept: true });

    const address = new URL((await client.board()).runs[0].recording);
    assert.equal(address.origin, database.origin);
    const { bytes } = await download(gateway.origin + address.pathname, { Range: "bytes=100-199" });
    assert.deepEqual(bytes, BYTES.slice(100, 200));
  });

  await t.step("it ignores a forwarded address off the hosted platform", async () => {
    await using edge = startFunction();
    assert.ok((await makeTwoGuests(await apiOf(edge))).every(({ token }) => token));
  });

  await t.step("it stops on a weak secret, and names it in a line of JSON", async () => {
    const { code, stderr } = await startFunction({ COIL_GUEST_SECRET: "hunter2" }).ended;
    const { event, error } = JSON.parse(stderr.split("\n")[0]);
    assert.deepEqual([code, event], [1, "start_failed"]);
    assert.match(error, /COIL_GUEST_SECRET/);
    assert.doesNotMatch(stderr, /hunter2/);
  });
});
