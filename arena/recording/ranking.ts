// Which of one mode's waiting recordings can still be in the top of a board. While the API is away,
// or at midnight, they have only each other to be measured against.
import { dayOf } from "../report/bars.ts";
import type { Label } from "./label.ts";

/** A board's top 100, and some to take the places of runs that a moderator strikes. */
export const RANKS_KEPT = 120;
/** The week's board reaches this many days back. */
export const DAYS_KEPT = 7;

export interface Ranking<Item> {
  /** Best first. */
  kept: Item[];
  /** The score that a run needs today in order to be kept beside these. */
  bar: number;
}

/**
 * The board of all time takes any number of runs by a player. The others take each player's best,
 * and a run in the top of its week is also in the top of its day. Of equals, the earlier is higher.
 */
export function rank<Item extends Label>(items: Item[], nowMs: number): Ranking<Item> {
  const today = dayOf(nowMs), playersByDay = new Map<number, Set<string>>();
  let bar = 0;
  const kept = items.toSorted((a, b) => b.score - a.score || a.endedAtMs - b.endedAtMs)
    .filter(({ player, score, endedAtMs }, index) => {
      const day = dayOf(endedAtMs), players = playersByDay.get(day) ?? new Set();
      const placed = day > today - DAYS_KEPT && players.size < RANKS_KEPT && !players.has(player);
      if (placed) playersByDay.set(day, players.add(player));
      if (placed && day === today && players.size === RANKS_KEPT) bar = score + 1;
      return placed || index < RANKS_KEPT;
    });
  return { kept, bar };
}
