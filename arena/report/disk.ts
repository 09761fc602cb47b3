/** Writes that outlast a power cut. A file's name is part of its folder, so both need syncing. */
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { open, readdir } from "node:fs/promises";
import { dirname, join } from "node:path";

/** A file system commits syncs that overlap together. */
const PARALLEL_SYNCS = 32;

/** Returns once a file's bytes, or a folder's list of names, are on the disk. */
export function syncPath(path: string): void {
  const descriptor = openSync(path, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** The same, while other work goes on. */
export async function syncPathAsync(path: string): Promise<void> {
  await using file = await open(path, "r");
  await file.sync();
}

/** Syncs a folder and everything under it. */
export async function syncTree(dir: string): Promise<void> {
  const names = [".", ...await readdir(dir, { recursive: true })].values();
  await Promise.all(Array.from({ length: PARALLEL_SYNCS }, async () => {
    for (const name of names) await syncPathAsync(join(dir, name));
  }));
}

/** Makes a folder and its missing parents, open only to their owner. */
export function makeFolder(dir: string): void {
  if (existsSync(dir)) return;
  makeFolder(dirname(dir));
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  syncPath(dirname(dir));
}

/** Replaces a file whole or not at all, readable only by its owner. */
export function writePrivate(path: string, data: string | Uint8Array): void {
  try {
    writeFileSync(`${path}.new`, data, { mode: 0o600, flush: true });
    renameSync(`${path}.new`, path);
    syncPath(dirname(path));
  } catch (cause) {
    throw new Error(`Cannot write ${path}: ${(cause as Error).message}`, { cause });
  }
}
