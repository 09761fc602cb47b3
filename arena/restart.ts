// How one process leaves its games to the next, and how the next takes them up.
import { once } from "node:events";
import type { Ending } from "./process.ts";
import type { Recordings } from "./recording/recordings.ts";
import type { Uploader } from "./recording/uploader.ts";
import { type Home, lastPort, notePort } from "./report/home.ts";
import { log } from "./report/log.ts";
import type { Reporter } from "./report/reporter.ts";
import { Arena, type ArenaOptions } from "./rooms/arena.ts";
import { readSave, type Save, writeSave } from "./rooms/save_file.ts";
import type { Gate } from "./socket/gate.ts";

/** From the signal until the process no longer waits for the API, or for sockets to close. */
const EXIT_MS = 1600;

export interface Running {
  home: Home;
  boot: string;
  arena: Arena;
  gate: Gate;
  reporter: Reporter;
  recordings: Recordings;
  uploader: Uploader;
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

/** Call when the loop has stopped. Games that are not saved, or cannot be, end as they stand. */
export async function shutDown(running: Running, ending: Ending): Promise<void> {
  const { home, arena, gate, reporter, uploader } = running;
  const deadline = AbortSignal.timeout(EXIT_MS), overdue = once(deadline, "abort");
  const saved = ending === "restart" && arena.worthSaving && await trySaving(running);
  try {
    if (!saved) arena.close();
  } finally {
    await Promise.all([
      Promise.race([gate.close(), overdue]),
      saved ? reporter.handOver(deadline) : reporter.close(deadline),
      Promise.race([shelveRecordings(running), overdue]),
    ]);
    // After a save, what is on the shelf is the next process's to go on with or to upload.
    if (!saved) await Promise.race([uploader.finish(deadline), overdue]);
    home.release();
  }
}

/** It begins after the save, and its failure costs nothing but recordings. */
async function shelveRecordings({ recordings, uploader }: Running): Promise<void> {
  try {
    recordings.stop();
  } catch (error) {
    log("recordings_lost", { error: (error as Error).message });
  }
  await uploader.stop();
}

/** Records the live runs, writes the save, and tells the players to come back. */
async function trySaving({ home, boot, arena, gate, reporter }: Running): Promise<boolean> {
  const startMs = performance.now();
  try {
    arena.recordLiveRuns();
    if (!await reporter.stop()) throw new Error("Cannot write the live runs to the outbox");
    log("saving", { seats: arena.players });
    // Nothing is awaited from here until `suspend`, so no player can join a game that is saved.
    const tickets = gate.usedTickets.save();
    const save = { boot, arena: arena.save(), reporter: reporter.save(), tickets };
    const bytes = writeSave(home.dir, save, Date.now());
    log("saved", { seats: arena.players, bytes, ms: Math.round(performance.now() - startMs) });
  } catch (error) {
    log("save_failed", { error: (error as Error).message });
    return false;
  }
  arena.suspend();
  return true;
}
