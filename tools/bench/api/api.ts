import { startCluster } from "../../postgres/cluster.ts";
import type { Benchmark, Outcome } from "../benchmark.ts";
import { measureAdmission } from "./admission.ts";
import { FakeArena } from "./fake_arena.ts";
import { auditRuns, measureIngest, total } from "./ingest.ts";
import { measureModeration } from "./moderation.ts";
import { fillLists, fillQueue, populate } from "./populate.ts";
import { measureReports } from "./reports.ts";
import { measureRoutes } from "./routes.ts";
import { openService, type Service } from "./service.ts";
import { Stopwatch } from "./stopwatch.ts";

/** A small hosted instance's memory. Vacuum looks more often, as the load lasts under a minute. */
const SERVER_SETTINGS = { shared_buffers: "256MB", autovacuum_naptime: "5s" };
/** A Merge run lasts a round, and so has some fifteen checkpoints for each result. */
const ARENAS_PER_MERGE_ARENA = 10;

type Options = Record<"players" | "runs" | "arenas" | "seconds" | "samples", number>;

async function measure(service: Service, options: Options): Promise<Outcome> {
  const players = await populate(service.database, options.players);
  await fillQueue(service.database);
  await fillLists(service.database, options.players);
  // A player is in one arena at a time.
  const arenas = Array.from({ length: options.arenas }, (_, index) => {
    const mode = (index + 1) % ARENAS_PER_MERGE_ARENA === 0 ? "merge" : "grow";
    return new FakeArena(service, mode, players.filter((_, at) => at % options.arenas === index));
  });
  const [{ stored }] = await service
    .sql`select coalesce(sum(runs), 0)::int as stored from player_stats`;
  const growing = arenas.filter(({ mode }) => mode === "grow");
  await Promise.all(
    growing.map((arena) => arena.reportResults(Math.ceil(options.runs / growing.length))),
  );

  const ingest = await measureIngest(service, arenas, options.seconds);
  const runs = stored + total(arenas, "finished");
  const wrongs = await auditRuns(service, runs);
  const stopwatch = new Stopwatch(service, options.samples);
  return {
    figures: {
      players: players.length,
      runs,
      ...ingest,
      retries: total(arenas, "retries"),
      ...await measureReports(stopwatch, arenas[0]),
      ...await measureRoutes(stopwatch, arenas[0]),
      ...await measureModeration(stopwatch),
      routesUnmeasured: (await stopwatch.untimedRoutes()).join(", ") || "none",
    },
    faults: [...wrongs, ...stopwatch.faults],
  };
}

export const api: Benchmark<Options> = {
  about:
    "Times ingestion and every route on a throwaway PostgreSQL, again with tenfold players, then a rush",
  defaults: { players: 10_000, runs: 100_000, arenas: 20, seconds: 40, samples: 100 },
  async run(options) {
    await using cluster = await startCluster(SERVER_SETTINGS);
    await using service = await openService(cluster.url);
    const base = await measure(service, options);
    const tenfold = await measure(service, {
      ...options,
      players: options.players * 10,
      seconds: options.seconds / 2,
    });
    await populate(service.database, 200 * options.arenas + 2 * options.samples + 10);
    const admission = await measureAdmission(service, options.arenas, options.samples);
    const renamed = Object.entries(tenfold.figures).map(([key, value]) => [`10x.${key}`, value]);
    return {
      figures: {
        ...base.figures,
        ...Object.fromEntries(renamed),
        ...admission.figures,
      },
      faults: [...base.faults, ...tenfold.faults, ...admission.faults],
    };
  },
};
