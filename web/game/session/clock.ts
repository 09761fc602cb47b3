import { TICK_MS } from "../../../protocol/motion/motion.ts";
import { Eased } from "./eased.ts";

/** About a second of arrivals. The least delayed of them sets the clock. */
const WINDOW = 15;
const EASE_MS = 500;
/** Easing a larger error would take too long, or run time backwards. */
const JUMP_TICKS = 10;
/** Added to the delay, for a snapshot a little later than any before. */
const MARGIN_TICKS = 1;
/** A later snapshot than this is a stall, which no playable delay would hide. */
export const JITTER_TICKS_MAX = 6;
/** The jitter that is allowed for shrinks to 37% in this many ticks, unless it is seen again. */
const JITTER_MEMORY_TICKS = 200;
/** After a stall, snakes hurry to make up this much. Trails keep little more, so past it they jump. */
const CATCH_UP_TICKS_MAX = 24;

/** Turns local time into the arena's ticks, with fractions. */
export class Clock {
  private readonly offsets = new Float64Array(WINDOW).fill(-Infinity);
  private arrivals = 0;
  private lastTick = -Infinity;
  /** The tick at which this socket found the arena paused, if it did. */
  private pausedTick = -Infinity;
  private intervalTicks = 2;
  private jitterTicks = 1;
  private readonly offset = new Eased(EASE_MS, Number.MAX_VALUE);
  private readonly delayTicks = new Eased(EASE_MS);

  /** The time by which a session is drawn. A recording's clock can stand still, or hurry. */
  now(pageMs: number): number {
    return pageMs;
  }

  /** Another socket may take another route, to another arena. */
  restart(): void {
    this.offsets.fill(-Infinity);
    this.lastTick = this.pausedTick = -Infinity;
  }

  /** A paused arena has sent `tick`. The clock is set so that it reaches that tick at `untilMs`. */
  pause(tick: number, untilMs: number): void {
    this.offset.jump(tick - untilMs / TICK_MS);
    this.lastTick = this.pausedTick = tick;
  }

  /** Until a later tick has come. */
  get paused(): boolean {
    return this.lastTick === this.pausedTick;
  }

  /** A snapshot of `tick` has just arrived. */
  observe(tick: number, nowMs: number): void {
    // Snakes cannot have been shown past the last snapshot.
    const shownTick = Math.min(this.shownTick(nowMs), this.lastTick);
    const sample = this.offsets[this.arrivals++ % WINDOW] = tick - nowMs / TICK_MS;
    let offset = sample;
    for (let i = 0; i < WINDOW; i++) offset = Math.max(offset, this.offsets[i]);
    if (Math.abs(offset - this.offset.at(nowMs)) > JUMP_TICKS) this.offset.jump(offset);
    else this.offset.glide(offset, nowMs);

    const interval = tick - this.lastTick;
    if (interval === 2 || interval === 3) this.intervalTicks = interval;
    this.lastTick = tick;
    this.jitterTicks = Math.max(
      this.jitterTicks * Math.exp(-this.intervalTicks / JITTER_MEMORY_TICKS),
      Math.min(JITTER_TICKS_MAX, offset - sample),
    );
    const wanted = this.intervalTicks + this.jitterTicks + MARGIN_TICKS;
    const present = this.arrivingTick(nowMs) - shownTick;
    const reachable = present > wanted - JUMP_TICKS && present <= CATCH_UP_TICKS_MAX;
    this.delayTicks.glide(wanted, nowMs, reachable ? present : wanted);
  }

  /** The tick whose snapshot would be arriving now, if it met no delay. */
  arrivingTick(nowMs: number): number {
    return nowMs / TICK_MS + this.offset.at(nowMs);
  }

  /** The tick at which other snakes are shown: late enough to have a snapshot on either side. */
  shownTick(nowMs: number): number {
    return Math.max(this.pausedTick, this.arrivingTick(nowMs) - this.delayTicks.at(nowMs));
  }
}
