/**
 * The longest pause that a line of V8's `--trace-gc` tells of: the collection itself, or a step of
 * the marking before it. Returns nothing for any other line.
 */
export function readPauseMs(line: string): number | undefined {
  const pause = /^\[\d+:\w+\] .* ([\d.]+) \/ [\d.]+ ms/.exec(line);
  const step = /biggest step ([\d.]+) ms/.exec(line);
  return pause ? Math.max(Number(pause[1]), Number(step?.[1] ?? 0)) : undefined;
}

/** Of the pauses after the first `before`. Every start collects, so none at all means no trace. */
export function pauseFigures(pausesMs: number[], before: number): Record<string, number> {
  if (pausesMs.length === 0) return {};
  const since = pausesMs.slice(before);
  return { gc_pause_max_ms: Math.max(0, ...since), gc_pauses: since.length };
}
