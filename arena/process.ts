// What the arena needs of the process that it runs in: signals, fatal errors and limits.
import process from "node:process";

/** One line of JSON on standard error, as the log is on standard output. */
export function logFatal(event: string, error: unknown): void {
  const { message, stack } = error instanceof Error ? error : { message: String(error), stack: "" };
  console.error(JSON.stringify({ event, error: message, stack }));
}

/** After a `restart` the next process is to go on with the games. A `stop` ends them. */
export type Ending = "restart" | "stop";

/** Hears the requests to stop. Make it first, so that none is missed during the start. */
export class Stopping {
  /** Not 0 after an uncaught error. */
  exitCode = 0;
  private readonly request = Promise.withResolvers<Ending>();
  /** The first request decides. A service manager and a launcher may each pass one on. */
  readonly requested = this.request.promise;

  constructor(withStdin: boolean) {
    const stop = (): void => this.request.resolve("stop");
    Deno.addSignalListener("SIGTERM", () => this.request.resolve("restart"));
    Deno.addSignalListener("SIGINT", stop);
    if (withStdin) Deno.stdin.readable.pipeTo(new WritableStream()).finally(stop);
    process.on("uncaughtException", (error) => this.crash(error));
    process.on("unhandledRejection", (error) => this.crash(error));
  }

  /** The games may be half way through a step, so they are not saved. */
  private crash(error: unknown): void {
    logFatal("crashed", error);
    this.exitCode = 1;
    this.request.resolve("stop");
  }
}

/** Deno shows this only to a process with all permissions, and only on Linux. */
export async function readOpenFilesMax(): Promise<number | undefined> {
  const limits = await Deno.readTextFile("/proc/self/limits").catch(() => "");
  return Number(/^Max open files +(\d+)/m.exec(limits)?.[1]) || undefined;
}
