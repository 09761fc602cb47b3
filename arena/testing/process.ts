// The real process with narrow permissions, an API that a test can watch and break, and its output.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { importTicketKey, signTicket } from "../../protocol/http/tickets.ts";
import { until } from "../../tools/testing/until.ts";

const MAIN = fileURLToPath(import.meta.resolve("../main.ts"));

export { until };

/** Runs the arena with exactly these settings. */
export function spawn(
  env,
  flags = ["--allow-net", "--allow-env", "--allow-read", "--allow-write", "--allow-ffi"],
) {
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "--quiet", "--no-prompt", ...flags, MAIN],
    env: { COIL_STOP_WITH_STDIN: "1", NO_PROXY: "*", ...env },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const texts = ["", ""];
  const read = [child.stdout, child.stderr].map(async (stream, i) => {
    for await (const text of stream.pipeThrough(new TextDecoderStream())) texts[i] += text;
  });
  const output = () => texts.join("");
  /** Throws if any line is not JSON. */
  const log = () =>
    texts.flatMap((text) => text.split("\n").slice(0, -1)).map((line) => JSON.parse(line));
  return {
    child,
    output,
    logged: (name) => log().find(({ event }) => event === name),
    exitCode: Promise.all(read).then(() => child.stdin.close().catch(() => {})).then(async () =>
      (await child.status).code
    ),
  };
}

/** An API that acknowledges every batch. `runs` has each final record once, as the real one would. */
function serveApi() {
  const api = { reports: [], records: new Map(), runs: [], evictions: [], down: false };
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen: () => {} },
    async (request) => {
      const { arena, batch } = await request.json(), records = batch?.records ?? [];
      if (api.down) return new Response("Down", { status: 503 });
      api.reports.push({ ...arena, authorization: request.headers.get("authorization") });
      for (const record of records) {
        const key = `${batch.boot} ${record.sequence}`;
        if (api.records.has(key)) continue;
        api.records.set(key, record);
        if (record.final) api.runs.push(record);
      }
      const acknowledged = records.at(-1)?.sequence ?? 0, { evictions } = api;
      return Response.json({ acknowledged, rejected: [], changes: [], evictions, cursor: 0 });
    },
  );
  return { api, server };
}

export async function launch(env = {}, flags) {
  const { api, server } = serveApi(), processes = [];
  const settings = {
    COIL_API_URL: `http://127.0.0.1:${server.addr.port}`,
    COIL_TICKET_SECRET: crypto.randomUUID(),
    COIL_REPORT_SECRET: crypto.randomUUID(),
    COIL_OUTBOX_DIR: await Deno.makeTempDir({ prefix: "coil-outbox-" }),
    COIL_METRICS_PORT: "0",
    COIL_BOTS: "0",
    COIL_AREA_PER_SNAKE_M2: "2000",
    ...env,
  };
  const key = await importTicketKey(settings.COIL_TICKET_SECRET);

  async function start(changes = {}) {
    const process = spawn({ ...settings, ...changes }, flags);
    processes.push(process);
    await until(() => process.logged("listening") || process.logged("failed"));
    const { boot, url, port, metricsPort } = process.logged("listening") ??
      assert.fail(process.output());
    const withQuery = (name, value) => `${url}${url.includes("?") ? "&" : "?"}${name}=${value}`;
    return {
      ...process,
      api,
      settings,
      boot,
      url,
      port,
      /** Starts the next process with the same folder and API. It ends when the first is disposed of. */
      startNext: start,
      async admit(claims) {
        const guest = { player: crypto.randomUUID(), nickname: "Ann", skin: 0, mode: "grow", boot };
        return withQuery("ticket", await signTicket(key, { ...guest, ...claims }, Date.now()));
      },
      async admitSpectator(claims) {
        const spectator = { spectator: true, mode: "grow", boot, ...claims };
        return withQuery("ticket", await signTicket(key, spectator, Date.now()));
      },
      resuming: (client) => withQuery("resume", client.welcome.resume),
      health: async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).text(),
      /** By name and labels, without the prefix. */
      async metrics() {
        const text = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
        const samples = text.matchAll(/^coil_(\S+) (\S+)$/gm);
        return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
      },
    };
  }

  return {
    ...await start(),
    async [Symbol.asyncDispose]() {
      for (const process of processes) {
        await process.child.stdin.close().catch(() => {});
        await process.exitCode;
      }
      await server.shutdown();
      await Deno.remove(settings.COIL_OUTBOX_DIR, { recursive: true });
    },
  };
}
