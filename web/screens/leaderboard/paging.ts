import type { LeaderboardResponse } from "../../../protocol/http/leaderboard.ts";

export const PAGE_RUNS = 50;
/** Shown above a rank that was jumped to. */
const NEIGHBOURS_ABOVE = 10;

/** Where a page starts. `focus` is a rank on it to mark and scroll to. */
export interface Start {
  from?: number;
  limit?: number;
  cursor?: string;
  focus?: number;
}

export type Step = "first" | "previous" | "next" | "last";

/** Where each step leads from a page that has runs. A step that leads nowhere is left out. */
export function stepsFrom(
  { runs, next, total }: LeaderboardResponse,
): Partial<Record<Step, Start>> {
  const above = runs[0].rank - 1, limit = Math.min(PAGE_RUNS, above);
  return {
    ...above > 0 && { first: {}, previous: { from: above - limit + 1, limit } },
    // The cursor keeps a run from showing twice when new ones have pushed it down.
    ...next &&
      { next: { cursor: next }, last: { from: Math.max(1, total - PAGE_RUNS + 1), focus: total } },
  };
}

/** The page that shows a rank among its neighbours. A rank off the board means its nearer end. */
export function startAround(rank: number, total: number): Start {
  const focus = Math.max(1, Math.min(rank, total));
  return { from: Math.max(1, focus - NEIGHBOURS_ABOVE), focus };
}
