// What a tab remembers through a reload. Each tab has its own, and it ends with the tab.
import { type Signal, signal } from "@preact/signals";
import type { Mode } from "../../../protocol/modes/list.ts";
import type { Party } from "../../screens/friends/party.ts";
import type { Progress } from "../session/session.ts";
import type { Place } from "../../ui/navigation.tsx";
import { tabStore } from "../../storage.ts";
import type { LastRun } from "./last_run.ts";

function kept<Value>(key: string): Signal<Value | undefined> {
  const value = signal<Value | undefined>(JSON.parse(tabStore.getItem(key)!) ?? undefined);
  value.subscribe((now) => {
    if (now === undefined) tabStore.removeItem(key);
    else tabStore.setItem(key, JSON.stringify(now));
  });
  return value;
}

export const party = kept<Party>("coil.party");

/** The game that is on the screen. `url` resumes its seat, which the arena has in `party`. */
export const seat = kept<
  { mode: Mode; url?: string; arena?: string; party?: string; progress?: Progress }
>("coil.seat");

/** The run with which the last seat ended. */
export const lastRun = kept<LastRun>("coil.lastRun");

/** Set while a friend's invitation to `party` has had no answer. */
export const invited = kept<true>("coil.invited");

/** The protocol version that this tab last reloaded to be rid of. */
export const reloadedFrom = kept<number>("coil.reloadedFrom");

/** The build that this tab last reloaded to be rid of, and the screen to go back to. */
export const reloadedPast = kept<{ build: string; at?: Place }>("coil.reloadedPast");
