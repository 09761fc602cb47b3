import assert from "node:assert/strict";
import { rm } from "node:fs/promises";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** The start command with no launcher around it. */
export const START = [Deno.execPath(), "run", "-A", "-q", "tools/start/main.ts"];

/** Runs the start command with these arguments, in a process group of its own. */
export function spawnStart(args: string[], env: Record<string, string> = {}, command = START) {
  const child = new Deno.Command(command[0], {
    args: [...command.slice(1), ...args],
    cwd: ROOT,
    env,
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
    detached: true,
  }).spawn();

  let output = "";
  const announced = Promise.withResolvers<string>();
  const collect = async (stream: ReadableStream<Uint8Array<ArrayBuffer>>) => {
    for await (const text of stream.pipeThrough(new TextDecoderStream())) {
      output += text;
      const url = output.match(/Coil is running at (\S+)\n/)?.[1];
      if (url) announced.resolve(url);
    }
  };
  // The arena shares the two pipes, so this also waits for the arena to be gone.
  const ended = Promise.all([child.status, collect(child.stdout), collect(child.stderr)])
    .then(([{ code }]) => ({ code, output }));
  return { child, announced: announced.promise, ended, output: () => output };
}

/**
 * Starts Coil on a free port and resolves once it can be played. Without `dataDir` it gets a
 * temporary folder, which `stop` deletes. `stop` resolves to the exit code and all that was printed.
 */
export async function launch(
  options: { dataDir?: string; env?: Record<string, string>; args?: string[]; command?: string[] } =
    {},
) {
  const dataDir = options.dataDir ?? await Deno.makeTempDir({ prefix: "coil-" });
  const { child, announced, ended, output } = spawnStart(
    ["--port", "0", "--data", dataDir, ...options.args ?? []],
    options.env,
    options.command,
  );
  let running = true;
  child.status.then(() => running = false);

  async function stop(signal: Deno.Signal = "SIGINT") {
    if (running) child.kill(signal);
    const result = await ended;
    if (!options.dataDir) await rm(dataDir, { recursive: true, force: true });
    return result;
  }

  const url = await Promise.race([announced, ended.then(() => null)]);
  if (!url) throw new Error(`Coil did not start:\n${(await stop()).output}`);
  return {
    url,
    dataDir,
    pid: child.pid,
    ended,
    output,
    stop,
    [Symbol.asyncDispose]: async () => void await stop(),
  };
}

/** Resolves to all that was printed by a start that must fail. */
export async function refusal(
  { dataDir, args = [], command }: { dataDir: string; args?: string[]; command?: string[] },
) {
  const start = spawnStart(["--port", "0", "--data", dataDir, ...args], {}, command);
  start.announced.then(() => start.child.kill());
  const { code, output } = await start.ended;
  assert.equal(code, 1, output);
  return output;
}

export type Coil = Awaited<ReturnType<typeof launch>>;

/** The process ids of the arenas started so far, or of those that had this number. */
export function arenaPids(coil: Coil, number = "\\d+") {
  const started = new RegExp(`Started an arena, process (\\d+), as arena ${number}\n`, "g");
  return [...coil.output().matchAll(started)].map(([, id]) => Number(id));
}
