// How many players one core holds. docs/performance.md gives the method.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import process from "node:process";
import { setTimeout as delay } from "node:timers/promises";
import { TICK_BUDGET_MS } from "../../arena/net/pace.ts";
import type { Reading } from "../../arena/stats.ts";
import type { Mode } from "../../protocol/schemas.ts";
import type { ArenaProcess } from "./arena_process.ts";
import type { Benchmark, Outcome } from "./benchmark.ts";
import { Crowd } from "./crowd.ts";
import { sum, tickQuantileMs } from "./figures.ts";
import { LinuxNetwork } from "./linux_network.ts";
import { startLoneArena } from "./lone_arena.ts";
import { WORKLOADS } from "./workload.ts";

const ARENA_CORE = "0", CROWD_CORE = "1";
const JOIN_S_MAX = 60;

/** The standard workload's. */
const WARM_UP_S_MIN = 15, SECONDS_MIN = 30;

type Options = { mode: Mode; players: number; seconds: number; "warm-up": number };

export const capacity: Benchmark<Options> = {
  about: "Whether the arena holds this many players on one core, on the standard workload",
  choices: { mode: Object.keys(WORKLOADS) },
  defaults: { mode: "grow", players: 3000, seconds: SECONDS_MIN, "warm-up": WARM_UP_S_MIN },

  async run({ mode, players, seconds, "warm-up": warmUpS }): Promise<Outcome> {
    if (Deno.build.os !== "linux" || cpus().length < 2) {
      throw new Error("The capacity benchmark needs Linux, with `taskset` and two cores");
    }
    execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", CROWD_CORE, `${Deno.pid}`]);
    const workload = WORKLOADS[mode];
    let records = 0;
    await using arena = await startLoneArena({
      under: ["taskset", "--cpu-list", ARENA_CORE],
      onRun: () => records++,
      env: { COIL_SEED: "1", COIL_SEATS_MAX: `${players}`, ...workload.env(players) },
    });
    const idle = await arena.read(), crowd = new Crowd(new LinuxNetwork());
    try {
      await crowd.join(
        players,
        workload,
        () => arena.admit({ mode }),
        AbortSignal.timeout(JOIN_S_MAX * 1000),
      );
      await delay(warmUpS * 1000);
      records = 0;
      const figures = await measure(arena, crowd, seconds, idle);
      const standard = warmUpS >= WARM_UP_S_MIN && figures.seconds >= SECONDS_MIN &&
        figures.inputs_per_s >= 9.9 &&
        workload.isStandard(figures);
      const holds = figures.joined === players && figures.ticks_per_s >= 29.8 &&
        figures.snapshots_per_s >= 14.8 && figures.tick_p99_ms <= TICK_BUDGET_MS;
      return {
        figures: {
          mode,
          players,
          holds,
          standard_workload: standard,
          ...figures,
          records_reported_per_s: records / figures.seconds,
        },
        faults: [...new Set(crowd.faults)],
      };
    } finally {
      crowd.stop();
    }
  },
};

async function measure(
  arena: ArenaProcess,
  crowd: Crowd,
  seconds: number,
  idle: Reading,
): Promise<Record<string, number>> {
  const readings = [await arena.read()], stolenBefore = stolenSeconds();
  const startMs = performance.now(), crowdCpuBefore = process.cpuUsage();
  crowd.resetCounts();
  while (performance.now() - startMs < seconds * 1000) {
    await delay(1000);
    readings.push(await arena.read());
  }
  const crowdS = (performance.now() - startMs) / 1000, crowdCpu = process.cpuUsage(crowdCpuBefore);
  const first = readings[0], last = readings.at(-1)!, arenaS = (last.atMs - first.atMs) / 1000;

  const { clients, witnesses } = crowd, joined = clients.length;
  const received = sum(clients, (client) => client.snapshots);
  const inView = sum(witnesses, (w) => w.inView) / sum(witnesses, (w) => w.looks);
  return {
    joined,
    rooms: last.rooms,
    seconds: arenaS,
    in_view: inView,
    known: (last.known - first.known) / (last.snapshots - first.snapshots),
    mean_length_m: sum(readings, (r) => r.bodyMm) / sum(readings, (r) => r.alive) / 1000,
    snakes_over_100_m: sum(readings, (r) => r.longBodies) / readings.length,
    mean_life_s: witnesses.length * crowdS / sum(witnesses, (w) => w.deaths),
    inputs_per_s: crowd.inputs / crowdS / joined,
    ticks_per_s: (last.ticks - first.ticks) / arenaS,
    tick_p50_ms: tickQuantileMs(first, last, 0.5),
    tick_p99_ms: tickQuantileMs(first, last, 0.99),
    snapshots_per_s: received / crowdS / joined,
    worst_snapshots_per_s: Math.min(...clients.map((client) => client.snapshots)) / crowdS,
    cpu_us_per_player_s: (last.cpuUs - first.cpuUs) / arenaS / joined,
    payload_bytes_per_player_s: crowd.bytes / crowdS / joined,
    bytes_per_visible_snake: crowd.bytes / received / inView,
    wire_bytes_per_visible_snake: crowd.wireBytes / received / inView,
    rss_mb: last.rssBytes / 2 ** 20,
    kb_per_player: (last.rssBytes - idle.rssBytes) / 1000 / joined,
    generator_cpu_pct: (crowdCpu.user + crowdCpu.system) / 1e4 / crowdS,
    steal_pct: (stolenSeconds() - stolenBefore) / crowdS * 100,
  };
}

/** The time that a hypervisor has taken from the arena's core. It spoils a p99. */
function stolenSeconds(): number {
  const lines = Deno.readTextFileSync("/proc/stat").split("\n");
  return Number(lines.find((line) => line.startsWith(`cpu${ARENA_CORE} `))!.split(" ")[8]) / 100;
}
