// The real arena process with no database behind it, for benchmarks and tests. Tickets are minted
// here, and a stand-in for the API acknowledges the arena's reports.
import type {
  PlayerChange,
  ReportRequest,
  ReportResponse,
} from "../../../../protocol/http/reports.ts";
import { type ArenaProcess, startArenaProcess } from "./process.ts";

export interface StandaloneArenaOptions {
  env?: Record<string, string>;
  /** A command to run the arena under, such as `taskset`. */
  under?: string[];
  /** The next reply to a report passes on all that this holds, and empties it. */
  changes?: PlayerChange[];
  onRun?: (record: Record<string, unknown>) => void;
}

export async function startStandaloneArena(
  options: StandaloneArenaOptions = {},
): Promise<ArenaProcess> {
  const api = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen: () => {} },
    async (request) => {
      const records = (await request.json() as ReportRequest).batch?.records ?? [];
      for (const record of records) options.onRun?.(record);
      const reply: ReportResponse = {
        acknowledged: records.at(-1)?.sequence ?? 0,
        rejected: [],
        changes: options.changes?.splice(0) ?? [],
        cursor: 0,
      };
      return Response.json(reply);
    },
  );
  const outboxDir = await Deno.makeTempDir({ prefix: "coil-outbox-" });
  const arena = await startArenaProcess({
    COIL_API_URL: `http://127.0.0.1:${api.addr.port}`,
    COIL_TICKET_SECRET: crypto.randomUUID(),
    COIL_REPORT_SECRET: crypto.randomUUID(),
    COIL_OUTBOX_DIR: outboxDir,
    ...options.env,
  }, options.under);
  let stopped: Promise<void> | undefined;

  const stop = async (): Promise<void> => {
    await arena[Symbol.asyncDispose]();
    await api.shutdown();
    await Deno.remove(outboxDir, { recursive: true });
  };
  return { ...arena, [Symbol.asyncDispose]: () => stopped ??= stop() };
}
