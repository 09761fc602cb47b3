import { TICK_HZ, TICK_MS } from "../../protocol/motion/motion.ts";

/** A longer tick leaves too little of its 33 ms for reading inputs. */
export const TICK_BUDGET_MS = 22;
/** A tick is calm if it would be this short at 15 Hz. */
const CALM_MS_MAX = TICK_BUDGET_MS - 1;
/**
 * That is a guess, and a wrong one would be made again every few seconds. So each return to 15 Hz
 * lowers the mark for the next, down to half of the budget, and it rises by 1 ms a minute.
 */
const CALM_FALL_MS = 3, CALM_MS_MIN = TICK_BUDGET_MS / 2, CALM_RISE_MS = 1 / (60 * TICK_HZ);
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
  private calmMs = CALM_MS_MAX;

  /** Halfway to struggling, or there. Spectators are turned away from here on, before any player. */
  get strained(): boolean {
    return this.struggling || this.strain >= STRAIN_MAX / 2;
  }

  /** 2 for 15 Hz, 3 for 10 Hz. */
  get ticksPerSnapshot(): number {
    return this.struggling ? 3 : 2;
  }

  /** The guess is that only `sendMs` would grow at the higher rate. */
  record(tookMs: number, lateMs: number, sendMs: number): void {
    const late = isLate(lateMs), change = tookMs > TICK_BUDGET_MS ? 3 : late ? 1 : -1;
    this.strain = Math.max(0, Math.min(STRAIN_MAX, this.strain + change));
    this.calmMs = Math.min(CALM_MS_MAX, this.calmMs + CALM_RISE_MS);
    const calm = tookMs + sendMs * (this.ticksPerSnapshot / 2 - 1) < this.calmMs && !late;
    this.calmTicks = calm
      ? Math.min(CALM_TICKS, this.calmTicks + 1)
      : Math.max(0, this.calmTicks - SETBACK_TICKS);
    if (this.strain === STRAIN_MAX) {
      this.struggling = true;
      this.calmTicks = 0;
    } else if (this.struggling && this.calmTicks === CALM_TICKS) {
      this.struggling = false;
      this.calmMs = Math.max(CALM_MS_MIN, this.calmMs - CALM_FALL_MS);
    }
  }
}
