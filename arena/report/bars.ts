import { DAY_MS } from "../../protocol/economy/quests.ts";
import type { ReportResponse } from "../../protocol/http/reports.ts";
import type { Mode } from "../../protocol/modes/list.ts";

/** Counts UTC days, with which the day's boards begin. */
export function dayOf(timeMs: number): number {
  return Math.floor(timeMs / DAY_MS);
}

/** For each mode, the score that a run must reach to be in the top of a board, as far as is known. */
export class Bars {
  #told: ReportResponse["bars"];
  #day: number | undefined;

  get heard(): boolean {
    return this.#day !== undefined;
  }

  hear(bars: ReportResponse["bars"], nowMs: number): void {
    this.#told = bars;
    this.#day = dayOf(nowMs);
  }

  /**
   * Any run may count until the API has spoken, and again on a new day. An API that gives no bar
   * for a mode keeps no recordings of it.
   */
  of(mode: Mode, nowMs: number): number {
    return this.#day === dayOf(nowMs) ? this.#told?.[mode] ?? Infinity : 0;
  }
}
