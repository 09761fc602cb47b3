// The real arena process with no database behind it, for benchmarks and tests. Tickets are minted
// here, and a stand-in for the API acknowledges the arena's reports.
import { type ArenaProcess, startArenaProcess } from "./process.ts";
import { StandInApi, type StandInOptions } from "./stand_in_api.ts";

export interface StandaloneArenaOptions extends StandInOptions {
  env?: Record<string, string>;
  /** A command to run the arena under, such as `taskset`. */
  under?: string[];
  /** In place of a new one. */
  api?: StandInApi;
}

export async function startStandaloneArena(
  options: StandaloneArenaOptions = {},
): Promise<ArenaProcess> {
  const standIn = options.api ?? new StandInApi(options);
  const api = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen: () => {} },
    (request) => standIn.answer(request),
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
