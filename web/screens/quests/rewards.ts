// The rewards that the API has paid for quests and for the streak.
import { DAY_MS, type QuestId } from "../../../protocol/economy/quests.ts";
import type { QuestsResponse } from "../../../protocol/http/economy.ts";
import type { Receipt } from "../../game/net/receipt.ts";

export interface Reward {
  /** The same for one payment, whichever answer tells of it. */
  key: string;
  coins: number;
  source: QuestId | "streak";
}

/** `dayEndsMs` is the midnight that ends the day for which it was paid. */
function reward(dayEndsMs: number, source: Reward["source"], coins: number): Reward {
  return { key: `${dayEndsMs / DAY_MS}:${source}`, coins, source };
}

export function rewardsOfDay({ resetsAt, quests, streak }: QuestsResponse): Reward[] {
  const dayEndsMs = Date.parse(resetsAt);
  return [
    ...quests.filter(({ claimed }) => claimed).map((one) => reward(dayEndsMs, one.id, one.reward)),
    ...streak.kept ? [reward(dayEndsMs, "streak", streak.reward)] : [],
  ];
}

export function rewardsOfRun({ stored, today }: Receipt): Reward[] {
  if (!stored?.paid) return [];
  // Only a run of today has a rank. Any other is a whole number of days back, and at least one.
  const daysBack = stored.rank ? 0 : Math.max(1, Math.ceil(stored.endedMsAgo / DAY_MS));
  const { quests, streak } = stored.paid,
    dayEndsMs = Date.parse(today.resetsAt) - daysBack * DAY_MS;
  return [
    ...quests.map((one) => reward(dayEndsMs, one.id, one.reward)),
    ...streak > 0 ? [reward(dayEndsMs, "streak", streak)] : [],
  ];
}
