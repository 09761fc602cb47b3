import { statfsSync } from "node:fs";
import { dirname } from "node:path";
import { createIfMissing, openSession, type Session, type SessionOptions } from "./session.ts";

const MB = 1e6;
/** A new database takes about 42 MB, and Postgres adds to its log 17 MB at a time. */
const ROOM_NEEDED_BYTES = 64 * MB;
/** Reopening takes a second, so after a failure it waits this long, or until the disk has room. */
const REOPEN_INTERVAL_MS = 30_000;

/** The database has crashed and is not open again yet. The message says why. */
export class DatabaseDown extends Error {}

/**
 * Runs tasks one at a time. PGlite is a single session, so overlapping requests would share a
 * transaction and a user. After a crash, as on a full disk, it opens the database again.
 */
export class Queue {
  readonly #options: SessionOptions;
  #state:
    | { is: "open"; session: Session }
    | { is: "down"; error: DatabaseDown; retryAtMs: number; freeBytes: number };
  #last: Promise<unknown> = Promise.resolve();

  static async open(options: SessionOptions): Promise<Queue> {
    try {
      if (options.databaseDir) await createIfMissing(options.databaseDir);
      return new Queue(options, await openSession(options));
    } catch (cause) {
      throw new Error(describeFailure(options, cause as Error), { cause });
    }
  }

  private constructor(options: SessionOptions, session: Session) {
    this.#options = options;
    this.#state = { is: "open", session };
  }

  /** Rejects with `DatabaseDown` if the database crashes, and at once until it is open again. */
  run<Result>(task: (session: Session) => Promise<Result>): Promise<Result> {
    return this.#inTurn(async () => {
      await this.#reopenIfDue();
      if (this.#state.is === "down") throw this.#state.error;
      const { session } = this.#state;
      return await Promise.try(task, session).finally(async () => {
        const crash = session.tidy();
        if (!crash) return;
        await session.close();
        throw this.#goDown(crash, 0);
      });
    });
  }

  /** Finishes what is queued, then closes the database for good. */
  close(): Promise<void> {
    return this.#inTurn(async () => {
      const state = this.#state, error = new DatabaseDown("The database is closed.");
      this.#state = { is: "down", error, retryAtMs: Infinity, freeBytes: Infinity };
      if (state.is === "down") return;
      await state.session.close();
      state.session.tidy();
    });
  }

  async #reopenIfDue(): Promise<void> {
    // A database in memory is gone with its crash.
    if (this.#state.is === "open" || !this.#options.databaseDir) return;
    const hasMoreRoom = freeBytesAt(this.#options) > this.#state.freeBytes + MB;
    if (!hasMoreRoom && performance.now() < this.#state.retryAtMs) return;
    try {
      this.#state = { is: "open", session: await openSession(this.#options) };
      console.error("The database is open again.");
    } catch (error) {
      this.#goDown(error as Error, REOPEN_INTERVAL_MS);
    }
  }

  #goDown(cause: Error, waitMs: number): DatabaseDown {
    const error = new DatabaseDown(describeFailure(this.#options, cause), { cause });
    const freeBytes = freeBytesAt(this.#options);
    this.#state = { is: "down", error, retryAtMs: performance.now() + waitMs, freeBytes };
    console.error(error.message);
    return error;
  }

  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(task);
    this.#last = result.catch(() => {});
    return result;
  }
}

/** Zero if there is no disk to ask. */
function freeBytesAt({ databaseDir }: SessionOptions): number {
  try {
    const { bavail, bsize } = statfsSync(dirname(databaseDir!));
    return bavail * bsize;
  } catch {
    return 0;
  }
}

export function isDiskFull({ message }: Error): boolean {
  return /No space left|quota exceeded/i.test(message);
}

function describeFailure(options: SessionOptions, cause: Error): string {
  const failure = `Cannot use the database ${options.databaseDir ?? "in memory"}: ${cause.message}`;
  if (!isDiskFull(cause)) return failure;
  const free = Math.floor(freeBytesAt(options) / MB), needed = ROOM_NEEDED_BYTES / MB;
  return `${failure}\nThe disk is full: it has ${free} MB free. Make room for ${needed} MB or more.`;
}
