import type { RunResult } from "../http/reports.ts";
import { MODES } from "../modes/list.ts";

/** For first place in a round. Other places get a share, by how many players they beat. */
const COINS_FOR_WINNING = 15;
/** The most that a player's runs pay on one UTC day. Quests and the streak pay on top of it. */
export const PLAY_COINS_A_DAY = 1000;

/**
 * What a run is worth, if the day's limit leaves room. It never falls as the run goes on. Kills pay
 * only through the score, since a snake that nobody steers makes some too.
 */
export function coinsFor({ mode, score, place, entrants = 0 }: RunResult): number {
  const { unpaidPoints, pointsPerCoin } = MODES[mode];
  const shareBeaten = place && place < entrants ? (entrants - place) / (entrants - 1) : 0;
  const coins = Math.max(0, score - unpaidPoints) / pointsPerCoin + shareBeaten * COINS_FOR_WINNING;
  return Math.min(Math.floor(coins), PLAY_COINS_A_DAY);
}
