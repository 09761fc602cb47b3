import { setTimeout as delay } from "node:timers/promises";
import { makeFolder } from "../../arena/report/disk.ts";
import { claimHome } from "../../arena/report/home.ts";
import type { Stack } from "../../supabase/local/stack.ts";
import { type ArenaSettings, spawnArena } from "./arena_process.ts";
import type { Slot } from "./fleet.ts";
import { deliverSpareOutbox } from "./spare_outbox.ts";
import { unlessStopped } from "./stopping.ts";

const OPEN_TIMEOUT_MS = 60_000;
const OPEN_POLL_MS = 50;
/** An arena that dies more often than this in a minute will not get better. */
const DEATHS_PER_MINUTE_MAX = 3;

export interface Supervision {
  settings: ArenaSettings;
  slots: Slot[];
  spareOutboxes: string[];
  stack: Stack;
  stopping: AbortSignal;
  /** False if the data folder goes when this command does, so that no game can be saved in it. */
  keepsGames: boolean;
  /** Called once, when every arena has opened. */
  onOpen(): void;
}

/**
 * Keeps an arena running in each slot until told to stop, and waits for all to end. If one cannot
 * be kept running, it stops the others and throws.
 */
export async function superviseArenas(supervision: Supervision): Promise<void> {
  const { settings, slots, spareOutboxes, onOpen } = supervision;
  const failure = new AbortController();
  const stopping = AbortSignal.any([supervision.stopping, failure.signal]);
  const unopened = new Set(slots);
  await Promise.all([
    ...slots.map((slot) =>
      superviseSlot(slot, {
        ...supervision,
        stopping,
        onOpen: () => unopened.delete(slot) && unopened.size === 0 && onOpen(),
      }).catch((error) => failure.abort(error))
    ),
    ...spareOutboxes.map((dir) =>
      deliverSpareOutbox(dir, settings, stopping).catch((error) => console.error(error.message))
    ),
  ]);
  failure.signal.throwIfAborted();
}

async function superviseSlot(
  slot: Slot,
  { settings, stack, stopping, keepsGames, onOpen }: Supervision,
): Promise<void> {
  const name = `Arena ${slot.number}`;
  makeFolder(slot.outboxDir);
  const home = await claimHome(slot.outboxDir);
  home.release();
  // A database that is away must neither stop a restart nor hold up Ctrl-C.
  const ask = (text: string) =>
    unlessStopped(stack.withDatabase((database) => database.query(text, [home.id])), stopping)
      .catch(() => null);
  const isOpen = async () =>
    (await ask("select from public.arenas where home = $1 and not draining"))?.rows.length;

  let opened = false, deathsAtMs: number[] = [];
  while (true) {
    // No arena is running here, but one that was killed would look live for some seconds more.
    // Its row stays, to say that its runs may yet come, until the next boot's first report.
    await ask(
      `update public.arenas set admitting = false, draining = true, players = 0
        where home = $1 and not draining`,
    );
    if (stopping.aborted) return;
    const arena = spawnArena(settings, slot);
    try {
      const deadlineMs = performance.now() + OPEN_TIMEOUT_MS;
      while (!opened && !await isOpen()) {
        const status = await Promise.race([arena.ended, delay(OPEN_POLL_MS)]);
        if (stopping.aborted) return;
        if (status) throw new Error(`${name} could not start (${how(status)}). Its log is above.`);
        if (performance.now() > deadlineMs) throw new Error(`${name} did not open in a minute.`);
      }
      opened = true;
      onOpen();
      await unlessStopped(arena.ended, stopping);
    } finally {
      await arena.stop(keepsGames && stopping.reason === "restart" ? "restart" : "stop");
    }
    if (stopping.aborted) return;

    // An arena that ends well was asked to, as when an operator restarts it.
    const status = await arena.ended, nowMs = performance.now();
    deathsAtMs = deathsAtMs.filter((atMs) => nowMs - atMs < 60_000);
    if (!status.success && deathsAtMs.push(nowMs) > DEATHS_PER_MINUTE_MAX) {
      throw new Error(
        `${name} keeps dying (${how(status)}), so Coil is stopping. Its log is above.`,
      );
    }
    console.error(`${name} ended (${how(status)}). Starting another.`);
  }
}

function how({ code, signal }: Deno.CommandStatus): string {
  return signal ?? `exit code ${code}`;
}
