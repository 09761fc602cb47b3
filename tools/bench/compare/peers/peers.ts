// The servers that Coil is compared with, built and run as child processes.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import { COIL_PROTOCOL } from "../../shared/crowd/crowd.ts";
import { countTime, emptyBuckets } from "../../figures.ts";
import { readPauseMs } from "../../shared/arena/gc_trace.ts";
import type { Contender, Server, ServerReading } from "../../shared/trial.ts";
import type { PeerReading } from "./harness.ts";
import { decoder } from "./recipe_format.ts";

const HERE = import.meta.dirname!;
const NODE = ["node", "--trace-gc"];

export type Peers = Record<"bun" | "staggered" | "colyseus", Contender>;
type Admit = (port: number) => Promise<string>;

/** Builds them in an empty folder, with packages that the rest of the project does without. */
export async function buildPeers(dir: string): Promise<Peers> {
  install("colyseus", dir);
  install("bun", join(dir, "bun"), "--allow-scripts=npm:bun");
  const bundle = async (source: string, name: string, packages: "bundle" | "external") => {
    const outfile = join(dir, `${name}.mjs`);
    await esbuild.build({
      entryPoints: [join(HERE, source)],
      outfile,
      bundle: true,
      packages,
      nodePaths: [join(dir, "node_modules")],
      format: "esm",
      platform: "node",
      target: "node20",
      // A field that starts as undefined would make V8 box every number put in it.
      tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    });
    return outfile;
  };
  const staggered = await bundle("staggered.ts", "staggered", "external");
  const bun = await bundle("bun/server.ts", "bun", "external");
  const colyseus = await bundle("colyseus/server.ts", "colyseus", "external");
  const client = await bundle("colyseus/client.ts", "colyseus_client", "bundle");
  await esbuild.stop();
  const { admit, ...spoken }: Omit<Contender, "start"> & { admit: Admit } = await import(
    pathToFileURL(client).href
  );

  const byRecipe = (...command: string[]): Contender => ({
    protocol: COIL_PROTOCOL,
    decoder,
    start: (players, under) =>
      startPeer(
        [...under, ...command, `${players}`],
        (port) => Promise.resolve(`ws://127.0.0.1:${port}/`),
      ),
  });
  return {
    // The package gives its program this name on every system.
    bun: byRecipe(join(dir, "bun/node_modules/bun/bin/bun.exe"), bun),
    staggered: byRecipe(...NODE, staggered),
    colyseus: {
      ...spoken,
      start: (players, under) => startPeer([...under, ...NODE, colyseus, `${players}`], admit),
    },
  };
}

/** Installs in `dir` the packages that a peer's folder pins. */
function install(peer: string, dir: string, ...flags: string[]): void {
  mkdirSync(dir, { recursive: true });
  for (const file of ["deno.json", "deno.lock"]) {
    copyFileSync(join(HERE, peer, file), join(dir, file));
  }
  const args = ["install", "--frozen", "--quiet", "--node-modules-dir=auto", ...flags];
  execFileSync(Deno.execPath(), args, { cwd: dir });
}

async function startPeer(
  [command, ...rest]: string[],
  admit: Admit,
): Promise<Server<ServerReading>> {
  const child = spawn(command, rest, {
    stdio: ["pipe", "pipe", "inherit"],
    env: { ...process.env, NODE_ENV: "production" },
  });
  const exited = once(child, "close"), lines = createInterface({ input: child.stdout });
  const pausesMs: number[] = [], tickBuckets = emptyBuckets();
  lines.on("line", (line) => {
    const pauseMs = readPauseMs(line);
    if (pauseMs !== undefined) pausesMs.push(pauseMs);
    else if (line.startsWith("{")) lines.emit("answer", JSON.parse(line));
    else console.error(line);
  });
  const answer = async <T>(): Promise<T> => {
    const [first] = await Promise.race([once(lines, "answer"), exited.then(() => [])]);
    if (!first) throw new Error(`A peer has stopped: ${command} ${rest.join(" ")}`);
    return first;
  };

  const { port } = await answer<{ port: number }>();
  let ticks = 0;
  return {
    pausesMs,
    admit: () => admit(port),
    async read(): Promise<ServerReading> {
      child.stdin.write("\n");
      const { ticksMs, ...reading } = await answer<PeerReading>();
      for (const ms of ticksMs) countTime(tickBuckets, ms);
      return { ...reading, ticks: ticks += ticksMs.length, tickBuckets: [...tickBuckets] };
    },
    async [Symbol.asyncDispose](): Promise<void> {
      child.stdin.end();
      await exited;
    },
  };
}
