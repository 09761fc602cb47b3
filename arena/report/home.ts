import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { ArenaStatus } from "../../protocol/http/reports.ts";
import { writePrivate } from "./disk.ts";

/** Longer than an arena that is shutting down takes to let go. */
const LOCK_WAIT_MS = 5_000;

/** An outbox folder, held by this process alone. */
export interface Home {
  /** The same for every boot that uses the folder. */
  id: string;
  release(): void;
}

export async function claimHome(dir: string): Promise<Home> {
  await Deno.mkdir(dir, { recursive: true, mode: 0o700 });
  const lock = await Deno.open(join(dir, "lock"), { create: true, write: true });
  const deadlineMs = performance.now() + LOCK_WAIT_MS;
  while (!await lock.tryLock(true)) {
    if (performance.now() > deadlineMs) {
      lock.close();
      throw new Error(`Cannot use the outbox ${dir}: another arena is using it`);
    }
    await delay(50);
  }

  let id = readHome(dir);
  if (!id) writePrivate(join(dir, "home"), id = crypto.randomUUID());
  return { id, release: () => lock.close() };
}

/** The folder's id, or null if it has none that can be read. */
export function readHome(dir: string): string | null {
  try {
    return ArenaStatus.shape.home.parse(Deno.readTextFileSync(join(dir, "home")));
  } catch {
    return null;
  }
}
