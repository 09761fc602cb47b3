import {
  type RecordingUpload,
  UploadResponse,
  WANTED_RUNS_MAX,
  WantedResponse,
} from "../../protocol/http/recordings.ts";
import { type ApiAccess, ApiRefusal, postToApi } from "../report/api.ts";
import { log, Outage } from "../report/log.ts";
import type { Reporter } from "../report/reporter.ts";
import { wait } from "../report/wait.ts";
import type { Entry, Shelf } from "./shelf.ts";

const TURN_MS = 250, RETRY_MS = 3000;
/** Most recordings have gone within this time, and so never cost a file. A crash loses those. */
const IN_MEMORY_MS = 3000;
/** Time for the largest recording at a megabit a second. */
const REQUEST_TIMEOUT_MS = 60_000;
/** The API has found fault with the recording itself, so another try would fare no better. */
const FINAL_STATUSES = [400, 413];

export type Results = Pick<Reporter, "bars" | "hasDelivered">;

/** Sends a shelf's recordings to the API, each after its run's result, or else to the disk. */
export class Uploader {
  readonly #stopping = new AbortController();
  readonly #uploadOutage = new Outage("recording_uploads");
  readonly #diskOutage = new Outage("recording_writes");
  readonly #loops: Promise<unknown>;

  constructor(
    private readonly shelf: Shelf,
    private readonly api: ApiAccess,
    private readonly results: Results,
  ) {
    this.#loops = Promise.all([
      this.#repeat(this.#diskOutage, () => shelf.flush(Date.now() - IN_MEMORY_MS)),
      this.#repeat(this.#uploadOutage, () => this.#uploadDue(this.#stopping.signal)),
    ]);
  }

  /** True when the last try did not get through. */
  get failing(): boolean {
    return this.#uploadOutage.ongoing;
  }

  /** Ends the uploads at once, and resolves when all that waits is on the disk, if it can be. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#loops;
    await this.#diskOutage.watch(this.shelf.flush());
  }

  /** Call after `stop`. It uploads what it can before the deadline, and leaves the rest. */
  async finish(deadline: AbortSignal): Promise<void> {
    await this.#uploadOutage.watch(this.#uploadDue(deadline));
    await this.#diskOutage.watch(this.shelf.flush());
  }

  async #repeat(outage: Outage, task: () => Promise<void>): Promise<void> {
    const { signal } = this.#stopping;
    for (let worked = true; await wait(worked ? TURN_MS : RETRY_MS, signal), !signal.aborted;) {
      worked = await outage.watch(
        task().catch((error) => {
          if (!signal.aborted) throw error;
        }),
      );
    }
  }

  async #uploadDue(signal: AbortSignal): Promise<void> {
    const { results, shelf } = this, nowMs = Date.now();
    shelf.trim((mode) => results.bars.of(mode, nowMs), nowMs);
    const due = shelf.entries.filter(({ boot, sequence }) => results.hasDelivered(boot, sequence))
      .slice(0, WANTED_RUNS_MAX);
    if (due.length === 0 || !results.bars.heard) return;
    const runs = due.map(({ boot, run, score }) => ({ boot, run, score }));
    const { wanted } = WantedResponse.parse(await this.#post("/wanted", { runs }, signal));
    const failures: unknown[] = [];
    for (const [i, entry] of due.entries()) {
      // One that keeps failing must not hold up the others.
      if (wanted[i]) await this.#upload(entry, signal).catch((error) => failures.push(error));
      else shelf.remove(entry, "outranked");
      signal.throwIfAborted();
    }
    if (failures.length > 0) throw failures[0];
  }

  async #upload(entry: Entry, signal: AbortSignal): Promise<void> {
    const { boot, run } = entry, parcel = await this.shelf.read(entry);
    if (!parcel) return;
    const { cast, bytes } = parcel;
    const upload: RecordingUpload = { boot, run, cast, bytes: bytes.toString("base64") };
    try {
      const { kept } = UploadResponse.parse(await this.#post("", upload, signal));
      this.shelf.remove(entry, kept ? "uploaded" : "outranked");
    } catch (error) {
      if (!(error instanceof ApiRefusal && FINAL_STATUSES.includes(error.status))) throw error;
      log("recording_refused", { boot, run, error: error.message });
      this.shelf.remove(entry, "refused");
    }
  }

  #post(path: string, body: unknown, signal: AbortSignal): Promise<unknown> {
    const limit = AbortSignal.any([signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]);
    return postToApi(this.api, `/arena/recordings${path}`, body, limit);
  }
}
