import { RESTART_WINDOW_MS } from "../../../protocol/wire/restart.ts";

export interface Schedule {
  /** The first pause is anything up to this, so that a whole arena does not try at once. */
  spreadMs: number;
  /** Later pauses are between half and all of a limit that starts here and doubles. */
  firstMs: number;
  longestMs: number;
  giveUpMs: number;
}

/**
 * An arena takes up to 12 s to notice a dead link, and then keeps the seat for 30 s. A restart
 * that the client did not hear of stops that clock.
 */
export const RESUMING: Schedule = {
  spreadMs: 300,
  firstMs: 500,
  longestMs: 3000,
  giveUpMs: 45_000 + RESTART_WINDOW_MS,
};

/** About twice a second, so that the player is back for nearly all of the countdown. */
export const RESTARTING: Schedule = {
  spreadMs: 500,
  firstMs: 650,
  longestMs: 650,
  giveUpMs: RESTART_WINDOW_MS,
};

/** Each try is a call to the API. Three minutes is time enough for a new arena to start. */
export const MOVING: Schedule = {
  spreadMs: 3000,
  firstMs: 1000,
  longestMs: 5000,
  giveUpMs: 180_000,
};

/** The pauses between tries. It goes by the date, which runs on while a phone sleeps. */
export class Backoff {
  /** How many pauses it has given. */
  tries = 0;

  constructor(private readonly schedule: Schedule, private readonly startMs = Date.now()) {}

  /** The pause before the next try, or nothing once it is too late for one. */
  next(): number | undefined {
    const { spreadMs, firstMs, longestMs, giveUpMs } = this.schedule, tries = this.tries++;
    if (tries === 0) return spreadMs * Math.random();
    if (Date.now() - this.startMs > giveUpMs) return;
    return Math.min(longestMs, firstMs * 2 ** (tries - 1)) * (1 + Math.random()) / 2;
  }
}
