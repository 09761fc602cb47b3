// One server on one core, under the load of one crowd on another.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import process from "node:process";
import { setTimeout as delay } from "node:timers/promises";
import { TICK_BUDGET_MS } from "../../../arena/rooms/pace.ts";
import { type Reading, TICK_BUCKETS_PER_MS } from "../../../arena/stats.ts";
import type { Mode } from "../../../protocol/modes/list.ts";
import { TICK_HZ, TICK_MS } from "../../../protocol/motion/motion.ts";
import { Crowd, type JoinOptions } from "./crowd/crowd.ts";
import type { Decodable, ServerProtocol } from "./crowd/decoder.ts";
import { bucketQuantileMs, MB, quantile, sum, tickQuantileMs } from "../figures.ts";
import { pauseFigures } from "./arena/gc_trace.ts";
import { LinuxNetwork } from "./network/linux_network.ts";

/** How long the standard workload is measured for. */
export const WINDOW_S = 30;
/** At this rate or above, the simulation keeps up. */
export const TICKS_PER_S_MIN = 29.8;

const SERVER_CORE = "0", CROWD_CORE = "1";
/** A server that has admitted nobody for this long has no room for more. */
const JOIN_STALL_MS = 5000;
/** Beyond either of these, a run says more about the generator than about the server. */
const GENERATOR_CPU_PCT_MAX = 85, GENERATOR_LATE_MS_MAX = TICK_MS;

export type ServerReading = Pick<
  Reading,
  "atMs" | "cpuUs" | "rssBytes" | "ticks" | "tickBuckets" | "alive" | "bodyMm" | "longBodies"
>;

export interface Server<R extends ServerReading> extends AsyncDisposable {
  /** An address for one more client. */
  admit(): Promise<string>;
  admitSpectator?(mode: Mode): Promise<string>;
  read(): Promise<R>;
  /** Every garbage collection's pause so far. */
  pausesMs: number[];
}

export interface Contender<R extends ServerReading = ServerReading> extends Decodable {
  protocol: ServerProtocol;
  /** `under` is a command to run the server under. */
  start(players: number, under: string[]): Promise<Server<R>>;
}

export interface Measurement<R extends ServerReading = ServerReading> {
  holds: boolean;
  figures: Record<string, number>;
  /** The server's, at the window's two ends. */
  first: R;
  last: R;
  faults: string[];
}

export class Trial<R extends ServerReading> implements AsyncDisposable {
  readonly crowd: Crowd;

  private constructor(
    private readonly contender: Contender<R>,
    readonly server: Server<R>,
    private readonly players: number,
  ) {
    this.crowd = new Crowd(new LinuxNetwork(), contender.protocol);
  }

  /** Starts a server for this many players. From here on, this process stays on one core. */
  static async start<R extends ServerReading>(
    contender: Contender<R>,
    players: number,
  ): Promise<Trial<R>> {
    if (Deno.build.os !== "linux" || cpus().length < 2) {
      throw new Error("This benchmark needs Linux, with `taskset` and two cores");
    }
    execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", CROWD_CORE, `${Deno.pid}`]);
    // Without `stdbuf`, V8's trace of its collections comes late, and cut mid-line.
    const under = ["taskset", "--cpu-list", SERVER_CORE, "stdbuf", "-oL"];
    return new Trial(contender, await contender.start(players, under), players);
  }

  /** Connects `count` more clients, or as many as the server takes. */
  async join(count = this.players, options?: JoinOptions): Promise<void> {
    const { contender, crowd, server } = this, stalled = new AbortController();
    let joined = crowd.clients.length;
    const watch = setInterval(() => {
      if (crowd.clients.length <= joined) stalled.abort();
      joined = crowd.clients.length;
    }, JOIN_STALL_MS);
    await crowd.join(count, contender, () => server.admit(), stalled.signal, options)
      .finally(() => clearInterval(watch));
  }

  /** After `secondsMin`, it stops once too many ticks have run over for the count to hold. */
  async measure(seconds: number, secondsMin = Infinity): Promise<Measurement<R>> {
    const { crowd, server } = this, first = await server.read(), readings = [first];
    const stolenBefore = stolenSeconds(), pausesBefore = server.pausesMs.length;
    const startMs = performance.now(), crowdCpuBefore = process.cpuUsage();
    crowd.resetCounts();
    let last = first;
    while (performance.now() - startMs < seconds * 1000) {
      await delay(1000);
      readings.push(last = await server.read());
      const failed = longTicks(last) - longTicks(first) > (seconds + 1) * TICK_HZ / 100;
      if (failed && last.atMs - first.atMs >= secondsMin * 1000) break;
    }
    const crowdS = (performance.now() - startMs) / 1000, serverS = (last.atMs - first.atMs) / 1000;
    const crowdCpu = process.cpuUsage(crowdCpuBefore);

    const { clients, samples } = crowd, joined = clients.length;
    const received = sum(clients, (client) => client.snapshots);
    const inView = sum(samples, (s) => s.inView) / sum(samples, (s) => s.looks);
    const ackDelaysMs = samples.flatMap((sample) => sample.ackDelaysMs);
    const figures = {
      joined,
      seconds: serverS,
      in_view: inView,
      mean_length_m: sum(readings, (r) => r.bodyMm) / sum(readings, (r) => r.alive) / 1000,
      snakes_over_100_m: sum(readings, (r) => r.longBodies) / readings.length,
      mean_life_s: samples.length * crowdS / sum(samples, (s) => s.deaths),
      inputs_per_s: crowd.inputs / crowdS / joined,
      ticks_per_s: (last.ticks - first.ticks) / serverS,
      tick_p50_ms: tickQuantileMs(first, last, 0.5),
      tick_p75_ms: tickQuantileMs(first, last, 0.75),
      tick_p99_ms: tickQuantileMs(first, last, 0.99),
      ...pauseFigures(server.pausesMs, pausesBefore),
      ...ackDelaysMs.length > 0 && {
        input_to_ack_p50_ms: quantile(ackDelaysMs, 0.5),
        input_to_ack_p99_ms: quantile(ackDelaysMs, 0.99),
      },
      snapshots_per_s: received / crowdS / joined,
      worst_snapshots_per_s: Math.min(...clients.map((client) => client.snapshots)) / crowdS,
      cpu_us_per_player_s: (last.cpuUs - first.cpuUs) / serverS / joined,
      payload_bytes_per_player_s: crowd.bytes / crowdS / joined,
      bytes_per_visible_snake: crowd.bytes / received / inView,
      wire_bytes_per_visible_snake: crowd.wireBytes / received / inView,
      rss_mb: last.rssBytes / MB,
      generator_cpu_pct: (crowdCpu.user + crowdCpu.system) / 1e4 / crowdS,
      generator_late_p99_ms: bucketQuantileMs(crowd.lateBuckets, 0.99),
      steal_pct: (stolenSeconds() - stolenBefore) / crowdS * 100,
    };

    const faults = [...new Set(crowd.faults)];
    if (samples.some(({ looks }) => looks === 0)) faults.push("A sampled client saw no snakes");
    const { generator_cpu_pct: cpuPct, generator_late_p99_ms: lateMs } = figures;
    if (cpuPct > GENERATOR_CPU_PCT_MAX || lateMs > GENERATOR_LATE_MS_MAX) {
      faults.push(
        `The generator was the limit: it took ${Math.round(cpuPct)}% of its core, ` +
          `and its inputs were ${lateMs} ms late at p99`,
      );
    }
    const holds = joined === this.players && figures.ticks_per_s >= TICKS_PER_S_MIN &&
      figures.snapshots_per_s >= 14.8 && figures.tick_p99_ms <= TICK_BUDGET_MS;
    return { holds, figures, first, last, faults };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.crowd.stop();
    await this.server[Symbol.asyncDispose]();
  }
}

function longTicks({ tickBuckets }: ServerReading): number {
  return sum(tickBuckets.slice(TICK_BUDGET_MS * TICK_BUCKETS_PER_MS), (count) => count);
}

/** The time that a hypervisor has taken from the server's core. It spoils a p99. */
function stolenSeconds(): number {
  const lines = Deno.readTextFileSync("/proc/stat").split("\n");
  return Number(lines.find((line) => line.startsWith(`cpu${SERVER_CORE} `))!.split(" ")[8]) / 100;
}
