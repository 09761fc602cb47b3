import { DAY_MS, questsAt } from "../../../protocol/economy/quests.ts";
import type { QuestsResponse } from "../../../protocol/http/economy.ts";
import { loadOwnQuests } from "./claimable.ts";

/** A visitor who is not a player yet gets the day's quests with nothing done. */
export async function loadQuests(): Promise<QuestsResponse> {
  const nowMs = Date.now();
  return await loadOwnQuests() ?? {
    resetsAt: new Date(nowMs - nowMs % DAY_MS + DAY_MS).toISOString(),
    quests: questsAt(nowMs).map((quest) => ({ ...quest, progress: 0, claimed: false })),
  };
}
