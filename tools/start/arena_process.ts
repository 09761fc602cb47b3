import { fileURLToPath } from "node:url";
import { type Ending, readOpenFilesMax } from "../../arena/process.ts";
import type { Slot } from "./fleet.ts";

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

export interface ArenaProcess {
  ended: Promise<Deno.CommandStatus>;
  /** Resolves once it has ended. */
  stop(ending: Ending): Promise<void>;
}

/** Runs one arena, which inherits the environment. */
export function spawnArena(settings: ArenaSettings, slot: Slot): ArenaProcess {
  const child = new Deno.Command(Deno.execPath(), {
    args: [
      "run",
      "--quiet",
      "--no-prompt",
      "--allow-net",
      "--allow-env",
      "--allow-read=.",
      "--allow-write=.",
      // The arena gives this up as soon as it has loaded its socket calls.
      "--allow-ffi",
      ARENA_MAIN,
    ],
    // The flags above say "." because they cannot name a path that has a comma in it.
    cwd: slot.outboxDir,
    env: {
      ...openFiles && { COIL_OPEN_FILES: `${openFiles}` },
      ...slot.env,
      COIL_HOST: settings.host,
      COIL_API_URL: settings.apiUrl,
      COIL_TICKET_SECRET: settings.ticketSecret,
      COIL_REPORT_SECRET: settings.reportSecret,
      COIL_OUTBOX_DIR: slot.outboxDir,
      // The pipe closes however this process ends, so the arena is never left behind.
      COIL_STOP_WITH_STDIN: "1",
      // The API is on this machine.
      NO_PROXY: "*",
    },
    stdin: "piped",
    // Keeps the terminal's signals from it: this process decides the order of stopping.
    detached: true,
  }).spawn();

  console.log(`Started an arena, process ${child.pid}, as arena ${slot.number}`);

  let running = true;
  const ended = child.status.finally(() => running = false);
  return {
    ended,
    async stop(ending): Promise<void> {
      const killer = setTimeout(() => {
        console.error(`Arena ${slot.number} did not stop in time and is being killed.`);
        child.kill("SIGKILL");
      }, STOP_TIMEOUT_MS);
      if (running) child.kill(ending === "restart" ? "SIGTERM" : "SIGINT");
      await ended;
      clearTimeout(killer);
      await child.stdin.close();
    },
  };
}
