// The servers that Coil is compared with, built for Node and run as child processes.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync } from "node:fs";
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

export type Peers = Record<"recipe" | "staggered" | "colyseus", Contender>;
type Admit = (port: number) => Promise<string>;

/** Builds them in an empty folder, with packages that the rest of the project does without. */
export async function buildPeers(dir: string): Promise<Peers> {
  for (const file of ["deno.json", "deno.lock"]) {
    copyFileSync(join(HERE, "colyseus", file), join(dir, file));
  }
  const install = ["install", "--frozen", "--quiet", "--node-modules-dir=auto"];
  execFileSync(Deno.execPath(), install, { cwd: dir });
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
  const recipe = await bundle("recipe.ts", "recipe", "external");
  const colyseus = await bundle("colyseus/server.ts", "colyseus", "external");
  const client = await bundle("colyseus/client.ts", "colyseus_client", "bundle");
  await esbuild.stop();
  const { admit, ...spoken }: Omit<Contender, "start"> & { admit: Admit } = await import(
    pathToFileURL(client).href
  );

  const byRecipe = (...args: string[]): Contender => ({
    protocol: COIL_PROTOCOL,
    decoder,
    start: (players, under) =>
      startPeer(
        under,
        [recipe, `${players}`, ...args],
        (port) => Promise.resolve(`ws://127.0.0.1:${port}/`),
      ),
  });
  return {
    recipe: byRecipe(),
    staggered: byRecipe("staggered"),
    colyseus: {
      ...spoken,
      start: (players, under) => startPeer(under, [colyseus, `${players}`], admit),
    },
  };
}

async function startPeer(
  under: string[],
  args: string[],
  admit: Admit,
): Promise<Server<ServerReading>> {
  const [command, ...rest] = [...under, "node", "--trace-gc", ...args];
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
