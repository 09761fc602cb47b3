import { setTimeout as delay } from "node:timers/promises";

/** Ends early at the signal. */
export function wait(durationMs: number, signal: AbortSignal): Promise<void> {
  return delay(durationMs, undefined, { signal }).catch(() => {});
}
