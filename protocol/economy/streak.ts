/** What the first day of a streak pays, the second, and so on. Later days pay as the last. */
export const STREAK_REWARDS = [10, 15, 20, 25, 30, 35, 40];

/** What a day pays that makes a streak so many days long. */
export function streakReward(days: number, rewards = STREAK_REWARDS): number {
  return rewards[Math.min(days, rewards.length) - 1];
}
