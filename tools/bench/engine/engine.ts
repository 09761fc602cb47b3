// The engine's own work, with no sockets: where a tick's time goes, whether it makes garbage, and
// how its cost grows with longer snakes and with a larger world.
import type { Benchmark, Outcome } from "../benchmark.ts";
import { measureGrow } from "./grow.ts";
import { measureMerge } from "./merge.ts";

/** Merge's small world steps so quickly that it needs a longer window for a steady figure. */
const MERGE_WINDOW_FACTOR = 4;

export const engine: Benchmark<{ players: number; snakes: number; seconds: number }> = {
  about: "The cost of a tick without sockets, and with ten times the length or ten times the world",
  defaults: { players: 5000, snakes: 60, seconds: 30 },

  run({ players, snakes, seconds }): Outcome {
    const grow = measureGrow(players, seconds);
    const merge = measureMerge(snakes, MERGE_WINDOW_FACTOR * seconds);
    return { figures: { ...grow, ...merge }, faults: [] };
  },
};
