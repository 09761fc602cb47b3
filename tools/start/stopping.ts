import { addAbortListener } from "node:events";
import type { Ending } from "../../arena/process.ts";
import { findLaunchers, ignoresHangUp, untilOneEnds } from "./launchers.ts";

/**
 * Aborts at a signal to stop, or when a command that started this one has ended. Its reason is
 * "restart" if the next start is to go on with the games: after SIGTERM, and after a launcher's end,
 * since npx dies of a SIGTERM without passing it on.
 */
export function listenForStop(): AbortSignal {
  const stopping = new AbortController();
  // Deno undoes nohup with its first listener, whatever the signal.
  const isUnderNohup = ignoresHangUp();
  Deno.addSignalListener("SIGHUP", () => isUnderNohup || stopping.abort());
  Deno.addSignalListener("SIGINT", () => stopping.abort());
  Deno.addSignalListener("SIGTERM", () => stopping.abort("restart" satisfies Ending));
  untilOneEnds(findLaunchers()).then((pid) => {
    if (stopping.signal.aborted) return;
    console.error(`Stopping, because the command that started Coil, process ${pid}, has ended.`);
    stopping.abort("restart" satisfies Ending);
  });
  return stopping.signal;
}

/** Resolves to null at the signal, so that something slow does not hold up Ctrl-C. */
export async function unlessStopped<Result>(
  task: Promise<Result>,
  stopping: AbortSignal,
): Promise<Result | null> {
  const stopped = Promise.withResolvers<null>();
  using _listener = addAbortListener(stopping, () => stopped.resolve(null));
  return await Promise.race([task, stopped.promise]);
}
