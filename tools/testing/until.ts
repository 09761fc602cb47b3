import { setTimeout as delay } from "node:timers/promises";

/** Far longer than anything takes, even on a busy machine. It only keeps a failure from hanging. */
export const PATIENCE_MS = 120_000;

/**
 * Resolves to the first truthy result of `check`. `what` completes "Gave up waiting for", and is
 * the text of `check` unless given.
 */
export async function until<Result>(
  check: () => Result | Promise<Result>,
  what = `${check}`,
  everyMs = 10,
): Promise<NonNullable<Result>> {
  const deadlineMs = performance.now() + PATIENCE_MS;
  for (;;) {
    const result = await check();
    if (result) return result;
    if (performance.now() > deadlineMs) throw new Error(`Gave up waiting for ${what}`);
    await delay(everyMs);
  }
}
