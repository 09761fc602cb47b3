import { crc32 } from "node:zlib";

export const BOOT = crypto.randomUUID();

let runs = 0;

/** Puts a recording of about `size` bytes on a shelf. Its snapshots mean nothing. */
export function shelve(shelf, { size = 100, ...fields } = {}) {
  const player = fields.player ?? crypto.randomUUID(), run = ++runs;
  const label = { boot: BOOT, run, sequence: run, mode: "grow", score: 50, player, ...fields };
  label.endedAtMs ??= Date.now();
  const bytes = new Uint8Array(size).fill(run), facts = { ...label, id: 0, fromTick: 0 };
  const stretch = { tick: 0, ticks: 0, seamless: false, gain: 0, x: 0, y: 0, kills: [] };
  const parts = [{ ...stretch, bytes, checksum: crc32(bytes) }];
  shelf.put(label, { facts, parts, cast: [player] });
  return label;
}
