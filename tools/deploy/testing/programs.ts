import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Starts a program. Disposing of it kills it and its children, if it is still running. */
export function start([program, ...args], options = {}) {
  const child = new Deno.Command(program, {
    args,
    cwd: ROOT,
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
    detached: true,
    ...options,
  }).spawn();
  const printed = { stdout: "", stderr: "" }, output = () => printed.stdout + printed.stderr;
  let running = true, changed = Promise.withResolvers();
  async function collect(name) {
    for await (const text of child[name].pipeThrough(new TextDecoderStream())) {
      printed[name] += text;
      changed.resolve();
    }
  }
  const ended = Promise.all([child.status, collect("stdout"), collect("stderr")])
    .then(([{ code }]) => {
      running = false;
      changed.resolve();
      return { code, ...printed, output: output() };
    });

  return {
    child,
    ended,
    output,
    /** Resolves to the match, once the program has printed one. */
    async prints(pattern) {
      while (!pattern.test(output())) {
        assert.ok(running, `${program} ended without printing ${pattern}:\n${output()}`);
        await changed.promise;
        changed = Promise.withResolvers();
      }
      return output().match(pattern);
    },
    async [Symbol.asyncDispose]() {
      if (running) Deno.kill(-child.pid, "SIGKILL");
      await ended;
    },
  };
}

/** Runs a program that must succeed, and resolves to its standard output. */
export async function run(command, options?) {
  const { code, stdout, output } = await start(command, options).ended;
  assert.equal(code, 0, `${command.slice(0, 5).join(" ")} failed:\n${output}`);
  return stdout;
}

/** The files that a commit of everything would hold. */
export async function checkoutFiles() {
  const list = async (...flags) => (await run(["git", "ls-files", "-z", ...flags])).split("\0");
  const all = new Set(await list("--cached", "--others", "--exclude-standard"));
  return [...all.difference(new Set(await list("--deleted")))];
}

export function serveLoopback(handler) {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, handler);
  const origin = `http://127.0.0.1:${server.addr.port}`;
  return { origin, [Symbol.asyncDispose]: () => server.shutdown() };
}
