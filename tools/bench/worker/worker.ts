// Supabase counts a worker's CPU from its start, and retires workers often, so each pays this.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposableSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buildFunction } from "../../function/build.ts";
import { EDGE_DENO, fetchEdgeDeno, workerCommand } from "../../function/worker.ts";
import type { Benchmark } from "../benchmark.ts";
import { quantile } from "../figures.ts";

/** The CPU that all the threads of a process have used, as Linux counts it. */
function cpuMsOf(pid: number): number {
  return readdirSync(`/proc/${pid}/task`)
    .map((thread) => parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8")))
    .reduce((sumMs, nanoseconds) => sumMs + nanoseconds / 1e6, 0);
}

function environmentFor(databaseUrl: string): Record<string, string> {
  return {
    SUPABASE_URL: databaseUrl,
    SUPABASE_SECRET_KEYS: '{"default":"sb_secret_bench"}',
    SUPABASE_PUBLISHABLE_KEYS: '{"default":"sb_publishable_bench"}',
    SUPABASE_JWT_SECRET: crypto.randomUUID(),
    COIL_TICKET_SECRET: crypto.randomUUID(),
    COIL_GUEST_SECRET: crypto.randomUUID(),
    COIL_REPORT_SECRET: crypto.randomUUID(),
    DENO_NO_UPDATE_CHECK: "1",
  };
}

async function firstAnswerMs(edgeDeno: string, file: string, databaseUrl: string): Promise<number> {
  const [program, ...args] = workerCommand(edgeDeno, file), cwd = dirname(file);
  const env = { ...environmentFor(databaseUrl), DENO_DIR: cwd };
  const child = spawn(program, args, { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  try {
    const [printed] = await Promise.race([once(child.stdout, "data"), exited]);
    const port = `${printed}`.match(/^port (\d+)/)?.[1];
    if (!port) throw new Error(`Cannot start ${file}`);
    const reply = await fetch(`http://127.0.0.1:${port}/api/leaderboard?mode=grow`);
    const text = await reply.text();
    if (!reply.ok) throw new Error(`Cannot read a board from ${file}: ${text}`);
    return cpuMsOf(child.pid!);
  } finally {
    child.kill();
    await exited;
  }
}

export const worker: Benchmark<{ times: number }> = {
  about: `Measures the API's bundle, and a new worker's CPU until its first answer on ${EDGE_DENO}`,
  defaults: { times: 9 },
  async run({ times }) {
    using dir = mkdtempDisposableSync(join(tmpdir(), "coil-worker-"));
    const bundle = await buildFunction(join(dir.path, "api.js")), bare = join(dir.path, "bare.js");
    writeFileSync(bare, "Deno.serve(() => new Response());");
    // The database's own work is not the worker's, so this stands in for it.
    await using database = Deno.serve(
      { hostname: "127.0.0.1", port: 0, onListen() {} },
      () => Response.json({ runs: [] }),
    );
    const edgeDeno = fetchEdgeDeno(), url = `http://127.0.0.1:${database.addr.port}`;
    const apiMs: number[] = [], bareMs: number[] = [];
    for (let i = 0; i < times; i++) {
      apiMs.push(await firstAnswerMs(edgeDeno, bundle, url));
      bareMs.push(await firstAnswerMs(edgeDeno, bare, url));
    }
    return {
      figures: {
        bundleBytes: statSync(bundle).size,
        firstAnswerCpuMs: quantile(apiMs, 0.5),
        bareWorkerCpuMs: quantile(bareMs, 0.5),
      },
      faults: [],
    };
  },
};
