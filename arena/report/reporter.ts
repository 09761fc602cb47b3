import { once } from "node:events";
import {
  type ArenaStatus,
  CHANGES_MAX,
  type Eviction,
  EVICTIONS_MAX,
  OUTCOMES_MAX,
  type PlayerChange,
  type ReportBatch,
  type ReportRequest,
  ReportResponse,
  type RunRecord,
} from "../../protocol/http/reports.ts";
import type { Mode } from "../../protocol/modes/list.ts";
import { PROTOCOL_VERSION } from "../../protocol/wire/version.ts";
import { type ApiAccess, postToApi } from "./api.ts";
import { Bars } from "./bars.ts";
import { RecentEvictions } from "./evictions.ts";
import type { Home } from "./home.ts";
import { log, Outage } from "./log.ts";
import { Outbox, type Parcel } from "./outbox.ts";
import { Rest } from "./rest.ts";
import { wait } from "./wait.ts";

const REPORT_INTERVAL_MS = 2_000;
/** Clears a backlog at many times the rate that fills it, and leaves the core to the tick. */
const BACKLOG_INTERVAL_MS = 100;
/** However fast a host works a lock, reports come no closer together than this. */
const NEWS_INTERVAL_MS = 500;
/** The most that a crash can lose. Nobody has been told that those runs are saved. */
const FLUSH_INTERVAL_MS = 250;
const REQUEST_TIMEOUT_MS = 10_000;

export type { Eviction, PlayerChange, RunRecord };

/** What the next process needs in order to go on reporting under the same boot. */
export interface SavedReporter {
  sequence: number;
  settledThrough: number;
  cursor?: number;
  evictions: Eviction[];
}

export interface ReporterOptions extends ApiAccess {
  /** The caller holds it until the reporter has closed. */
  home: Home;
  outboxBytesMax?: number;
  /** A UUID, new at each start of the process unless that goes on from a save. */
  boot: string;
  saved?: SavedReporter;
  /** Where players connect: `ws://host:port/`. */
  url: string;
  /** Resolves once players can get through to `url`. The first report, which invites them, waits. */
  reachable?: Promise<void>;
  region?: string;
  modes: Mode[];
  load: () =>
    & Pick<ArenaStatus, "players" | "seatsMax" | "admitting">
    & Partial<Pick<ArenaStatus, "draining" | "rooms" | "spectators" | "spectatorsMax">>;
  /** This boot's records up to and including this one are stored, except for the lost ones. */
  onStored: (
    throughSequence: number,
    lost: Set<number>,
    outcomes: ReportResponse["outcomes"],
  ) => void;
  /** The sequences of this boot's results whose outcomes `onStored` should be given, oldest first. */
  outcomesWanted?(): number[];
  /** A player's name or skin is now this. It may be anybody's, and may be told more than once. */
  onChange(change: PlayerChange, cursor: number): void;
  /** The player has been sent to another arena. It may be told more than once. */
  onEviction?(eviction: Eviction): void;
  /** The pause between reports; 2 s unless given. An empty arena skips most of them. */
  intervalMs?: number;
}

/** Announces the arena to the API and delivers its records, and passes on players' changes. */
export class Reporter {
  readonly bars = new Bars();
  readonly #options: ReporterOptions;
  readonly #outbox: Outbox;
  readonly #stopping = new AbortController();
  readonly #reportOutage = new Outage("reports");
  readonly #diskOutage = new Outage("outbox_writes");
  readonly #rest = new Rest();
  readonly #evictions = new RecentEvictions((eviction) => this.#options.onEviction?.(eviction));
  readonly #loops: Promise<unknown>;
  #closed?: Promise<void>;
  #cursor?: number;
  #evictionsHeard: number[] = [];
  #moreToHear = false;
  #batchFailed = false;
  #settledThrough: number;

  /** Resolves once the outbox is open, whether or not the API answers. */
  static async open(options: ReporterOptions): Promise<Reporter> {
    const { home, boot, outboxBytesMax, saved } = options;
    return new Reporter(
      options,
      await Outbox.open(home.dir, boot, outboxBytesMax, saved?.sequence),
    );
  }

  private constructor(options: ReporterOptions, outbox: Outbox) {
    this.#options = options;
    this.#outbox = outbox;
    const { settledThrough = 0, cursor, evictions = [] } = options.saved ?? {};
    this.#settledThrough = settledThrough;
    this.#cursor = cursor;
    for (const eviction of evictions) this.#evictions.add(eviction, performance.now());
    this.#loops = Promise.all([this.#keepReporting(), this.#keepFlushing()]);
  }

  /** False while the outbox is full. */
  get recording(): boolean {
    return !this.#outbox.isFull;
  }

  get outboxBytes(): number {
    return this.#outbox.bytes;
  }

  /** True when the last report did not get through. */
  get failing(): boolean {
    return this.#reportOutage.ongoing;
  }

  /** Whether the API has had this record. Of an earlier boot, it must have had them all. */
  hasDelivered(boot: string, sequence: number): boolean {
    return boot === this.#options.boot
      ? sequence <= this.#settledThrough
      : !this.#outbox.holds(boot);
  }

  /** Safe on the tick. Returns the record's sequence, from 1, or 0 as `Outbox.add` does. */
  add(record: RunRecord, owed = false): number {
    const durationMs = Math.round(record.durationMs);
    return this.#outbox.add({ ...record, durationMs, endedAtMs: Date.now() }, owed);
  }

  /** Stops the regular reports. Resolves to whether every record is now on the disk. */
  async stop(): Promise<boolean> {
    this.#stopping.abort();
    await this.#loops;
    return await this.#diskOutage.watch(this.#outbox.flush());
  }

  /** Call after `stop`, and add no record afterwards. */
  save(): SavedReporter {
    return {
      sequence: this.#outbox.sequence,
      settledThrough: this.#settledThrough,
      cursor: this.#cursor,
      evictions: this.#evictions.all,
    };
  }

  /** Writes everything to disk, withdraws the arena, and delivers what it can before the deadline. */
  close(deadline: AbortSignal): Promise<void> {
    return this.#closed ??= this.stop().then(() => this.#deliverRest(() => this.#report(deadline)));
  }

  /**
   * Closes after `save`. It delivers what it can before the deadline, so that the runs count even if
   * no process follows. It acts on no reply and deletes no file, since the save is already written:
   * the next process sends the same records, hears the same news, and tells the players.
   */
  handOver(deadline: AbortSignal): Promise<void> {
    return this.#closed ??= this.#deliverRest(async () => {
      const parcel = await this.#outbox.oldest();
      await this.#post(deadline, batchOf(parcel));
      if (parcel) this.#outbox.skip();
    });
  }

  async #deliverRest(deliverOne: () => Promise<void>): Promise<void> {
    const { home } = this.#options;
    while (await this.#reportOutage.watch(deliverOne())) {
      if (this.#outbox.isEmpty) break;
    }
    if (!this.#outbox.isEmpty) log("runs_left_in_outbox", { path: home.dir });
  }

  async #keepReporting(): Promise<void> {
    const { signal } = this.#stopping;
    const { intervalMs = REPORT_INTERVAL_MS, reachable } = this.#options;
    if (reachable) await Promise.race([reachable, once(signal, "abort")]);
    while (!signal.aborted) {
      this.#evictions.repeat(performance.now());
      if (this.#mayRest()) {
        await this.#waitForNews(intervalMs);
        continue;
      }
      const limit = AbortSignal.any([signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]);
      const attempt = this.#report(limit).catch((error) => {
        if (!signal.aborted) throw error;
      });
      const delivered = await this.#reportOutage.watch(attempt);
      const isBehind = this.#outbox.hasBacklog || this.#moreToHear;
      if (!delivered) await wait(intervalMs, signal);
      else await this.#waitForNews(isBehind ? BACKLOG_INTERVAL_MS : intervalMs);
    }
  }

  /** Ends early when a private room has opened, closed, locked or unlocked, which the API must know. */
  async #waitForNews(durationMs: number): Promise<void> {
    const { signal } = this.#stopping;
    for (let leftMs = durationMs; leftMs > 0 && !signal.aborted; leftMs -= NEWS_INTERVAL_MS) {
      await wait(Math.min(leftMs, NEWS_INTERVAL_MS), signal);
      if (this.#rest.hasNewDoors(this.#options.load())) return;
    }
  }

  #mayRest(): boolean {
    return this.#outbox.isEmpty && !this.failing && !this.#moreToHear &&
      this.#rest.allows(this.#options.load(), performance.now());
  }

  async #keepFlushing(): Promise<void> {
    while (!this.#stopping.signal.aborted) {
      await this.#diskOutage.watch(this.#outbox.flush());
      await wait(FLUSH_INTERVAL_MS, this.#stopping.signal);
    }
  }

  async #report(signal: AbortSignal): Promise<void> {
    // A batch that keeps failing must hold up neither the announcement nor the changes.
    if (this.#batchFailed) await this.#exchange(signal);
    const parcel = await this.#outbox.oldest(), batch = batchOf(parcel);
    this.#batchFailed = batch !== undefined;
    const reply = await this.#exchange(signal, batch);
    this.#batchFailed = false;
    if (!parcel) return;
    await this.#outbox.settle(parcel, reply.rejected);
    if (batch?.boot === this.#options.boot) this.#tellStored(batch, reply);
  }

  /** A record is lost if the API rejected it, or never got it because it could not be read. */
  #tellStored(
    { records }: ReportBatch,
    { acknowledged, rejected, outcomes }: ReportResponse,
  ): void {
    const sent = new Set(records.map(({ sequence }) => sequence));
    const lost = new Set(rejected.map(({ sequence }) => sequence));
    while (this.#settledThrough < acknowledged) {
      if (!sent.has(++this.#settledThrough)) lost.add(this.#settledThrough);
    }
    this.#options.onStored(acknowledged, lost, outcomes);
  }

  /** Sends a report, and passes on the news in its reply. */
  async #exchange(signal: AbortSignal, batch?: ReportBatch): Promise<ReportResponse> {
    const sentAtMs = performance.now(), status = this.#status();
    const reply = await this.#post(signal, batch, status);
    for (const change of reply.changes) this.#options.onChange(change, reply.cursor);
    const { evictions = [] } = reply;
    for (const eviction of evictions) this.#evictions.add(eviction, performance.now());
    this.#evictionsHeard = evictions.map(({ issue }) => issue);
    this.#cursor = reply.cursor;
    this.bars.hear(reply.bars, Date.now());
    this.#moreToHear = reply.changes.length >= CHANGES_MAX || evictions.length >= EVICTIONS_MAX;
    this.#rest.noteReport(status, sentAtMs);
    return reply;
  }

  async #post(
    signal: AbortSignal,
    batch?: ReportBatch,
    arena = this.#status(),
  ): Promise<ReportResponse> {
    const { boot, outcomesWanted } = this.#options;
    const report: ReportRequest = {
      arena,
      cursor: this.#cursor,
      batch,
      evictionsHeard: this.#evictionsHeard,
      outcomesWanted: batch?.boot === boot ? outcomesWanted?.().slice(0, OUTCOMES_MAX) : undefined,
    };
    return ReportResponse.parse(await postToApi(this.#options, "/arena/reports", report, signal));
  }

  #status(): ArenaStatus {
    const { home, boot, url, region, modes, load } = this.#options;
    const { admitting, draining, ...places } = load();
    const closing = this.#stopping.signal.aborted;
    return {
      home: home.id,
      boot,
      url,
      region,
      modes,
      protocol: PROTOCOL_VERSION,
      ...places,
      admitting: admitting && !closing,
      draining: draining || closing,
      sentAtMs: performance.timeOrigin + performance.now(),
    };
  }
}

function batchOf(parcel: Parcel | null): ReportBatch | undefined {
  return parcel?.records.length ? { boot: parcel.boot, records: parcel.records } : undefined;
}
