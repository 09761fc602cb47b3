import type { ArenaStatus } from "../../protocol/http/reports.ts";

/** Every report is a billed call. `private.is_live` allows for this pause and a few retries. */
export const IDLE_INTERVAL_MS = 20_000;

type Load = Pick<ArenaStatus, "players" | "admitting" | "rooms" | "spectators">;

/** Decides when an arena has so little to say or to hear that it may skip a report. */
export class Rest {
  #told?: Load;
  #untilMs = 0;

  /** Notes a report that was sent at `sentAtMs` and answered. */
  noteReport(told: Load, sentAtMs: number): void {
    this.#told = told;
    this.#untilMs = sentAtMs + IDLE_INTERVAL_MS;
  }

  /** True while nobody plays in the arena and the API knows it as it is. */
  allows(load: Load, nowMs: number): boolean {
    const told = this.#told;
    return told !== undefined && isIdle(load) && isIdle(told) && nowMs < this.#untilMs &&
      told.admitting === load.admitting && told.spectators === load.spectators;
  }

  /** Whether the API was last told of other private rooms, or of other locks on them. */
  hasNewDoors(load: Load): boolean {
    return doorsOf(load) !== doorsOf(this.#told ?? {});
  }
}

/** Even an empty private room has a table of wins, which must hear of new names. */
function isIdle({ players, rooms }: Load): boolean {
  return players === 0 && !rooms?.length;
}

function doorsOf({ rooms = [] }: Pick<Load, "rooms">): string {
  return rooms.map(({ code, locked }) => `${code} ${locked}`).join();
}
