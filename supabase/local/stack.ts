import type { PGlite } from "@supabase/lite/pglite";
import { DatabaseDown, isDiskFull, Queue } from "./queue.ts";
import type { SessionOptions } from "./session.ts";

/** PGlite has no background workers, so without this its tables and its log would only grow. */
const VACUUM_INTERVAL_MS = 5 * 60_000;

export type StackOptions = SessionOptions;

/** Supabase's Auth and Data API, in this process. */
export interface Stack {
  /** Reaches all of Lite, including routes that check no key. Only `gateway.ts` may expose it. */
  fetch: typeof fetch;
  /** Runs `task` as the database's owner, with nothing else running. */
  withDatabase<Result>(task: (database: PGlite) => Promise<Result>): Promise<Result>;
  /** Finishes what is queued, then closes the database. */
  close(): Promise<void>;
}

export async function openStack(options: StackOptions): Promise<Stack> {
  const queue = await Queue.open(options);
  const vacuumTimer = setInterval(() => {
    queue.run(async ({ database }) => {
      await database.exec("vacuum analyze");
      await database.exec("checkpoint");
    }).catch((error) => console.error(`Cannot vacuum the database: ${error.message}`));
  }, VACUUM_INTERVAL_MS);

  return {
    async fetch(input, init) {
      const request = new Request(input, init);
      // Take the whole body first, or one slow sender would hold up the queue.
      const body = request.body && await request.arrayBuffer();
      return queue
        .run(({ lite }) => withoutRefusalLogs(() => lite.fetch(new Request(request, { body }))))
        .catch(answerIfDown);
    },
    withDatabase: (task) => queue.run(({ database }) => task(database)),
    close() {
      clearInterval(vacuumTimer);
      return queue.close();
    },
  };
}

/** Auth's answers reach browsers, so this names no path. The log has the whole reason. */
function answerIfDown(error: unknown): Response {
  if (!(error instanceof DatabaseDown)) throw error;
  const message = isDiskFull(error) ? "The database's disk is full" : "The database is down";
  return Response.json({ code: "PGRST000", message }, { status: 503 });
}

/** Lite prints every `PTnnn` refusal with a stack trace and its arguments, and has no switch. */
async function withoutRefusalLogs(task: () => Response | Promise<Response>): Promise<Response> {
  const logError = console.error;
  console.error = (...values) => {
    if (!String(values[0]?.code).startsWith("PT")) logError(...values);
  };
  try {
    return await task();
  } finally {
    console.error = logError;
  }
}
