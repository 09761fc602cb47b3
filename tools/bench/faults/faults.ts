// What each fault does to players and their runs.
import { startCluster } from "../../postgres/cluster.ts";
import type { Benchmark, Outcome } from "../benchmark.ts";
import { abuse } from "./abuse.ts";
import { openBackend, OUTAGES } from "./backend.ts";
import { crashes } from "./crashes.ts";
import { drain } from "./restarts.ts";
import { outage, restart } from "./outages.ts";
import { fullOutbox, refusedRecord } from "./outbox.ts";
import { type Scenario, type Size, Testbed } from "./testbed.ts";

export const SCENARIOS: Record<string, Scenario> = {
  ...Object.fromEntries(OUTAGES.map((kind) => [kind, outage(kind)])),
  restart,
  refused_record: refusedRecord,
  full_outbox: fullOutbox,
  sigterm: drain,
  kill: crashes,
  abuse,
};

export const faults: Benchmark<Size & { scenario: string }> = {
  about: "Breaks the API, PostgreSQL and arenas under players, and audits every run afterwards",
  choices: { scenario: ["all", ...Object.keys(SCENARIOS)] },
  defaults: { scenario: "all", players: 1000, seconds: 60, kills: 20, seed: 1 },

  async run({ scenario, ...size }): Promise<Outcome> {
    await using cluster = await startCluster();
    await using backend = await openBackend(cluster.url);
    const outcome: Outcome = { figures: { players: size.players }, faults: [] };
    for (const name of scenario === "all" ? Object.keys(SCENARIOS) : [scenario]) {
      const startMs = performance.now();
      const { figures, faults } = await Testbed.run(SCENARIOS[name], backend, size);
      for (const [key, value] of Object.entries(figures)) outcome.figures[`${name}.${key}`] = value;
      outcome.faults.push(...faults.map((fault) => `${name}: ${fault}`));
      const tookS = Math.round((performance.now() - startMs) / 1000);
      console.error(`${name} ${faults.length > 0 ? "failed" : "passed"} in ${tookS} s`);
    }
    return outcome;
  },
};
