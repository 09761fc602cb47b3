// The arena's own work, with no sockets: where the tick's time goes, and whether it makes garbage.
import { SNAPSHOT_BYTES_MAX, Snapshots } from "../../../arena/stream/snapshots.ts";
import { Random } from "../../../arena/world/random.ts";
import { Writer } from "../../../protocol/wire/bytes.ts";
import { TICK_HZ } from "../../../protocol/motion/motion.ts";
import type { Benchmark, Outcome } from "../benchmark.ts";
import { emptyCaches } from "./cold_caches.ts";
import { quantile, sum } from "../figures.ts";
import { fullGrow } from "./full_world.ts";
import { steerCrowd } from "../shared/workload.ts";

const WARM_UP_S = 30;

export const engine: Benchmark<{ players: number; seconds: number }> = {
  about: "The cost of simulating and encoding the standard workload, without sockets",
  defaults: { players: 5000, seconds: 30 },

  run({ players, seconds }): Outcome {
    const game = fullGrow(players), { world } = game;
    const snapshots = new Snapshots(world), random = new Random(2);
    const viewers = Array.from({ length: players }, (_, id) => snapshots.open(id));
    const out = new Writer(new Uint8Array(SNAPSHOT_BYTES_MAX));
    const stepsMs: number[] = [], encodesMs: number[] = [];
    let garbageBytes = 0, deaths = 0;

    for (let tick = -WARM_UP_S * TICK_HZ; tick < seconds * TICK_HZ; tick++) {
      steerCrowd(world, random);
      if (tick >= 0) emptyCaches();
      const heapBytes = Deno.memoryUsage().heapUsed, startMs = performance.now();
      game.step();
      const steppedMs = performance.now();
      snapshots.prepare();
      for (let i = world.tick % 2; i < players; i += 2) {
        out.at = 0;
        snapshots.write(out, viewers[i]);
      }
      const encodedMs = performance.now();
      if (tick < 0) continue;
      // A tick in which the collector ran counts as none.
      garbageBytes += Math.max(0, Deno.memoryUsage().heapUsed - heapBytes);
      stepsMs.push(steppedMs - startMs);
      encodesMs.push(encodedMs - steppedMs);
      deaths += world.endedCount;
    }
    const usPerPlayerS = (ticksMs: number[]): number =>
      sum(ticksMs, (ms) => ms) * 1000 / seconds / players;
    return {
      figures: {
        players,
        step_p50_ms: quantile(stepsMs, 0.5),
        step_p99_ms: quantile(stepsMs, 0.99),
        view_encode_p50_ms: quantile(encodesMs, 0.5),
        view_encode_p99_ms: quantile(encodesMs, 0.99),
        simulate_us_per_player_s: usPerPlayerS(stepsMs),
        view_encode_us_per_player_s: usPerPlayerS(encodesMs),
        garbage_bytes_per_player_tick: garbageBytes / seconds / TICK_HZ / players,
        deaths_per_s: deaths / seconds,
      },
      faults: [],
    };
  },
};
