import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { z } from "zod";
import { ArenaStatus } from "../../protocol/http/reports.ts";
import { writePrivate } from "./disk.ts";
import { log } from "./log.ts";

/** Longer than an arena that is shutting down takes to let go. */
const LOCK_WAIT_MS = 5_000;

const Port = z.coerce.number().int().min(1).max(65_535);

/** An outbox folder, held by this process alone. */
export interface Home {
  dir: string;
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
  return { dir, id, release: () => lock.close() };
}

/** The folder's id, or null if it has none that can be read. */
export function readHome(dir: string): string | null {
  try {
    return ArenaStatus.shape.home.parse(Deno.readTextFileSync(join(dir, "home")));
  } catch {
    return null;
  }
}

/** The port that the folder's last arena listened on, or 0. Its players' addresses name that port. */
export function lastPort({ dir }: Home): number {
  try {
    return Port.parse(Deno.readTextFileSync(join(dir, "port")));
  } catch {
    return 0;
  }
}

export function notePort({ dir }: Home, port: number): void {
  try {
    writePrivate(join(dir, "port"), `${port}`);
  } catch (error) {
    // The disk may be full, and an arena can serve without it.
    log("port_not_kept", { error: (error as Error).message });
  }
}
