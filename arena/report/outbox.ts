import { Buffer } from "node:buffer";
import { appendFile, readdir, rename, stat } from "node:fs/promises";
import { join } from "node:path";
import {
  BATCH_RECORDS_MAX,
  RECORD_BYTES_MAX,
  ReportBatch,
  type ReportedRun,
  type ReportResponse,
} from "../../protocol/http/reports.ts";
import { syncPathAsync } from "./disk.ts";
import { type BadRecord, type Contents, formatLine, parseFile } from "./lines.ts";
import { log } from "./log.ts";
import { Segment, UNREADABLE } from "./segment.ts";

/** More than an hour at 600 records a second. When it is full, new runs are refused. */
export const OUTBOX_BYTES_MAX = 512 * 2 ** 20;
/** Past this, the file of bad records replaces its one predecessor and starts again. */
const SET_ASIDE_BYTES_MAX = 8 * 2 ** 20;

const ORDINAL_DIGITS = 12;
const SEGMENT_FILE = /^(\d{12})_(.+)\.jsonl$/;

/** A segment that has been read for delivery. It stays in the outbox until it is settled. */
export interface Parcel extends Contents {
  boot: string;
}

/**
 * Records that the API has yet to acknowledge, oldest first. The caller holds the folder. The API
 * remembers for a year which records it has stored, so an outbox left for longer can count a batch twice.
 */
export class Outbox {
  #segments: Segment[] = [];
  /** The newest segment, for as long as it takes more records. */
  #filling: Segment | null = null;
  #bytes = 0;
  #ordinal = 0;
  /** The last two sequences sent, if the oldest segment carries on from them. */
  #lastSent: number[] = [];
  #lastDiskTask: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly dir: string,
    readonly boot: string,
    readonly bytesMax: number,
    /** That of the boot's latest record. */
    public sequence: number,
  ) {}

  static async open(
    dir: string,
    boot: string,
    bytesMax = OUTBOX_BYTES_MAX,
    sequence = 0,
  ): Promise<Outbox> {
    const outbox = new Outbox(dir, boot, bytesMax, sequence);
    for (const name of (await readdir(dir)).sort()) {
      const [, ordinal, earlierBoot] = SEGMENT_FILE.exec(name.replace(UNREADABLE, "")) ?? [];
      if (!ReportBatch.shape.boot.safeParse(earlierBoot).success) continue;
      const path = join(dir, name);
      // Whatever is wrong with the file is logged when its turn comes.
      const { size } = await stat(path).catch(() => ({ size: 1 }));
      outbox.#segments.push(new Segment(path, Number(ordinal), earlierBoot, size));
      outbox.#bytes += size;
      outbox.#ordinal = Number(ordinal);
    }
    return outbox;
  }

  get isEmpty(): boolean {
    return this.#segments.length === 0;
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** True when there is no room for the longest record, and so only `owed` ones are taken. */
  get isFull(): boolean {
    return this.#bytes + RECORD_BYTES_MAX > this.bytesMax;
  }

  /** True when more is waiting than the runs that have just finished. */
  get hasBacklog(): boolean {
    return !this.isEmpty && this.#segments[0] !== this.#filling;
  }

  holds(boot: string): boolean {
    return this.#segments.some((segment) => segment.boot === boot);
  }

  /**
   * Touches only memory. Returns the record's sequence, or 0 when there is no room. An `owed` record
   * may pass the limit, so the caller must bound how many there are.
   */
  add(run: Omit<ReportedRun, "sequence">, owed = false): number {
    if (this.isFull && !owed) return 0;
    const line = formatLine({ sequence: this.sequence + 1, ...run });
    const bytes = Buffer.byteLength(line);
    if (!this.#filling || this.#filling.records === BATCH_RECORDS_MAX) {
      const ordinal = String(++this.#ordinal).padStart(ORDINAL_DIGITS, "0");
      const path = join(this.dir, `${ordinal}_${this.boot}.jsonl`);
      this.#filling = new Segment(path, this.#ordinal, this.boot);
      this.#segments.push(this.#filling);
    }
    this.#filling.push(line, bytes);
    this.#bytes += bytes;
    return ++this.sequence;
  }

  /** Writes and syncs everything that was added before the call. */
  flush(): Promise<void> {
    return this.#inTurn(async () => {
      for (const segment of this.#segments.filter((each) => each.isDirty)) await segment.write();
    });
  }

  /** The oldest batch, which from now on never changes; null when the outbox is empty. */
  oldest(): Promise<Parcel | null> {
    return this.#inTurn(async () => {
      const [segment] = this.#segments;
      if (!segment) return null;
      if (segment === this.#filling) this.#filling = null;
      const neighbours = { before: this.#lastSent, readNext: () => this.#readAfterOldest() };
      return { boot: segment.boot, ...await parseFile(await segment.read(), neighbours) };
    });
  }

  /** Goes on to the next batch, and leaves the oldest one's file for the next process to settle. */
  skip(): void {
    this.#bytes -= this.#segments.shift()!.bytes;
    this.#lastSent = [];
  }

  /** Forgets the batch that `oldest` returned, keeping only its bad records, for a person to see. */
  settle(parcel: Parcel, rejected: ReportResponse["rejected"]): Promise<void> {
    return this.#inTurn(async () => {
      const refused = rejected.map(({ sequence, reason }) => ({
        line: JSON.stringify(parcel.records.find((record) => record.sequence === sequence)),
        reason,
      }));
      const segment = this.#segments[0];
      await this.#setAside(segment, [...parcel.damaged, ...refused]);
      this.#segments.shift();
      this.#bytes -= segment.bytes;
      const sent = parcel.records.map(({ sequence }) => sequence);
      const isUnbroken = sent.length > 0 && parcel.damaged.length === 0 &&
        this.#segments[0]?.follows(segment);
      this.#lastSent = isUnbroken ? [...this.#lastSent, ...sent].slice(-2) : [];
      // A file that stays is sent again by the next boot, and counts for nothing then.
      await segment.discard()
        .catch((error) => log("outbox_remove_failed", { error: error.message }));
    });
  }

  /** The next two files, as far as they carry on from the oldest with none missing between. */
  async #readAfterOldest(): Promise<string> {
    let text = "";
    for (const index of [1, 2]) {
      const next = this.#segments[index];
      const more = next?.follows(this.#segments[index - 1]) && await next.read();
      if (!more) break;
      text += `${more}\n`;
    }
    return text;
  }

  async #setAside({ boot, path: from }: Segment, records: BadRecord[]): Promise<void> {
    if (records.length === 0) return;
    const path = join(this.dir, "set-aside.jsonl");
    try {
      const lines = records.map((record) => JSON.stringify({ boot, ...record }) + "\n");
      await appendFile(path, lines.join(""), { mode: 0o600 });
      await Promise.all([path, this.dir].map(syncPathAsync));
      log("records_set_aside", { count: records.length, reason: records[0].reason, from, path });
      if ((await stat(path)).size > SET_ASIDE_BYTES_MAX) await rename(path, `${path}.old`);
    } catch (error) {
      // Bad records must not block good ones even now, so the log has to keep them.
      log("set_aside_failed", { error: String(error), from, boot, records });
    }
  }

  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#lastDiskTask.then(task);
    this.#lastDiskTask = result.catch(() => {});
    return result;
  }
}
