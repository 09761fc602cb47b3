import { signal } from "@preact/signals";
import { api, loadPlayer, playerTurn } from "../../api/player.ts";
import type { Settle } from "../../ui/request.tsx";
import { type Verdict, verdictOf } from "./verdict.ts";

/** The name as typed and not yet claimed. It outlives a visit to another screen, but not its player. */
export const draft = signal<string | undefined>(undefined);
playerTurn.subscribe(() => draft.value = undefined);

export async function checkName(nickname: string): Promise<Verdict> {
  return verdictOf(await api.call("GET /nicknames/check", { nickname }));
}

/** Makes the name the player's, and a newcomer a guest. Throws an `ApiError` if it is not. */
export async function claimName(nickname: string, settle: Settle): Promise<void> {
  await settle(() => api.callAsPlayer("PUT /me/nickname", { nickname }));
  await settle(loadPlayer);
  if (draft.value?.trim() === nickname) draft.value = undefined;
}
