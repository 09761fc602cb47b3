import { signal } from "@preact/signals";
import { api, loadPlayer, playerTurn } from "../../api/player.ts";
import type { Settle } from "../../ui/request.tsx";
import { type Verdict, verdictOf } from "./verdict.ts";

/** The name as typed and not yet claimed. It is kept across screens until the player changes. */
export const draft = signal<string | undefined>(undefined);
playerTurn.subscribe(() => draft.value = undefined);

export async function checkName(nickname: string): Promise<Verdict> {
  return verdictOf(await api.call("GET /nicknames/check", { nickname }));
}

/** Gives the player the name, first making a guest for a newcomer. A refusal throws an `ApiError`. */
export async function claimName(nickname: string, settle: Settle): Promise<void> {
  await settle(() => api.callAsPlayer("PUT /me/nickname", { nickname }));
  await settle(loadPlayer);
  if (draft.value?.trim() === nickname) draft.value = undefined;
}
