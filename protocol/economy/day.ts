/** What a UTC day pays, and how far a player has got in it. */
import type { QuestsResponse } from "../http/economy.ts";
import { PLAY_COINS_A_DAY } from "./coins.ts";
import { DAY_MS, type QuestId, questsAt, utcDay } from "./quests.ts";
import { STREAK_REWARDS, streakReward } from "./streak.ts";

/** The limit on a day that began before there were limits. */
export const NO_LIMIT = 2 ** 31 - 1;

/** A row of `day_terms`. The quests' lists have one element for each tier. */
export interface Terms {
  day: string;
  quests: QuestId[];
  goals: number[];
  rewards: number[];
  streak_rewards: number[];
  play_coins_max: number;
}

/** A player's day, as the database gives it. */
export interface StoredDay {
  /** Null until somebody's run has been stored on that day. */
  terms: Terms | null;
  progress: number[];
  claimed: boolean[];
  playCoins: number;
  /** The streak's length on that day, and on the day before. It is 0 on a day that was missed. */
  streak: number;
  streakBefore: number;
}

/** A reply as the database gives it, before `describeDay` has made its `today`. */
export type WithStoredDay<Reply> = Omit<Reply, "today"> & { today: StoredDay };

export function termsAt(timeMs: number): Terms {
  const quests = questsAt(timeMs);
  return {
    day: utcDay(timeMs),
    quests: quests.map(({ id }) => id),
    goals: quests.map(({ goal }) => goal),
    rewards: quests.map(({ reward }) => reward),
    streak_rewards: STREAK_REWARDS,
    play_coins_max: PLAY_COINS_A_DAY,
  };
}

export function describeDay(stored: StoredDay, nowMs: number): QuestsResponse {
  const { quests, goals, rewards, streak_rewards, play_coins_max } = stored.terms ?? termsAt(nowMs);
  const daysIfKept = stored.streak || stored.streakBefore + 1;
  return {
    resetsAt: `${utcDay(nowMs + DAY_MS)}T00:00:00.000Z`,
    quests: quests.map((id, tier) => ({
      id,
      goal: goals[tier],
      reward: rewards[tier],
      progress: Math.min(stored.progress[tier], goals[tier]),
      claimed: stored.claimed[tier],
    })),
    streak: {
      days: stored.streak || stored.streakBefore,
      kept: stored.streak > 0,
      reward: streakReward(daysIfKept, streak_rewards),
      nextReward: streakReward(daysIfKept + 1),
    },
    playCoins: { earned: Math.min(stored.playCoins, play_coins_max), limit: play_coins_max },
  };
}

/** The day of a visitor who has never played. */
export function untouchedDay(nowMs: number): QuestsResponse {
  const quests = { progress: [0, 0, 0], claimed: [false, false, false] };
  return describeDay({ terms: null, ...quests, playCoins: 0, streak: 0, streakBefore: 0 }, nowMs);
}
