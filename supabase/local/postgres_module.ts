/**
 * What PGlite 0.4.5 lacks in order to keep data safe, added to its WebAssembly module: syncing, and
 * an end to a Postgres that has crashed. The tests beside this file pin each name used here.
 */
import { fsyncSync } from "node:fs";
import { PGlite } from "@supabase/lite/pglite";
import { syncPath } from "../../arena/report/disk.ts";

type Options = NonNullable<Parameters<typeof PGlite.create>[1]>;

/** PGlite hands an SQL error from Postgres to its own loop as an exit with this status. */
const SQL_ERROR_STATUS = 100;
/** The lines in which Postgres says why it is giving up. */
const LAST_WORDS = /^\d[^\]]*\] (?:PANIC|FATAL): +(.*)/;
/** Outside Postgres, the module reports a failed write by its own number and nothing more. */
const FILE_ERRORS: Record<number, string> = {
  2: "Permission denied",
  19: "Disk quota exceeded",
  29: "Input/output error",
  51: "No space left on device",
  69: "Read-only file system",
};

interface Stream {
  node: unknown;
  /** The operating system's descriptor, which a folder does not have. */
  nfd?: number;
}

interface Module {
  FS: {
    streams: (Stream | null)[];
    close(stream: Stream): void;
    filesystems: {
      NODEFS: {
        stream_ops: { fsync?(stream: Stream): number };
        realPath(node: unknown): string;
        tryFSOperation(operation: () => void): void;
      };
    };
  };
  _PostgresMainLoopOnce(): void;
  _PostgresMainLongJmp(): void;
  _PostgresSendReadyForQueryIfNecessary(): void;
}

/** Watches one instance of Postgres, from its start until it closes or crashes. */
export class PostgresModule {
  /** Why Postgres gave up, once it has. Every query then fails at once. */
  crash: Error | null = null;
  #module?: Module;
  #lastWords?: string;

  /** For the one PGlite that this is to watch. */
  readonly options: Options = {
    startParams: [
      // -F turns syncing off, and the default method, fdatasync, does nothing in WebAssembly.
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
      ...["-c", "wal_sync_method=fsync"],
      // Its timer would keep a Postgres that failed to start in memory for good.
      ...["-c", "log_startup_progress_interval=0"],
    ],
    extensions: {
      coil: {
        name: "coil",
        setup: (_database, { preRun, ...others }) =>
          Promise.resolve({
            emscriptenOpts: {
              ...others,
              preRun: [...preRun, (module: Module) => addSyncing(this.#module = module)],
              printErr: (line: string) => this.#hear(line),
            },
            init: () => Promise.resolve(this.#watchLoop(this.#module!)),
          }),
      },
    },
  };

  /** Postgres's own reason for a failure, which PGlite does not pass on. */
  explain(cause: unknown): Error {
    const { message, errno = 0 } = cause as { message?: string; errno?: number };
    const fallback = errno ? `File error ${errno}, in WASI's numbering` : `${cause}`;
    return new Error(this.#lastWords ?? FILE_ERRORS[errno] ?? message ?? fallback, { cause });
  }

  /** Closes the files of a Postgres that cannot be shut down, without running any more of it. */
  abandon(): void {
    const { FS } = this.#module ?? {};
    for (const stream of FS?.streams ?? []) if (stream?.nfd !== undefined) FS!.close(stream);
  }

  #hear(line: string): void {
    this.#lastWords ??= LAST_WORDS.exec(line)?.[1];
  }

  /**
   * PGlite calls Postgres's loop until a query has been read, and ignores whatever that throws. So
   * after a crash it would spin for ever. Only its handling of an SQL error can throw out of it.
   */
  #watchLoop(module: Module): void {
    const { _PostgresMainLoopOnce: runOnce, _PostgresMainLongJmp: rollBack } = module;
    function step(): void {
      try {
        runOnce();
      } catch (thrown) {
        if ((thrown as { status?: number }).status !== SQL_ERROR_STATUS) throw thrown;
        rollBack();
      }
    }
    module._PostgresMainLoopOnce = () => {
      try {
        if (!this.crash) return step();
      } catch (thrown) {
        this.crash = this.explain(thrown);
      }
      module._PostgresMainLongJmp = module._PostgresSendReadyForQueryIfNecessary = () => {
        throw this.crash;
      };
      throw { status: SQL_ERROR_STATUS };
    };
  }
}

function addSyncing({ FS: { filesystems: { NODEFS } } }: Module): void {
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    NODEFS.tryFSOperation(() =>
      nfd === undefined ? syncPath(NODEFS.realPath(node)) : fsyncSync(nfd)
    );
    return 0;
  };
}
