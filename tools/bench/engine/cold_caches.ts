// In the arena, the kernel's socket work pushes the world out of the core's caches between ticks.
const SWEPT_BYTES = 6 << 20;
const LINE_BYTES = 64;

const swept = new Uint8Array(SWEPT_BYTES);

/** Does the same for a benchmark that has no sockets. */
export function emptyCaches(): void {
  for (let at = 0; at < SWEPT_BYTES; at += LINE_BYTES) swept[at]++;
}
