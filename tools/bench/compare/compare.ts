// Coil and its peers under one load generator, in one sitting.
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { TICK_BUDGET_MS } from "../../../arena/rooms/pace.ts";
import type { Benchmark, Outcome } from "../benchmark.ts";
import { coil, isStandard, WARM_UP_S } from "../capacity/capacity.ts";
import { buildPeers } from "./peers/peers.ts";
import { type Contender, Trial, WINDOW_S } from "../shared/trial.ts";
import { climb, type Ladder } from "./ladder.ts";
import { plot } from "./plot.ts";
import { FEW, heldRuns, MANY, type Name, type Results, type Run, summarize } from "./summary.ts";

/**
 * The rungs start near each server's known limit. Coil comes last, so that it can also be run at
 * Bun's limit if that is below `MANY`.
 */
const LADDERS: Record<Name, Ladder> = {
  colyseus: { rungs: [200, 700], step: 100 },
  staggered: { rungs: [FEW, 4000], step: 250 },
  bun: { rungs: [FEW, MANY, 5500], step: 250 },
  coil: { rungs: [FEW, MANY, 5500], step: 250 },
};

/** A peer's snakes have their lengths before it listens, so only its code needs to warm up. */
const PEER_WARM_UP_S = 5;
/** A run that can no longer hold goes on only until it has this much to plot. */
const FAILED_WINDOW_S = 5;

type Options = {
  server: Name | "all";
  from: number;
  to: number;
  runs: number;
  seconds: number;
  "warm-up": number;
};

export const compare: Benchmark<Options> = {
  about:
    "How many players Coil, the usual recipe on Bun and on Node, and Colyseus hold on one core",
  choices: { server: ["all", ...Object.keys(LADDERS)] },
  defaults: {
    server: "all",
    from: 1,
    to: 10_000,
    runs: 3,
    seconds: WINDOW_S,
    "warm-up": WARM_UP_S,
  },

  async run(options): Promise<Outcome> {
    if (options.from > options.to) throw new Error("--from must not be above --to");
    const results = await climbAll(options), runs = [...results.values()].flat();
    const dir = await Deno.makeTempDir({ prefix: "coil-compare-" });
    const files = { plot: join(dir, "comparison.svg"), runs: join(dir, "runs.json") };
    await Deno.writeTextFile(files.plot, plot(results));
    await Deno.writeTextFile(files.runs, JSON.stringify(Object.fromEntries(results), null, 2));
    const limit = heldRuns(results, "coil").at(-1);
    return {
      figures: {
        ...limit &&
          { coil_standard_workload: isStandard("grow", options["warm-up"], limit.figures) },
        ...summarize(results),
        ...files,
      },
      faults: runs.flatMap((run) => run.faults),
    };
  },
};

async function climbAll(options: Options): Promise<Results> {
  await using built = new AsyncDisposableStack();
  const dir = built.adopt(
    await Deno.makeTempDir({ prefix: "coil-peers-" }),
    (path) => Deno.remove(path, { recursive: true }),
  );
  const contenders = { ...await buildPeers(dir), coil: coil("grow") }, results: Results = new Map();
  for (const name of Object.keys(LADDERS) as Name[]) {
    if (options.server !== "all" && options.server !== name) continue;
    const { rungs, step } = LADDERS[name], runs: Run[] = [];
    const beside = heldRuns(results, "bun").slice(-1).map((run) => Math.min(run.players, MANY));
    const ladder = { rungs: [...rungs, ...beside].sort((a, b) => a - b), step };
    await climb(ladder, options, async (players) => {
      runs.push(await bestRun(name, contenders[name], players, options));
      return runs.at(-1)!.holds;
    });
    results.set(name, runs.sort((a, b) => a.players - b.players));
  }
  return results;
}

/** The first sound run that holds, or else the first sound one, or else the last. */
async function bestRun(
  name: Name,
  contender: Contender,
  players: number,
  { runs, seconds, "warm-up": warmUpS }: Options,
): Promise<Run> {
  let best: Run | undefined;
  for (let attempt = 1; attempt <= runs; attempt++) {
    await using trial = await Trial.start(contender, players);
    await trial.join();
    await delay(Math.min(warmUpS, name === "coil" ? Infinity : PEER_WARM_UP_S) * 1000);
    const { holds, figures, faults } = await trial.measure(seconds, FAILED_WINDOW_S);
    const run = {
      players,
      holds,
      figures,
      faults: faults.map((f) => `${name} at ${players}: ${f}`),
    };
    console.error([describe(name, run), ...run.faults].join("\n"));
    const sound = faults.length === 0;
    if (best?.faults.length !== 0 || holds && sound) best = run;
    // A noisy machine can spoil a p99. If even p75 is over the budget, another run will fail too.
    if (sound && (holds || figures.tick_p75_ms > TICK_BUDGET_MS)) break;
  }
  return best!;
}

function describe(name: Name, { players, holds, figures: f }: Run): string {
  return [
    `${name.padEnd(9)} ${`${players}`.padStart(5)} ${holds ? "holds" : "fails"}`,
    ...f.joined < players ? [`only ${f.joined} joined`] : [],
    `p75 ${f.tick_p75_ms.toFixed(1)} ms`,
    `p99 ${f.tick_p99_ms.toFixed(1)} ms`,
    `${f.ticks_per_s.toFixed(1)} ticks/s`,
    `${f.snapshots_per_s.toFixed(1)} snapshots/s`,
    `${f.cpu_us_per_player_s.toFixed(0)} µs`,
    `${f.bytes_per_visible_snake.toFixed(2)} B × ${f.in_view.toFixed(1)} of ${
      f.mean_length_m.toFixed(1)
    } m`,
    `${f.rss_mb.toFixed(0)} MB`,
    `steal ${f.steal_pct.toFixed(1)}%`,
    `generator ${f.generator_cpu_pct.toFixed(0)}%`,
    `${f.seconds.toFixed(0)} s`,
  ].join(", ");
}
