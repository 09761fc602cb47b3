// Whether a full arena holds at its worst.
import type { Benchmark, Outcome } from "../benchmark.ts";
import { tickQuantileMs } from "../figures.ts";
import { TICKS_PER_S_MIN } from "../shared/trial.ts";
import { type Case, CASES, warmUp } from "./cases.ts";
import { LoadedArena } from "./loaded_arena.ts";

const SNAPSHOTS_PER_S_MIN = 9.8;

export const worst: Benchmark<{ case: string; players: number; seconds: number }> = {
  about: "Whether the arena holds in one crowd, at the zoom cap, and through mass deaths and joins",
  choices: { case: ["all", ...Object.keys(CASES)] },
  defaults: { case: "all", players: 5000, seconds: 20 },

  async run({ case: chosen, players, seconds }): Promise<Outcome> {
    const all: Outcome = { figures: { players }, faults: [] };
    for (const name of chosen === "all" ? Object.keys(CASES) : [chosen]) {
      const { figures, faults } = await runCase(CASES[name], players, seconds);
      for (const [key, value] of Object.entries(figures)) all.figures[`${name}_${key}`] = value;
      all.faults.push(...faults.map((fault) => `${name}: ${fault}`));
    }
    return all;
  },
};

async function runCase(
  { mode = "grow", env = {}, secondsMin = 0, prepare = warmUp, prove }: Case,
  players: number,
  seconds: number,
): Promise<Outcome> {
  await using load = await LoadedArena.start(mode, players, env);
  await prepare(load);
  const { arena, crowd, trial, watchers } = load;
  const present = new Set(crowd.clients), lateBefore = await arena.lateTicks();
  load.openWindow();
  const measuring = trial.measure(Math.max(seconds, secondsMin));
  const [{ figures, first, last, faults }, proof] = await Promise.all([
    measuring,
    prove(load, measuring),
  ]);

  const throughout = crowd.clients.filter((client) => present.has(client));
  const snapshotsPerS = Math.min(...throughout.map(({ snapshots }) => snapshots)) / figures.seconds;
  const seated = crowd.clients.length + load.banned;
  if (!proof.happened) faults.push("The case did not come about");
  return {
    figures: {
      holds: proof.happened && !proof.missed && seated === players &&
        figures.ticks_per_s >= TICKS_PER_S_MIN &&
        snapshotsPerS >= SNAPSHOTS_PER_S_MIN,
      ...proof.figures,
      seated,
      known: figures.in_view,
      ticks_per_s: figures.ticks_per_s,
      worst_snapshots_per_s: snapshotsPerS,
      longest_gap_ms: Math.max(...watchers.map(({ sightings }) => sightings.longestGapMs)),
      tick_p50_ms: figures.tick_p50_ms,
      tick_max_ms: tickQuantileMs(first, last, 1),
      late_ticks: await arena.lateTicks() - lateBefore,
      cpu_pct: (last.cpuUs - first.cpuUs) / 1e4 / figures.seconds,
      steal_pct: figures.steal_pct,
      payload_bytes_per_player_s: figures.payload_bytes_per_player_s,
    },
    faults,
  };
}
