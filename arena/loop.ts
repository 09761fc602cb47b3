import { TICK_MS } from "../protocol/motion/motion.ts";

/** After a longer stop, such as a suspended machine, the game goes on instead of racing ahead. */
export const CATCH_UP_MS_MAX = 2000;

export interface Clock {
  /** Milliseconds. It should never go back, and the loop carries on if it does. */
  now(): number;
  /** Calls back after about `ms`, and in any case lets sockets be read first. */
  after(ms: number, callback: () => void): void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  // Not `setImmediate` when late: Deno polls its sockets only once in about sixty of those.
  after: (ms, callback) => setTimeout(callback, Math.max(1, Math.ceil(ms))),
};

/**
 * Calls `tick` 30 times a second, against absolute deadlines: a late tick is made up for, never
 * stretched or skipped. `read` comes just before each tick, and is no part of its time, so that the
 * time means the same whether sockets are read then or between ticks. Returns a function that stops it.
 */
export function runLoop(
  clock: Clock,
  tick: () => void,
  record: (tookMs: number, lateMs: number) => void,
  read?: () => void,
): () => void {
  let dueMs = clock.now(), running = true;
  const turn = (): void => {
    if (!running) return;
    const startMs = clock.now();
    // No deadline is set further ahead than one tick, so the clock has gone back.
    if (dueMs - startMs > TICK_MS + 1) dueMs = startMs;
    const lateMs = startMs - dueMs;
    if (lateMs >= 0) {
      read?.();
      const readMs = clock.now();
      tick();
      record(Math.max(0, clock.now() - readMs), lateMs);
      dueMs = (lateMs > CATCH_UP_MS_MAX ? startMs : dueMs) + TICK_MS;
    }
    clock.after(Math.min(TICK_MS, dueMs - clock.now()), turn);
  };
  clock.after(0, turn);
  return () => running = false;
}
