// What a tab shows when its player becomes another, by its own doing or not.
import {
  api,
  lastChange,
  loadPlayer,
  player,
  refreshPlayer,
  switchPlayer,
} from "../../api/player.ts";
import type { Change } from "../../api/api.ts";
import { SESSION_KEY } from "../../api/keyring.ts";
import { codeOf } from "../../api/transport.ts";
import { showToast } from "../../ui/toast.ts";
import { lastRun, seat } from "../../game/net/tab.ts";
import { notice, type Screen, screen, show } from "../../ui/navigation.tsx";
import type { Settle } from "../../ui/request.tsx";
import { type MessageKey, t } from "../../text/messages.ts";

const IMPERSONAL: Screen["name"][] = ["settings", "signUp", "logIn", "forgot", "link"];

const CHANGES: Record<Change, MessageKey> = {
  switched: "account.switched",
  guestUnknown: "account.guestUnknown",
  guestFound: "account.guestFound",
  deleted: "account.deleted",
};

/** Whether the screen shows something of one player's, or calls the API as them. */
export function isPersonal({ name }: Screen): boolean {
  return !IMPERSONAL.includes(name);
}

/** Goes to the menu as whoever this tab has made the browser, with the news unless that failed. */
export async function arrive(settle: Settle, news: MessageKey): Promise<void> {
  switchPlayer();
  if (news !== "account.signedUp") lastRun.value = undefined;
  // An account's first call hands it the guest, so this reply too must not stay lost.
  await settle(loadPlayer).catch(codeOf);
  tell(player.value.state === "failed" ? undefined : news);
}

/** Keeps this tab on the player that the browser is, and says so when that changes. */
export function followPlayer(): void {
  lastChange.subscribe((change) => {
    if (!change) return;
    lastRun.value = undefined;
    if (isPersonal(screen.peek())) tell(CHANGES[change.why]);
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

/** Gives the news on the menu. A seat is one player's, so only a game that has none yet goes on. */
function tell(news?: MessageKey): void {
  const { name } = screen.peek();
  if (name === "menu") notice.value = news;
  else if (name !== "game" || seat.peek()?.url) show("menu", news);
  else if (news) showToast(t(news));
}
