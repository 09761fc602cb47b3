import { execFile } from "node:child_process";
import { globSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

export interface Cluster extends AsyncDisposable {
  /** Connects as a superuser. */
  url: string;
}

/** Debian keeps the server's programs off the PATH. */
function programPath(name: string): string {
  const initdb = globSync("/usr/lib/postgresql/*/bin/initdb").sort().at(-1);
  return initdb ? join(dirname(initdb), name) : name;
}

/** PostgreSQL refuses to run as root. */
async function runProgram(name: string, args: string[]): Promise<void> {
  const asOwner = Deno.uid() === 0 ? ["runuser", "-u", "postgres", "--"] : [];
  const [program, ...rest] = [...asOwner, programPath(name), ...args];
  await promisify(execFile)(program, rest, { cwd: tmpdir() }).catch((cause) => {
    throw new Error(`Cannot run ${name}; is PostgreSQL installed? ${cause.message}`, { cause });
  });
}

export function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** Starts PostgreSQL on loopback, in a temporary folder that goes when it is disposed of. */
export async function startCluster(settings: Record<string, string> = {}): Promise<Cluster> {
  const folder = await mkdtemp(join(tmpdir(), "coil-postgres-"));
  const data = join(folder, "data"), passwordFile = join(folder, "password");
  const password = crypto.randomUUID(), port = freePort();
  const remove = () => rm(folder, { recursive: true });
  // Tests run several stacks at once, and the pools of five can pass the default of 100.
  const given = { max_connections: 300, ...settings, port, listen_addresses: "127.0.0.1" };
  const options = Object.entries(given).map(([name, value]) => `-c ${name}=${value}`).join(" ");
  try {
    await writeFile(passwordFile, password);
    if (Deno.uid() === 0) await promisify(execFile)("chown", ["postgres", folder]);
    await runProgram("initdb", [
      `--pgdata=${data}`,
      `--pwfile=${passwordFile}`,
      ...["--username=postgres", "--auth=scram-sha-256", "--locale=C.UTF-8", "--no-sync"],
    ]);
    const log = join(folder, "log");
    await runProgram("pg_ctl", ["start", "-D", data, "-l", log, "-o", `${options} -k ${folder}`]);
  } catch (error) {
    await remove();
    throw error;
  }

  let stopped: Promise<void> | undefined;
  const stop = () =>
    stopped ??= runProgram("pg_ctl", ["stop", "-D", data, "-m", "immediate"]).then(remove);
  // The server is a daemon, so it would outlive an interrupted owner.
  const interrupt = () => stop().then(() => Deno.exit(130));
  const signals = ["SIGINT", "SIGTERM"] as const;
  for (const signal of signals) Deno.addSignalListener(signal, interrupt);
  return {
    url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
    async [Symbol.asyncDispose]() {
      await stop();
      for (const signal of signals) Deno.removeSignalListener(signal, interrupt);
    },
  };
}
