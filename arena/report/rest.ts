import type { ArenaStatus } from "../../protocol/http/reports.ts";

/** Every report is a billed call. `private.is_live` allows for this pause and a few retries. */
export const IDLE_INTERVAL_MS = 20_000;

type Load = Pick<ArenaStatus, "players" | "admitting">;

/** Decides when an arena has so little to say or to hear that it may skip a report. */
export class Rest {
  #told?: Load;
  #untilMs = 0;

  /** Notes a report that was sent at `sentAtMs` and answered. */
  noteReport(told: Load, sentAtMs: number): void {
    this.#told = told;
    this.#untilMs = sentAtMs + IDLE_INTERVAL_MS;
  }

  /** True while the arena is empty and the API knows it as it is. */
  allows({ players, admitting }: Load, nowMs: number): boolean {
    return players === 0 && this.#told?.players === 0 && this.#told.admitting === admitting &&
      nowMs < this.#untilMs;
  }
}
