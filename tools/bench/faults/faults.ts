// What each fault does to players and their runs.
import { startCluster } from "../../postgres/cluster.ts";
import type { Benchmark, Outcome } from "../benchmark.ts";
import { abuse } from "./abuse.ts";
import { openBackend, OUTAGES } from "./backend.ts";
import { crashes } from "./crashes.ts";
import { damagedSave, killInSave, noSuccessor, sigterm } from "./restarts.ts";
import { outage, restart } from "./outages.ts";
import { fullOutbox, refusedRecord } from "./outbox.ts";
import { type Scenario, type Size, Testbed } from "./testbed.ts";

export const SCENARIOS: Record<string, Scenario> = {
  ...Object.fromEntries(OUTAGES.map((kind) => [kind, outage(kind)])),
  restart,
  refused_record: refusedRecord,
  full_outbox: fullOutbox,
  sigterm,
  no_successor: noSuccessor,
  damaged_save: damagedSave,
  kill_in_save: killInSave,
  kill: crashes,
  abuse,
};

type Options = Omit<Size, "players"> & { scenario: string; players?: number };

/** A restart has its targets at the seats of `fly.toml`. */
function defaultPlayers(scenario: string): number {
  return scenario === "sigterm" ? 3000 : 1000;
}

export const faults: Benchmark<Options> = {
  about: "Breaks the API, PostgreSQL and arenas under players, and audits every run afterwards",
  choices: { scenario: ["all", ...Object.keys(SCENARIOS)] },
  defaults: { scenario: "all", players: undefined, seconds: 60, kills: 20, seed: 1 },

  async run({ scenario, players, ...rest }): Promise<Outcome> {
    await using cluster = await startCluster();
    await using backend = await openBackend(cluster.url);
    const outcome: Outcome = {
      figures: { players: players ?? defaultPlayers(scenario) },
      faults: [],
    };
    for (const name of scenario === "all" ? Object.keys(SCENARIOS) : [scenario]) {
      const startMs = performance.now(),
        size = { ...rest, players: players ?? defaultPlayers(name) };
      const { figures, faults } = await Testbed.run(SCENARIOS[name], backend, size);
      for (const [key, value] of Object.entries(figures)) outcome.figures[`${name}.${key}`] = value;
      outcome.faults.push(...faults.map((fault) => `${name}: ${fault}`));
      const tookS = Math.round((performance.now() - startMs) / 1000);
      console.error(`${name} ${faults.length > 0 ? "failed" : "passed"} in ${tookS} s`);
    }
    return outcome;
  },
};
