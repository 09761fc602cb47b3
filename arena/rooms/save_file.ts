// The file in which a stopping arena leaves its games to the next process: a CRC-32 in four bytes,
// and then the `Contents` as V8 serialises them.
import { Buffer } from "node:buffer";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { crc32 } from "node:zlib";
import { RESTART_WINDOW_MS } from "../../protocol/wire/restart.ts";
import { PROTOCOL_VERSION } from "../../protocol/wire/version.ts";
import { syncPath, writePrivate } from "../report/disk.ts";
import type { SavedReporter } from "../report/reporter.ts";
import type { SavedTickets } from "../socket/used_tickets.ts";
import type { SavedArena } from "./saved.ts";

export const SAVE_FILE = "rooms.save";
const CRC_BYTES = 4;

/** Raise SAVE_VERSION when the shape of any of this changes. */
export interface Save {
  /** The next process takes this as its own, so that each run keeps its identity in the API. */
  boot: string;
  arena: SavedArena;
  reporter: SavedReporter;
  tickets: SavedTickets;
}

interface Contents {
  writtenAtMs: number;
  /** The players who come back still speak the protocol that they began with. */
  protocol: number;
  save: Save;
}

/** Returns the file's size once it is on the disk. If this throws, there is no file. */
export function writeSave(dir: string, save: Save, nowMs: number): number {
  const contents: Contents = { writtenAtMs: nowMs, protocol: PROTOCOL_VERSION, save };
  const bytes = Buffer.concat([Buffer.alloc(CRC_BYTES), serialize(contents)]);
  bytes.writeUInt32BE(crc32(bytes.subarray(CRC_BYTES)));
  try {
    writePrivate(join(dir, SAVE_FILE), bytes);
  } catch (error) {
    discardSave(dir);
    throw error;
  }
  return bytes.length;
}

/** Returns the folder's save, if it has one. Throws, saying why, if that must not be loaded. */
export function readSave(dir: string, nowMs: number): Save | undefined {
  const path = join(dir, SAVE_FILE);
  if (!existsSync(path)) return;
  const bytes = readFileSync(path), body = bytes.subarray(CRC_BYTES);
  if (body.length === 0 || bytes.readUInt32BE() !== crc32(body)) {
    throw new Error(`The save is damaged: its ${bytes.length} bytes do not match their checksum`);
  }
  const { writtenAtMs, protocol, save }: Contents = deserialize(body);
  if (protocol !== PROTOCOL_VERSION) {
    throw new Error(`The save is for protocol version ${protocol}, not ${PROTOCOL_VERSION}`);
  }
  // A clock may be corrected backwards while a machine restarts, so a small negative age passes.
  const ageMs = nowMs - writtenAtMs;
  if (Math.abs(ageMs) > RESTART_WINDOW_MS) {
    const [age, limit] = [ageMs, RESTART_WINDOW_MS].map((ms) => Math.round(ms / 1000));
    throw new Error(`The save is stale: it is ${age} s old, and players wait for ${limit} s`);
  }
  return save;
}

/**
 * Call before the loaded games take a step. A save that was loaded twice would bring ended runs back
 * to life, and give new records the sequence numbers of ones that the API has already settled.
 */
export function discardSave(dir: string): void {
  for (const name of [SAVE_FILE, `${SAVE_FILE}.new`]) {
    rmSync(join(dir, name), { force: true, recursive: true });
  }
  syncPath(dir);
}
