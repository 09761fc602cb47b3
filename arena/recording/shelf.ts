import { Buffer } from "node:buffer";
import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Mode, MODE_NAMES } from "../../protocol/modes/list.ts";
import { dayOf } from "../report/bars.ts";
import { log } from "../report/log.ts";
import { fileNameOf, type Label, labelOf } from "./label.ts";
import { pack, unpack } from "./parcel.ts";
import { rank } from "./ranking.ts";
import type { Footage } from "./recorder.ts";

/** For each mode. Past it, the recordings of the lowest scores are lost. */
export const SHELF_BYTES_MAX = 128 * 2 ** 20;

/** What can become of a recording that has waited. */
export const FATES = ["uploaded", "outranked", "overflowed", "damaged", "refused"] as const;
export type Fate = typeof FATES[number];

export interface Entry extends Label {
  bytes: number;
  /** The file's contents, until they have been written. */
  pieces?: Uint8Array[];
}

/**
 * The recordings that wait for the API, each in a file of its own. Only `flush` writes, and it
 * never syncs, which could hold up the outbox. What a power cut damages fails its checksums.
 */
export class Shelf {
  readonly fates = Object.fromEntries(FATES.map((fate) => [fate, 0])) as Record<Fate, number>;
  /** Best first within each mode, after `trim`. */
  entries: Entry[] = [];
  readonly #bars = new Map<Mode, { bar: number; day: number }>();
  /** The files of entries that have gone. */
  readonly #stale = new Set<string>();
  #flushed: Promise<unknown> = Promise.resolve();

  private constructor(private readonly dir: string, private readonly bytesMax: number) {}

  /** The caller holds `homeDir`. */
  static async open(homeDir: string, bytesMax = SHELF_BYTES_MAX): Promise<Shelf> {
    const shelf = new Shelf(join(homeDir, "recordings"), bytesMax);
    for (const name of await readdir(shelf.dir).catch(() => [])) {
      const label = labelOf(name), file = await stat(join(shelf.dir, name)).catch(() => undefined);
      if (label && file) shelf.entries.push({ ...label, bytes: file.size });
    }
    return shelf;
  }

  get bytes(): number {
    return this.entries.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** The score that a run needs in order not to be outranked by those that wait here. */
  bar(mode: Mode, nowMs: number): number {
    const known = this.#bars.get(mode);
    return known?.day === dayOf(nowMs) ? known.bar : 0;
  }

  /** Touches only memory. Call `trim` afterwards. */
  put(label: Label, footage: Footage): void {
    const pieces = pack(footage), bytes = pieces.reduce((sum, { length }) => sum + length, 0);
    this.entries.push({ ...label, bytes, pieces });
  }

  /** Drops what cannot reach the top of a board, and then what there is no room for. */
  trim(barOf: (mode: Mode) => number, nowMs: number): void {
    const before = this.entries;
    this.entries = [];
    for (const mode of MODE_NAMES) {
      // The bar beats the last recorded place, whose score a run that waits here may itself have.
      const own = before.filter((entry) => entry.mode === mode), least = barOf(mode) - 1;
      const { kept, bar } = rank(own.filter(({ score }) => score >= least), nowMs);
      this.#bars.set(mode, { bar, day: dayOf(nowMs) });
      this.fates.outranked += own.length - kept.length;
      let bytes = 0;
      for (const entry of kept) {
        if ((bytes += entry.bytes) <= this.bytesMax) this.entries.push(entry);
        else this.fates.overflowed++;
      }
    }
    const staying = new Set(this.entries);
    for (const entry of before) if (!staying.has(entry)) this.#forget(entry);
  }

  /** Does nothing if it has gone already. One that is taken up again has no fate. */
  remove(entry: Entry, fate?: Fate): void {
    const index = this.entries.indexOf(entry);
    if (index < 0) return;
    this.entries.splice(index, 1);
    this.#forget(entry);
    if (fate) this.fates[fate]++;
  }

  /** Resolves to nothing if it has gone, or if it is damaged, which removes it. */
  async read(entry: Entry): Promise<ReturnType<typeof unpack> | undefined> {
    if (!this.entries.includes(entry)) return;
    const path = this.#pathOf(entry);
    try {
      return unpack(entry.pieces ? Buffer.concat(entry.pieces) : await readFile(path));
    } catch (error) {
      if (this.entries.includes(entry)) log("recording_damaged", { path, error: String(error) });
      this.remove(entry, "damaged");
    }
  }

  /** Deletes the files of entries that have gone, and writes those that had ended by this time. */
  flush(endedByMs = Infinity): Promise<void> {
    const flushed = this.#flushed.then(async () => {
      for (const path of this.#stale) {
        await rm(path, { force: true });
        this.#stale.delete(path);
      }
      const due = this.entries.filter(({ pieces, endedAtMs }) => pieces && endedAtMs <= endedByMs);
      for (const entry of due) await this.#write(entry);
    });
    this.#flushed = flushed.catch(() => {});
    return flushed;
  }

  /** What cannot be written stays in memory. */
  async #write(entry: Entry): Promise<void> {
    if (!this.entries.includes(entry)) return;
    const path = this.#pathOf(entry);
    try {
      await mkdir(this.dir, { recursive: true, mode: 0o700 });
      await writeFile(path, Buffer.concat(entry.pieces!), { mode: 0o600 });
      entry.pieces = undefined;
      if (!this.entries.includes(entry)) this.#forget(entry);
    } catch (error) {
      // Half a file must not take the last of a full disk from the outbox.
      await rm(path, { force: true });
      throw error;
    }
  }

  #forget(entry: Entry): void {
    if (!entry.pieces) this.#stale.add(this.#pathOf(entry));
  }

  #pathOf(label: Label): string {
    return join(this.dir, fileNameOf(label));
  }
}
