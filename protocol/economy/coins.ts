import type { Mode, RunResult } from "../http/schemas.ts";

/** The first points come with being born, so they pay nothing. Time pays nothing either. */
const SCORE_RATES: Record<Mode, { unpaidPoints: number; pointsPerCoin: number }> = {
  grow: { unpaidPoints: 30, pointsPerCoin: 10 },
  merge: { unpaidPoints: 16, pointsPerCoin: 20 },
};
const COINS_PER_KILL = 3;
/** For first place in a round. Other places get a share, by how many they beat. */
const COINS_FOR_WINNING = 15;
export const RUN_COINS_MAX = 1000;

/** What a run has earned so far. It never falls as the run goes on. */
export function coinsFor({ mode, score, kills, place, entrants = 0 }: RunResult): number {
  const { unpaidPoints, pointsPerCoin } = SCORE_RATES[mode];
  const shareBeaten = place && place < entrants ? (entrants - place) / (entrants - 1) : 0;
  const coins = Math.max(0, score - unpaidPoints) / pointsPerCoin + kills * COINS_PER_KILL +
    shareBeaten * COINS_FOR_WINNING;
  return Math.min(Math.floor(coins), RUN_COINS_MAX);
}
