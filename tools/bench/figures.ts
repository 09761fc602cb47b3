// Arithmetic on an arena's readings.
import { type Reading, TICK_BUCKETS_PER_MS } from "../../arena/stats.ts";

export const MB = 2 ** 20;

export function sum<T>(items: T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}

type Ticks = Pick<Reading, "tickBuckets">;

/** Of the ticks between two readings. */
export function tickQuantileMs(first: Ticks, last: Ticks, quantile: number): number {
  return bucketQuantileMs(
    last.tickBuckets.map((count, i) => count - first.tickBuckets[i]),
    quantile,
  );
}

/** Counts of times, as fine as an arena's of its ticks. The last takes all that are longer. */
export function emptyBuckets(): number[] {
  return Array(500 * TICK_BUCKETS_PER_MS).fill(0);
}

export function countTime(buckets: number[], ms: number): void {
  buckets[Math.min(buckets.length - 1, Math.floor(ms * TICK_BUCKETS_PER_MS))]++;
}

/** The upper edge of the bucket that holds the quantile. */
export function bucketQuantileMs(buckets: number[], quantile: number): number {
  let left = quantile * sum(buckets, (count) => count);
  return (buckets.findIndex((count) => (left -= count) <= 0) + 1) / TICK_BUCKETS_PER_MS;
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];
}
