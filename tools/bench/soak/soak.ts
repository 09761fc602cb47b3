// Whether the arena's memory and tick time stay flat under churn.
import { setTimeout as delay } from "node:timers/promises";
import type { ArenaProcess } from "../shared/arena/process.ts";
import type { Benchmark, Outcome } from "../benchmark.ts";
import { Churn } from "./churn.ts";
import { MB, quantile, sum, tickQuantileMs } from "../figures.ts";
import { startStandaloneArena } from "../shared/arena/standalone.ts";
import { until } from "../../testing/until.ts";
import { WORKLOADS } from "../shared/workload.ts";

/** Abandoned seats, used tickets and Merge's rooms need this long to reach their usual numbers. */
const WARM_UP_S_MAX = 240;
const PARTS = 6;
/** A figure is flat if the later half's median is at most this far above the earlier half's. */
const FLAT_GROWTH_PCT = { heap_mb: 10, rss_mb: 10, tick_p50_ms: 20, cpu_us_per_player_s: 20 };

type Part = Record<string, number>;

export const soak: Benchmark<{ minutes: number; players: number }> = {
  about: "Whether memory and tick time stay flat while players of both modes come, drop and go",
  defaults: { minutes: 30, players: 1000 },

  async run({ minutes, players }): Promise<Outcome> {
    const results = new Set<unknown>();
    let repeats = 0;
    await using arena = await startStandaloneArena({
      // Those who have gone keep their seats for a while.
      env: { COIL_SEED: "1", COIL_SEATS_MAX: `${3 * players}`, ...WORKLOADS.grow.env(players) },
      onRun({ run, final }) {
        if (results.has(run)) repeats++;
        if (final) results.add(run);
      },
    });
    const idle = await arena.read(), churn = new Churn(arena, players), parts: Part[] = [];
    try {
      await delay(Math.min(WARM_UP_S_MAX, minutes * 30) * 1000);
      while (parts.length < PARTS) {
        parts.push(await measurePart(arena, churn, minutes * 60 / PARTS));
        console.error(`Part ${parts.length} of ${PARTS} is done`);
      }
    } finally {
      await churn.stop();
    }

    const faults = [...new Set(churn.crowd.faults)];
    await until(async () => {
      const { seats, rooms } = await arena.read();
      return seats === 0 && rooms === idle.rooms && results.size >= churn.counts.runs;
    }, "every seat and room to be freed, and every run to be reported").catch((error) =>
      faults.push(error.message)
    );
    if (repeats > 0) faults.push(`${repeats} records came after their run's result`);

    const figures: Outcome["figures"] = { minutes, players, ...churn.counts };
    for (const name of Object.keys(parts[0])) {
      figures[name] = parts.map((part) => +part[name].toFixed(1)).join(" ");
    }
    for (const [name, flatPct] of Object.entries(FLAT_GROWTH_PCT)) {
      const pct = figures[`${name}.growth_pct`] = growthPct(parts.map((part) => part[name]));
      figures[`${name}.flat`] = pct <= flatPct;
    }
    figures.emptied_heap_mb = await arena.liveBytes() / MB;
    if (!figures["heap_mb.flat"]) faults.push("The heap grew");
    return { figures, faults };
  },
};

async function measurePart(arena: ArenaProcess, churn: Churn, seconds: number): Promise<Part> {
  const first = await arena.read(), connected: number[] = [];
  for (const endMs = performance.now() + seconds * 1000; performance.now() < endMs;) {
    await delay(1000);
    connected.push(churn.crowd.clients.length);
  }
  const last = await arena.read(), tookS = (last.atMs - first.atMs) / 1000;
  const players = sum(connected, (count) => count) / connected.length;
  return {
    connected: players,
    seats: last.seats,
    rooms: last.rooms,
    heap_mb: await arena.liveBytes() / MB,
    rss_mb: last.rssBytes / MB,
    ticks_per_s: (last.ticks - first.ticks) / tookS,
    tick_p50_ms: tickQuantileMs(first, last, 0.5),
    tick_p99_ms: tickQuantileMs(first, last, 0.99),
    cpu_us_per_player_s: (last.cpuUs - first.cpuUs) / tookS / players,
  };
}

/** Medians, so that one part in which the machine was busy decides nothing. */
function growthPct(values: number[]): number {
  const half = values.length / 2;
  return (quantile(values.slice(half), 0.5) / quantile(values.slice(0, half), 0.5) - 1) * 100;
}
