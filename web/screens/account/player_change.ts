// What a tab shows when its player changes, whether in this tab or in another.
import {
  api,
  confirmPlayer,
  lastChange,
  loadPlayer,
  player,
  playerTurn,
  refreshPlayer,
  switchPlayer,
} from "../../api/player.ts";
import type { Change } from "../../api/api.ts";
import { SESSION_KEY } from "../../api/keyring.ts";
import { loadAuth } from "../../api/load.ts";
import { codeOf } from "../../api/transport.ts";
import { showToast } from "../../ui/toast.ts";
import { forgetTold } from "../../ui/told.ts";
import { lastRun } from "../../game/net/last_run.ts";
import { seat } from "../../game/net/seat.ts";
import { currentGame } from "../../game/start.ts";
import { notice, showMenu } from "../../ui/navigation.tsx";
import type { Settle } from "../../ui/request.tsx";
import { type MessageKey, t } from "../../text/messages.ts";

const CHANGES: Record<Change, MessageKey> = {
  switched: "account.switched",
  guestUnknown: "account.guestUnknown",
  guestFound: "account.guestFound",
  deleted: "account.deleted",
};

/** Follows a login or logout in this tab: loads the new player, and gives the news on the menu. */
export async function arrive(settle: Settle, news: MessageKey): Promise<void> {
  switchPlayer();
  if (news !== "account.signedUp") lastRun.value = undefined;
  // An account's first call also merges the guest into it, so it is repeated if its reply is lost.
  await settle(loadPlayer).catch(codeOf);
  tell(player.value.state === "failed" ? undefined : news);
}

/**
 * Keeps this tab on the same player as the browser's other tabs. A change of player is announced
 * unless the open screen `isImpersonal`.
 */
export function followPlayer(isImpersonal: () => boolean): void {
  lastChange.subscribe((change) => {
    if (!change) return;
    lastRun.value = undefined;
    if (change.why === "deleted") forgetTold();
    if (!isImpersonal()) tell(CHANGES[change.why]);
  });
  const catchUp = (): void => {
    api.catchUp();
    // Another tab may have logged in again to the account whose session had ended.
    if (player.value.state === "failed") refreshPlayer();
  };
  addEventListener("storage", ({ key }) => key === SESSION_KEY ? catchUp() : api.catchUp());
  // A page that the browser had frozen has missed its storage events.
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
}

/** Gives the news on the menu. A seat belongs to one player, so a game that has one is ended. */
function tell(news?: MessageKey): void {
  if (currentGame.peek() && !seat.peek()?.url) {
    if (news) showToast(t(news));
    return;
  }
  if (location.pathname !== "/") showMenu();
  notice.value = news;
}

export async function logOut(settle: Settle): Promise<void> {
  const turn = playerTurn.value, auth = await loadAuth();
  confirmPlayer(turn);
  await auth.logOut();
  await arrive(settle, "account.loggedOut");
}
