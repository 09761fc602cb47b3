import { TICK_MS } from "../../../protocol/motion/motion.ts";
import { Clock } from "../../game/session/clock.ts";

/** Longer than any effect or glide lasts. */
const LEAP_MS = 10_000;

/**
 * A recording's clock, which moves only when it is told to. Its time never goes back, even when its
 * tick does, so that whatever is drawn by time needs to know nothing of seeking.
 */
export class Playhead extends Clock {
  /** The world's tick that is shown, with a fraction. */
  tick = 0;
  private nowMs = 0;

  moveTo(tick: number): void {
    this.pass((tick - this.tick) * TICK_MS);
    this.tick = tick;
  }

  /** Goes to another place, and leaves behind all that was happening at the last. */
  leapTo(tick: number): void {
    this.pass(LEAP_MS);
    this.tick = tick;
  }

  /** Lets effects play out while the snakes stand still. */
  pass(ms: number): void {
    this.nowMs += ms;
  }

  override now(): number {
    return this.nowMs;
  }

  /** A snapshot is read when it is needed, so its arrival says nothing about the time. */
  override observe(): void {}

  override arrivingTick(): number {
    return this.tick;
  }

  override shownTick(): number {
    return this.tick;
  }
}
