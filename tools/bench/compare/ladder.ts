// Which player counts a server is tried at.

export interface Ladder {
  /** Tried in order while they hold. */
  rungs: number[];
  /** The climb goes on by this much after the last rung, and the limit is found to within it. */
  step: number;
}

/** No count is outside these. A `from` above 1 is the first count. */
export interface Bounds {
  from: number;
  to: number;
}

/** Calls `holds` with one count after another. After a failure it halves the gap that is left. */
export async function climb(
  { rungs, step }: Ladder,
  { from, to }: Bounds,
  holds: (players: number) => Promise<boolean>,
): Promise<void> {
  let held = 0, failed = Infinity, players = from > 1 ? from : Math.min(rungs[0], to);
  while (players > held && players < failed && players >= from) {
    if (await holds(players)) held = players;
    else failed = players;
    players = failed === Infinity
      ? Math.min(rungs.find((rung) => rung > held) ?? held + step, to)
      : held + Math.floor(Math.ceil((failed - held) / step) / 2) * step;
  }
}
