// From each server's best run at each count to the figures that compare them.
import { MB, sum } from "../figures.ts";

export type Name = "coil" | "bun" | "staggered" | "colyseus";

export interface Run {
  players: number;
  holds: boolean;
  figures: Record<string, number>;
  faults: string[];
}

/** Each server's runs are in order of their counts. */
export type Results = Map<Name, Run[]>;

/** Coil's cost per player is compared between these two counts, and with Bun's at the second. */
export const FEW = 500, MANY = 5000;

const AT_LIMIT = [
  "tick_p99_ms",
  "gc_pause_max_ms",
  "input_to_ack_p99_ms",
  "in_view",
  "mean_length_m",
  "bytes_per_visible_snake",
  "wire_bytes_per_visible_snake",
  "payload_bytes_per_player_s",
  "rss_mb",
  "steal_pct",
  "generator_cpu_pct",
];

/** Only counts that held are compared: an overloaded server does less for each player. */
export function heldRuns(results: Results, name: Name): Run[] {
  return results.get(name)?.filter((run) => run.holds) ?? [];
}

export function summarize(results: Results): Record<string, number> {
  const figures: Record<string, number> = {};
  for (const name of results.keys()) {
    const held = heldRuns(results, name), limit = held.at(-1);
    figures[`${name}_players`] = limit?.players ?? 0;
    for (const run of held) figures[`${name}_cpu_us_at_${run.players}`] = cpuUs(run);
    for (const key of AT_LIMIT) {
      if (limit && key in limit.figures) figures[`${name}_${key}`] = limit.figures[key];
    }
    if (held.length > 1) figures[`${name}_kb_per_further_player`] = memorySlopeKb(held);
  }

  const coil = heldRuns(results, "coil"),
    at = (count?: number) => coil.find(({ players }) => players === count);
  for (const name of results.keys()) {
    if (name === "coil" || !figures.coil_players || !figures[`${name}_players`]) continue;
    figures[`players_coil_over_${name}`] = figures.coil_players / figures[`${name}_players`];
  }
  const bun = heldRuns(results, "bun").findLast(({ players }) => players <= MANY && at(players));
  if (bun) figures[`cpu_coil_over_bun_at_${bun.players}`] = cpuUs(at(bun.players)!) / cpuUs(bun);
  const few = at(FEW), many = at(MANY) ?? coil.at(-1);
  if (few && many && many !== few) {
    figures[`cpu_coil_at_${many.players}_over_${FEW}`] = cpuUs(many) / cpuUs(few);
  }
  return figures;
}

function cpuUs(run: Run): number {
  return run.figures.cpu_us_per_player_s;
}

/** Of the least-squares line through resident memory against players. */
function memorySlopeKb(runs: Run[]): number {
  const mean = sum(runs, (run) => run.players) / runs.length;
  const slopeMb = sum(runs, ({ players, figures }) => (players - mean) * figures.rss_mb) /
    sum(runs, ({ players }) => (players - mean) ** 2);
  return slopeMb * MB / 1000;
}
