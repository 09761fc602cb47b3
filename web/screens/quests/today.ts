// The day's quests as the API has them.
import { computed, effect, signal } from "@preact/signals";
import type { QuestsResponse } from "../../../protocol/http/economy.ts";
import { api, me } from "../../api/player.ts";
import { DAY_MS, questsAt } from "../../../protocol/economy/quests.ts";

const stored = signal<QuestsResponse["quests"]>([]);
let latestLoad = 0;

export const questsToClaim = computed(() =>
  stored.value.filter(({ progress, goal, claimed }) => progress >= goal && !claimed).length
);

/** Gives nothing for a visitor who is not a player yet. */
async function loadOwnQuests(): Promise<QuestsResponse | undefined> {
  const turn = ++latestLoad, today = await api.callIfPlayer("GET /quests");
  if (turn === latestLoad) stored.value = today?.quests ?? [];
  return today;
}

// The count follows the profile. After a failure it stays as it was until the next refresh.
effect(() => {
  if (me.value) loadOwnQuests().catch(() => {});
  else stored.value = [];
});

/** A visitor who is not a player yet gets the day's quests with nothing done. */
export async function loadQuests(): Promise<QuestsResponse> {
  const nowMs = Date.now();
  return await loadOwnQuests() ?? {
    resetsAt: new Date(nowMs - nowMs % DAY_MS + DAY_MS).toISOString(),
    quests: questsAt(nowMs).map((quest) => ({ ...quest, progress: 0, claimed: false })),
  };
}
