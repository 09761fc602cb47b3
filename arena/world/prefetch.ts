// A large world does not fit in the processor's cache, and waiting for memory is most of what a tick
// costs. Prefetching changes nothing but speed.

/** A loop over all snakes prefetches for this many at a time, which the nearest cache can hold. */
export const PREFETCH_IDS = 64;

/** Written only so that the compiler does not drop the reads. */
const sink = new Int32Array(1);

/**
 * Brings the first `count` of these places in `data` into the processor's cache. In a loop this
 * short it waits for many at once. Left to the code that uses them, it would wait for each in turn.
 */
export function prefetch(data: Int32Array, places: Int32Array, count: number): void {
  let read = 0;
  for (let i = 0; i < count; i++) read ^= data[places[i]];
  sink[0] = read;
}
