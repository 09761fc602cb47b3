// How many players one core holds.
import { setTimeout as delay } from "node:timers/promises";
import type { Reading } from "../../../arena/stats.ts";
import type { Benchmark, Outcome } from "../benchmark.ts";
import { COIL_PROTOCOL, SAMPLES } from "../shared/crowd/crowd.ts";
import { StandInApi } from "../shared/arena/stand_in_api.ts";
import { startStandaloneArena } from "../shared/arena/standalone.ts";
import { type Contender, type Server, Trial, WINDOW_S } from "../shared/trial.ts";
import { type LoadMode, WORKLOADS } from "../shared/workload.ts";
import { Extras } from "./extras.ts";

/** On the standard workload, snakes take this long to reach their usual lengths. */
export const WARM_UP_S = 15;
/** Half of the players play for this share of the warm-up's length before the others join. */
const HALFWAY_SHARE = 0.2;

/** The arena, set up for the standard workload. */
export function coil(mode: LoadMode, api?: StandInApi): Contender<Reading> {
  const { decoder, env } = WORKLOADS[mode];
  return {
    protocol: COIL_PROTOCOL,
    decoder,
    async start(players, under): Promise<Server<Reading>> {
      const arena = await startStandaloneArena({
        under,
        api,
        env: {
          COIL_SEED: "1",
          COIL_SEATS_MAX: `${players}`,
          DENO_V8_FLAGS: "--trace-gc",
          ...env(players),
        },
      });
      return { ...arena, admit: () => arena.admit({ mode }) };
    },
  };
}

export function isStandard(
  mode: LoadMode,
  warmUpS: number,
  figures: Record<string, number>,
): boolean {
  return warmUpS >= WARM_UP_S && Math.round(figures.seconds) >= WINDOW_S &&
    figures.inputs_per_s >= 9.9 && WORKLOADS[mode].isStandard(figures);
}

type Options = {
  mode: LoadMode;
  players: number;
  seconds: number;
  "warm-up": number;
  recording: "on" | "off";
  spectators: number | undefined;
  pairs: number | undefined;
};

export const capacity: Benchmark<Options> = {
  about: "Whether the arena holds this many players on one core, on the standard workload",
  choices: { mode: Object.keys(WORKLOADS), recording: ["on", "off"] },
  defaults: {
    mode: "grow",
    players: 3000,
    seconds: WINDOW_S,
    "warm-up": WARM_UP_S,
    recording: "on",
    spectators: undefined,
    pairs: undefined,
  },

  async run(options): Promise<Outcome> {
    const { mode, players, seconds, "warm-up": warmUpS, spectators = 0, pairs } = options;
    let records = 0;
    const api = new StandInApi({ onRun: () => records++ });
    await using trial = await Trial.start(coil(mode, api), players);
    using extras = new Extras(trial, api, mode, options.recording === "on", spectators);
    const half = Math.floor(players / 2), sampling = { samples: SAMPLES / 2 };
    await trial.join(half, sampling);
    await delay(warmUpS * HALFWAY_SHARE * 1000);
    const halfway = await trial.server.read();
    await trial.join(players - half, sampling);
    await extras.turnOn();
    await delay(warmUpS * 1000);
    if (pairs) return await extras.compare(pairs, seconds);
    records = 0;

    const { holds, figures: measured, first, last, faults } = await extras.measure(seconds);
    const figures = {
      ...measured,
      ...phases(first, last),
      kb_per_further_player: (last.rssBytes - halfway.rssBytes) / 1000 /
        (last.seats - halfway.seats),
      rooms: last.rooms,
      known: (last.known - first.known) / (last.snapshots - first.snapshots),
      records_reported_per_s: records / measured.seconds,
    };
    const standard = isStandard(mode, warmUpS, figures);
    return { figures: { mode, players, holds, standard_workload: standard, ...figures }, faults };
  },
};

/** Microseconds per player-second. The first four are a tick's parts by the clock. */
function phases(first: Reading, last: Reading): Record<string, number> {
  const playerSeconds = last.seats * (last.atMs - first.atMs) / 1000;
  const us = (ms: (reading: Reading) => number): number =>
    (ms(last) - ms(first)) * 1000 / playerSeconds;
  return {
    simulate_us: us((r) => r.tickMs - r.encodeMs - r.sendMs - r.recordMs),
    encode_us: us((r) => r.encodeMs),
    send_us: us((r) => r.sendMs),
    record_us: us((r) => r.recordMs),
    receive_other_us: us((r) => r.cpuUs / 1000 - r.tickMs),
  };
}
