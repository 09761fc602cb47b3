// The rewards that the API has paid for quests and for the streak.
import { DAY_MS, type QuestId, utcDay } from "../../../protocol/economy/quests.ts";
import type { QuestsResponse } from "../../../protocol/http/economy.ts";
import type { Receipt } from "../../game/net/receipt.ts";

export interface Reward {
  /** The same for one payment, whichever answer tells of it. */
  key: string;
  coins: number;
  source: QuestId | "streak";
}

/** `day` is the UTC day for which it was paid. */
function reward(day: string, source: Reward["source"], coins: number): Reward {
  return { key: `${day}:${source}`, coins, source };
}

export function rewardsOfDay({ resetsAt, quests, streak }: QuestsResponse): Reward[] {
  const day = utcDay(Date.parse(resetsAt) - DAY_MS);
  return [
    ...quests.filter(({ claimed }) => claimed).map((one) => reward(day, one.id, one.reward)),
    ...streak.kept ? [reward(day, "streak", streak.reward)] : [],
  ];
}

export function rewardsOfRun({ stored }: Receipt): Reward[] {
  if (!stored?.paid) return [];
  const { quests, streak } = stored.paid;
  return [
    ...quests.map((one) => reward(one.day, one.id, one.reward)),
    ...streak > 0 ? [reward(stored.day, "streak", streak)] : [],
  ];
}
