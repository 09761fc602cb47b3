import { TICK_HZ, TICK_MS } from "../../protocol/motion/motion.ts";

/** A longer tick leaves too little of its 33 ms for reading inputs. */
export const TICK_BUDGET_MS = 22;
/** A tick is calm if it would be this short at 15 Hz. */
const CALM_MS = TICK_BUDGET_MS - 1;
const CALM_TICKS = 3 * TICK_HZ;
/** A tick that is not calm undoes this many that were, so that some noise does not hold it back. */
const SETBACK_TICKS = 4;
/**
 * Long ticks add 3 to the strain, late ones add 1, and others take 1 off. At this, it struggles.
 */
const STRAIN_MAX = 30;

/** `lateMs` is how long after its deadline a tick began, as when reads crowd it out. */
export function isLate(lateMs: number): boolean {
  return lateMs > TICK_MS;
}

/** Chooses the snapshot rate from how the ticks are going. The step's rate never changes. */
export class Pace {
  struggling = false;
  private strain = 0;
  private calmTicks = 0;

  /** Halfway to struggling, or there. Spectators are turned away from here on, before any player. */
  get strained(): boolean {
    return this.struggling || this.strain >= STRAIN_MAX / 2;
  }

  /** 2 for 15 Hz, 3 for 10 Hz. */
  get ticksPerSnapshot(): number {
    return this.struggling ? 3 : 2;
  }

  /**
   * Only `sendMs` would grow at the higher rate. Encoding costs much the same, in smaller parts.
   */
  record(tookMs: number, lateMs: number, sendMs: number): void {
    const late = isLate(lateMs), change = tookMs > TICK_BUDGET_MS ? 3 : late ? 1 : -1;
    this.strain = Math.max(0, Math.min(STRAIN_MAX, this.strain + change));
    const calm = tookMs + sendMs * (this.ticksPerSnapshot / 2 - 1) < CALM_MS && !late;
    this.calmTicks = calm
      ? Math.min(CALM_TICKS, this.calmTicks + 1)
      : Math.max(0, this.calmTicks - SETBACK_TICKS);
    if (this.strain === STRAIN_MAX) {
      this.struggling = true;
      this.calmTicks = 0;
    } else if (this.calmTicks === CALM_TICKS) this.struggling = false;
  }
}
