// Grow on the standard workload, beside a world whose snakes are ten times as long.
import { Grow } from "../../../arena/modes/grow/grow.ts";
import { SNAPSHOT_BYTES_MAX, Snapshots } from "../../../arena/stream/snapshots.ts";
import { Random } from "../../../arena/world/random.ts";
import { Life } from "../../../arena/world/world.ts";
import { TICK_HZ } from "../../../protocol/motion/motion.ts";
import { BODY_MAX_MM } from "../../../protocol/motion/size.ts";
import { Writer } from "../../../protocol/wire/bytes.ts";
import type { Outcome } from "../benchmark.ts";
import { quantile, sum } from "../figures.ts";
import { areaPerSnakeM2, START_LENGTHS_M } from "../shared/workload.ts";
import { joinAll, steerAll, WARM_UP_S } from "./players.ts";

const TENFOLD = 10;
/** Short snakes gain much of their length in play, so long ones must start over ten times longer. */
const START_FACTOR = 19;
const CACHE_BYTES = 6 << 20, CACHE_LINE_BYTES = 64;

/** A full world, and what its steps have cost since the warm-up. */
class TimedWorld {
  readonly game: Grow;
  readonly stepsMs: number[] = [];
  deaths = 0;
  /** Added up over the timed steps: the living snakes, and their lengths. */
  private snakeTicks = 0;
  private bodyMm = 0;

  /** The factors multiply the standard workload's starting lengths and area. */
  constructor(players: number, lengthFactor: number, areaFactor: number) {
    this.game = new Grow({
      capacity: players,
      seed: 1,
      bots: 0,
      areaPerSnakeM2: areaPerSnakeM2(players) * areaFactor,
      startLengthsMm: START_LENGTHS_M.map((m) => Math.min(BODY_MAX_MM, m * 1000 * lengthFactor)),
    });
    joinAll(this.game.world);
  }

  get meanLengthM(): number {
    return this.bodyMm / this.snakeTicks / 1000;
  }

  get stepNsPerSnake(): number {
    return sum(this.stepsMs, (ms) => ms) * 1e6 / this.snakeTicks;
  }

  /** Counts the step that has just been taken. */
  record(tookMs: number): void {
    const { bodies, endedCount, idLimit, life } = this.game.world;
    this.stepsMs.push(tookMs);
    this.deaths += endedCount;
    for (let id = 0; id < idLimit; id++) {
      if (life[id] !== Life.alive) continue;
      this.snakeTicks++;
      this.bodyMm += bodies.bodyMm[id];
    }
  }
}

export function measureGrow(players: number, seconds: number): Outcome["figures"] {
  const standard = new TimedWorld(players, 1, 1), { world } = standard.game;
  // On the same area, the long bodies would cover most of the ground.
  const long = new TimedWorld(players, START_FACTOR, TENFOLD);
  const snapshots = new Snapshots(world), random = new Random(2);
  const viewers = Array.from({ length: players }, (_, id) => snapshots.open(id));
  const out = new Writer(new Uint8Array(SNAPSHOT_BYTES_MAX)), filler = new Uint8Array(CACHE_BYTES);
  const encodesMs: number[] = [];
  let garbageBytes = 0;

  // The two worlds take turns, so that a noisy machine slows both alike.
  for (let tick = -WARM_UP_S * TICK_HZ; tick < seconds * TICK_HZ; tick++) {
    const timed = tick >= 0, heapBytes = Deno.memoryUsage().heapUsed;
    steerAll(world, random);
    if (timed) emptyCaches(filler);
    const startMs = performance.now();
    standard.game.step();
    const steppedMs = performance.now();
    snapshots.prepare();
    for (let i = world.tick % 2; i < players; i += 2) {
      out.at = 0;
      snapshots.write(out, viewers[i]);
    }
    if (timed) {
      const encodedMs = performance.now();
      // The heap shrinks in a tick in which the collector runs. Such a tick counts as no garbage.
      garbageBytes += Math.max(0, Deno.memoryUsage().heapUsed - heapBytes);
      encodesMs.push(encodedMs - steppedMs);
      standard.record(steppedMs - startMs);
    }

    steerAll(long.game.world, random);
    if (timed) emptyCaches(filler);
    const longStartMs = performance.now();
    long.game.step();
    if (timed) long.record(performance.now() - longStartMs);
  }

  const usPerPlayerS = (ticksMs: number[]): number =>
    sum(ticksMs, (ms) => ms) * 1000 / seconds / players;
  return {
    players,
    step_p50_ms: quantile(standard.stepsMs, 0.5),
    step_p99_ms: quantile(standard.stepsMs, 0.99),
    view_encode_p50_ms: quantile(encodesMs, 0.5),
    view_encode_p99_ms: quantile(encodesMs, 0.99),
    simulate_us_per_player_s: usPerPlayerS(standard.stepsMs),
    view_encode_us_per_player_s: usPerPlayerS(encodesMs),
    garbage_bytes_per_player_tick: garbageBytes / seconds / TICK_HZ / players,
    deaths_per_s: standard.deaths / seconds,
    mean_length_m: standard.meanLengthM,
    step_ns_per_snake: standard.stepNsPerSnake,
    long_mean_length_m: long.meanLengthM,
    long_is_tenfold: long.meanLengthM >= TENFOLD * standard.meanLengthM,
    long_deaths_per_s: long.deaths / seconds,
    long_step_ns_per_snake: long.stepNsPerSnake,
    long_cost_ratio: long.stepNsPerSnake / standard.stepNsPerSnake,
  };
}

/** Pushes the world out of the core's caches, as an arena's socket work does between ticks. */
function emptyCaches(filler: Uint8Array): void {
  for (let at = 0; at < filler.length; at += CACHE_LINE_BYTES) filler[at]++;
}
