import { useEffect, useRef } from "preact/hooks";
import type { Mirror } from "../../../protocol/mirror.ts";
import { showToast } from "../../ui/toast.ts";
import { party } from "../../game/net/tab.ts";
import type { Session } from "../../game/session/session.ts";
import { t } from "../../text/messages.ts";

/** Longer than a snake is dead in Merge, so that only a lasting change is told. */
const SETTLE_MS = 4000;

/** Tells a player in a party when their friends are not there, and when one is. */
export function Company({ session }: { session: Session }): null {
  // Friends come with each board.
  session.standings.value;
  const playing = !!party.value && session.life.value.state === "alive";
  const line = playing ? describe(session.mirror) : undefined;
  const told = useRef<string>(undefined);
  useEffect(() => {
    if (!line || line === told.current) return;
    const timer = setTimeout(() => showToast(told.current = line), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [line]);
  return null;
}

function describe({ friends: [friend] }: Mirror): string {
  return friend ? t("friends.here", { name: friend.profile.nickname }) : t("friends.absent");
}
