import { quantile } from "../figures.ts";
import type { Call, Service } from "./service.ts";

/** These first calls of a route prepare its statements, and are not timed. */
export const WARM_UP_CALLS = 5;

export function p95AfterWarmUp(timesMs: number[]): number {
  return quantile(timesMs.slice(WARM_UP_CALLS), 0.95);
}

/** Prepares one call, untimed. `turn` counts a scenario's calls from 0. */
export type Scenario = (turn: number) => Call | Promise<Call>;

export interface Timed {
  /** Each scenario's `NAMEP95Ms`. */
  p95s: Record<string, number>;
  roundTripsMax: number;
}

/** Times calls one at a time, and remembers which routes it has timed and what went wrong. */
export class Stopwatch {
  readonly faults = new Set<string>();
  readonly #paths = new Set<string>();

  constructor(readonly service: Service, readonly samples: number) {}

  /** How many times each scenario is called. */
  get turns(): number {
    return WARM_UP_CALLS + this.samples;
  }

  /** `inspect` is shown each answer that is no refusal. */
  async time(
    scenarios: Record<string, Scenario>,
    inspect?: (name: string, text: string) => void,
  ): Promise<Timed> {
    const { service } = this, timed: Timed = { p95s: {}, roundTripsMax: 0 };
    for (const [name, scenario] of Object.entries(scenarios)) {
      const timesMs = [];
      for (let turn = 0; turn < this.turns; turn++) {
        const call = await scenario(turn);
        const roundTrips = service.roundTrips, startMs = performance.now();
        const { status, text } = await service.call(call);
        timesMs.push(performance.now() - startMs);
        timed.roundTripsMax = Math.max(timed.roundTripsMax, service.roundTrips - roundTrips);
        this.#paths.add(call.route.split("?")[0]);
        if (status < 300) inspect?.(name, text);
        else this.faults.add(`${name} answered ${status} ${JSON.parse(text).error.code}`);
      }
      timed.p95s[`${name}P95Ms`] = p95AfterWarmUp(timesMs);
    }
    return timed;
  }

  /** The routes in the API's own description that have not been timed. */
  async untimedRoutes(): Promise<string[]> {
    const { paths } = await this.service.read<{ paths: Record<string, object> }>({
      route: "GET /openapi.json",
    });
    return Object.entries(paths)
      .flatMap(([path, methods]) => Object.keys(methods).map((it) => `${it.toUpperCase()} ${path}`))
      .filter((route) => {
        const pattern = new RegExp(`^${route.replace(/\{\w+\}/, "[0-9a-f]+")}$`);
        return ![...this.#paths].some((path) => pattern.test(path));
      });
  }
}
