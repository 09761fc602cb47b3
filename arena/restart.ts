// How one process leaves its games to the next, and how the next takes them up.
import { once } from "node:events";
import { type Home, lastPort, notePort } from "./report/home.ts";
import { log } from "./report/log.ts";
import type { Reporter } from "./report/reporter.ts";
import { Arena, type ArenaOptions } from "./rooms/arena.ts";
import { readSave, type Save, writeSave } from "./rooms/save_file.ts";
import type { Gate } from "./socket/gate.ts";

/** From SIGTERM until the process no longer waits for the API or for sockets to close. */
const RESTART_EXIT_MS = 1600;

export interface Running {
  home: Home;
  boot: string;
  arena: Arena;
  gate: Gate;
  reporter: Reporter;
}

/** If the save is refused, its runs count as they stood, since those were recorded before it. */
export function loadOrStartAfresh(
  home: Home,
  options: ArenaOptions,
): { arena: Arena; save?: Save } {
  try {
    const save = readSave(home.dir, Date.now());
    if (save) {
      const arena = new Arena(options, save.arena);
      log("loaded", { seats: arena.players, rooms: arena.rooms.length });
      return { arena, save };
    }
  } catch (error) {
    log("save_refused", { reason: (error as Error).message });
  }
  return { arena: new Arena(options) };
}

/** Port 0 means any free one. The folder's last is tried first, since its players come back to it. */
export async function openAtSamePort(
  home: Home,
  port: number,
  open: (port: number) => Promise<Gate>,
): Promise<Gate> {
  if (port !== 0) return await open(port);
  const last = lastPort(home), gate = await open(last).catch(() => open(0));
  if (gate.port !== last) notePort(home, gate.port);
  return gate;
}

/** Call when the loop has stopped. If the games cannot be saved, they end as at SIGINT. */
export async function saveAndStop(running: Running): Promise<void> {
  const { home, boot, arena, gate, reporter } = running;
  const startMs = performance.now(), deadline = AbortSignal.timeout(RESTART_EXIT_MS);
  const overdue = once(deadline, "abort");
  try {
    arena.recordLiveRuns();
    if (!await reporter.stop()) throw new Error("Cannot write the live runs to the outbox");
    log("saving", { seats: arena.players });
    // Nothing is awaited from here until `suspend`, so no player can join a game that is saved.
    const save = {
      boot,
      arena: arena.save(),
      reporter: reporter.save(),
      tickets: gate.usedTickets.save(),
    };
    const bytes = writeSave(home.dir, save, Date.now());
    log("saved", { seats: arena.players, bytes, ms: Math.round(performance.now() - startMs) });
  } catch (error) {
    log("save_failed", { error: (error as Error).message });
    return await stopForGood(running);
  }
  arena.suspend();
  await Promise.all([Promise.race([gate.close(), overdue]), reporter.handOver(deadline)]);
}

/** Ends every run as it stands, and sends the players away. */
export async function stopForGood({ arena, gate, reporter }: Running): Promise<void> {
  try {
    arena.close();
  } finally {
    await Promise.all([gate.close(), reporter.close()]);
  }
}
