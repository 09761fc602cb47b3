export const DAY_MS = 86_400_000;

/** The UTC date of a Unix time, as YYYY-MM-DD. Quests, earnings and boards all go by it. */
export function utcDay(timeMs: number): string {
  return new Date(timeMs).toISOString().slice(0, 10);
}
