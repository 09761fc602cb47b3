import { fileURLToPath } from "node:url";
import { ALLOCATOR_ENV } from "../../arena/allocator.ts";
import { readOpenFilesMax } from "../../arena/process.ts";
import type { Berth } from "./fleet.ts";

const ARENA_MAIN = fileURLToPath(new URL("../../arena/main.ts", import.meta.url));
/** Several times what an arena needs to save its runs. After that it is killed. */
const STOP_TIMEOUT_MS = 10_000;
/** An arena inherits the limit, but has too few permissions to read it. */
const openFiles = await readOpenFilesMax();

export interface ArenaSettings {
  host: string;
  apiUrl: string;
  ticketSecret: string;
  reportSecret: string;
}

export interface ArenaProcess extends AsyncDisposable {
  /** Resolves to how it ended, in words. */
  ended: Promise<string>;
}

/** Runs one arena, which inherits the environment. Disposing of it stops it and waits. */
export function spawnArena(settings: ArenaSettings, berth: Berth): ArenaProcess {
  const child = new Deno.Command(Deno.execPath(), {
    args: [
      "run",
      "--quiet",
      "--no-prompt",
      "--allow-net",
      "--allow-env",
      "--allow-read=.",
      "--allow-write=.",
      ARENA_MAIN,
    ],
    // The flags above say "." because they cannot name a path that has a comma in it.
    cwd: berth.outboxDir,
    env: {
      ...ALLOCATOR_ENV,
      ...openFiles && { COIL_OPEN_FILES: `${openFiles}` },
      ...berth.env,
      COIL_HOST: settings.host,
      COIL_API_URL: settings.apiUrl,
      COIL_TICKET_SECRET: settings.ticketSecret,
      COIL_REPORT_SECRET: settings.reportSecret,
      COIL_OUTBOX_DIR: berth.outboxDir,
      // The pipe closes however this process ends, so the arena is never left behind.
      COIL_STOP_WITH_STDIN: "1",
      // The API is on this machine.
      NO_PROXY: "*",
    },
    stdin: "piped",
    // Keeps the terminal's signals from it: this process decides the order of stopping.
    detached: true,
  }).spawn();

  console.log(`Started an arena, process ${child.pid}, as arena ${berth.number}`);

  const ended = child.status.then(({ code, signal }) => signal ?? `exit code ${code}`);
  return {
    ended,
    async [Symbol.asyncDispose]() {
      const killer = setTimeout(() => {
        console.error(`Arena ${berth.number} did not stop in time and is being killed.`);
        child.kill("SIGKILL");
      }, STOP_TIMEOUT_MS);
      await child.stdin.close();
      await ended;
      clearTimeout(killer);
    },
  };
}
