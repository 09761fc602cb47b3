import { quantile } from "../figures.ts";

/** The times that each wait took, by its name. */
export class Timings {
  readonly #timesMs = new Map<string, number[]>();

  add(name: string, tookMs: number): void {
    this.#timesMs.set(name, [...this.#timesMs.get(name) ?? [], tookMs]);
  }

  async time<Result>(name: string, act: () => Promise<Result>): Promise<Result> {
    const startMs = performance.now(), result = await act();
    this.add(name, performance.now() - startMs);
    return result;
  }

  figures(): Record<string, number> {
    return Object.fromEntries([...this.#timesMs].flatMap(([name, timesMs]) => [
      [`${name}Ms`, Math.round(quantile(timesMs, 0.5))],
      [`${name}WorstMs`, Math.round(quantile(timesMs, 1))],
    ]));
  }
}
