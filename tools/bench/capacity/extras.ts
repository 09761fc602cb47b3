// What an arena does besides serving its players, and what that costs.
import { setTimeout as delay } from "node:timers/promises";
import type { Reading } from "../../../arena/stats.ts";
import type { Outcome } from "../benchmark.ts";
import { sum } from "../figures.ts";
import type { StandInApi } from "../shared/arena/stand_in_api.ts";
import type { Measurement, Trial } from "../shared/trial.ts";
import { type LoadMode, WORKLOADS } from "../shared/workload.ts";
import { Spectators } from "./spectators.ts";

/** The arena hears of its bars with its next report, and then starts or stops its recorders. */
const SETTLE_MS = 3500;

/** Recording and spectators, which can be turned on and off while the players play on. */
export class Extras implements Disposable {
  private readonly spectators: Spectators;

  constructor(
    private readonly trial: Trial<Reading>,
    private readonly api: StandInApi,
    private readonly mode: LoadMode,
    private readonly recording: boolean,
    private readonly spectatorCount: number,
  ) {
    this.spectators = new Spectators(trial.crowd.network, WORKLOADS[mode]);
    api.keepsRecordings = recording;
  }

  async turnOn(): Promise<void> {
    this.api.keepsRecordings = this.recording;
    await this.spectators.join(
      this.spectatorCount,
      () => this.trial.server.admitSpectator!(this.mode),
    );
  }

  /** The trial's measurement, with figures that show that the extras were at work. */
  async measure(seconds: number): Promise<Measurement<Reading>> {
    const { api, spectators, spectatorCount } = this, before = { ...api.uploads };
    spectators.snapshots = 0;
    const measurement = await this.trial.measure(seconds), { figures, faults, last } = measurement;
    const uploads = api.uploads.count - before.count;
    Object.assign(figures, {
      recorders: last.recorders,
      uploads,
      uploaded_stills: api.uploads.stills - before.stills,
      uploaded_kb: (api.uploads.bytes - before.bytes) / 1000,
      spectators: spectatorCount,
      snapshots_per_spectator_s: spectators.snapshots / figures.seconds / (spectatorCount || 1),
    });
    faults.push(...new Set(spectators.faults));
    return measurement;
  }

  /**
   * Measures pairs of windows, with the extras and without. The pairs take turns in which comes
   * first, so that a drift in the machine or the game weighs on both alike.
   */
  async compare(pairs: number, seconds: number): Promise<Outcome> {
    const on: Measurement[] = [], off: Measurement[] = [];
    for (let window = 0; window < 2 * pairs; window++) {
      const isOn = window % 4 === 0 || window % 4 === 3;
      if (window % 2 === 1) {
        if (isOn) await this.turnOn();
        else this.turnOff();
        await delay(SETTLE_MS);
      }
      (isOn ? on : off).push(await this.measure(seconds));
    }
    const mean = (windows: Measurement[], name: string): number =>
      sum(windows, ({ figures }) => figures[name]) / pairs;
    const both = ["cpu_us_per_player_s", "tick_p99_ms", "recorders"].flatMap((name) => [
      [`${name}_without`, mean(off, name)],
      [`${name}_with`, mean(on, name)],
    ]);
    const costs = on.map(({ figures }, i) =>
      100 * (figures.cpu_us_per_player_s / off[i].figures.cpu_us_per_player_s - 1)
    );
    const shown = ["joined", "spectators", "snapshots_per_spectator_s", "uploads", "steal_pct"];
    return {
      figures: {
        holds: on.every(({ holds }) => holds),
        ...Object.fromEntries([...shown.map((name) => [name, mean(on, name)]), ...both]),
        extra_cost_pct: sum(costs, (cost) => cost) / pairs,
        extra_cost_pct_by_pair: costs.map((cost) => cost.toFixed(1)).join(" "),
      },
      notes: { extra_cost_pct: "at most 5" },
      faults: [...new Set([...on, ...off].flatMap(({ faults }) => faults))],
    };
  }

  [Symbol.dispose](): void {
    this.turnOff();
  }

  private turnOff(): void {
    this.api.keepsRecordings = false;
    this.spectators.leave();
  }
}
