import { useEffect, useRef } from "preact/hooks";
import type { Mirror } from "../../../protocol/mirror.ts";
import { showToast } from "../../ui/toast.ts";
import { party } from "../../game/net/seat.ts";
import type { Session } from "../../game/session/session.ts";
import { t } from "../../text/messages.ts";

/** Longer than a snake waits to respawn, so that only a lasting change is told. */
const SETTLE_MS = 4000;

/** Tells a player in a party when their friends are not there, and when one is. */
export function FriendAlerts({ session }: { session: Session }): null {
  // The list of friends comes with the standings, so reading those renders this again.
  session.standings.value;
  const playing = !!party.value && session.life.value.state === "alive" &&
    session.pausedUntilMs.value === undefined;
  const line = playing ? describe(session.mirror) : undefined;
  const told = useRef<string>(undefined);
  useEffect(() => {
    if (!line || line === told.current) return;
    // A friend who has come corrects the toast at once, since it may still be showing.
    const delayMs = told.current === t("friends.absent") ? 0 : SETTLE_MS;
    const timer = setTimeout(() => showToast(told.current = line), delayMs);
    return () => clearTimeout(timer);
  }, [line]);
  return null;
}

function describe({ friends: [friend] }: Mirror): string {
  return friend ? t("friends.here", { name: friend.profile.nickname }) : t("friends.absent");
}
