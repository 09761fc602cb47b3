import { computed, effect, signal } from "@preact/signals";
import type { QuestsResponse } from "../../../protocol/http/economy.ts";
import { api, me } from "../../api/player.ts";

const stored = signal<QuestsResponse["quests"]>([]);
let latestLoad = 0;

export const questsToClaim = computed(() =>
  stored.value.filter(({ progress, goal, claimed }) => progress >= goal && !claimed).length
);

/** Gives nothing for a visitor who is not a player yet. */
export async function loadOwnQuests(): Promise<QuestsResponse | undefined> {
  const turn = ++latestLoad, today = await api.callIfPlayer("GET /quests");
  if (turn === latestLoad) stored.value = today?.quests ?? [];
  return today;
}

// The count follows the profile. After a failure it stays as it was until the next refresh.
effect(() => {
  if (me.value) loadOwnQuests().catch(() => {});
  else stored.value = [];
});
