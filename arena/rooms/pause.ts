import { TICK_HZ, TICK_MS } from "../../protocol/motion/motion.ts";

/** Time for a player to notice the new process, connect, and find their snake on the screen. */
export const PAUSE_MS = 5000;
/** A crowd's handshakes take turns. */
export const PAUSE_MS_PER_SEAT = 0.5;
/** Fly's proxy lets nobody through until a health check has passed, some seconds after a start. */
export const FIRST_PLAYER_TICKS = 15 * TICK_HZ;

/**
 * How long a loaded arena stands still while its players come back. It counts the arena's ticks.
 */
export class Pause {
  private ticksLeft: number;
  /** The countdown starts with the first player to connect, or when this runs out. */
  private waitTicks = FIRST_PLAYER_TICKS;

  /** With no seats there is no pause. */
  constructor(seats: number) {
    this.ticksLeft = seats > 0 ? Math.ceil((PAUSE_MS + seats * PAUSE_MS_PER_SEAT) / TICK_MS) : 0;
  }

  get msLeft(): number {
    return Math.round(this.ticksLeft * TICK_MS);
  }

  /** With the wait for the first player. */
  get msLeftAtMost(): number {
    return this.ticksLeft > 0 ? Math.round((this.ticksLeft + this.waitTicks) * TICK_MS) : 0;
  }

  startCountdown(): void {
    this.waitTicks = 0;
  }

  /** Call on each tick while any time is left. */
  tick(): void {
    if (this.waitTicks > 0) this.waitTicks--;
    else this.ticksLeft--;
  }
}
