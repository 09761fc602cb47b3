// Whether Grow's step costs more when its snakes are longer. docs/grow.md gives the method.
import { Random } from "../../../arena/world/random.ts";
import { Life, type World } from "../../../arena/world/world.ts";
import { TICK_HZ } from "../../../protocol/motion/motion.ts";
import type { Benchmark, Outcome } from "../benchmark.ts";
import { emptyCaches } from "./cold_caches.ts";
import { sum } from "../figures.ts";
import { fullGrow } from "./full_world.ts";
import { steerCrowd } from "../shared/workload.ts";

const TENFOLD = 10;
/** A short snake gains much of its length as it lives, so ten times the mean takes more than that. */
const START_FACTOR = 17;
const WARM_UP_S = 30;

export const lengths: Benchmark<{ players: number; seconds: number }> = {
  about: "The cost of Grow's step on the standard workload, and with snakes ten times as long",
  defaults: { players: 5000, seconds: 20 },

  run({ players, seconds }): Outcome {
    const random = new Random(2), ticks = seconds * TICK_HZ;
    const sides = [fullGrow(players), fullGrow(players, START_FACTOR, TENFOLD)]
      .map((game) => ({ game, spentMs: 0, deaths: 0, snakeTicks: 0, bodyMm: 0 }));
    // They take turns, so that a noisy machine slows both alike.
    for (let tick = -WARM_UP_S * TICK_HZ; tick < ticks; tick++) {
      for (const side of sides) {
        const { world } = side.game;
        steerCrowd(world, random);
        if (tick >= 0) emptyCaches();
        const startMs = performance.now();
        side.game.step();
        if (tick < 0) continue;
        side.spentMs += performance.now() - startMs;
        const ids = living(world);
        side.deaths += world.endedCount;
        side.snakeTicks += ids.length;
        side.bodyMm += sum(ids, (id) => world.bodies.bodyMm[id]);
      }
    }
    const [short, long] = sides.map(({ spentMs, deaths, snakeTicks, bodyMm }) => ({
      lengthM: bodyMm / snakeTicks / 1000,
      deathsPerS: deaths / seconds,
      snakeNs: spentMs * 1e6 / snakeTicks,
    }));
    const longEnough = long.lengthM >= TENFOLD * short.lengthM;
    return {
      figures: {
        players,
        mean_length_m: short.lengthM,
        deaths_per_s: short.deathsPerS,
        step_ns_per_snake: short.snakeNs,
        long_mean_length_m: long.lengthM,
        long_deaths_per_s: long.deathsPerS,
        long_step_ns_per_snake: long.snakeNs,
        cost_ratio: long.snakeNs / short.snakeNs,
      },
      faults: longEnough ? [] : ["The long snakes were not ten times as long"],
    };
  },
};

function living({ life }: World): number[] {
  return [...life.keys()].filter((id) => life[id] === Life.alive);
}
