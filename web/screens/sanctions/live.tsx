// The arena says only that a name has changed. The API says why.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { me, refreshPlayer } from "../../api/player.ts";
import type { Session } from "../../game/session/session.ts";
import { RejectionNotice } from "./notices.tsx";

/** Long enough to read in glances, while steering. */
const NOTICE_MS = 12_000;

/** Tells the player that a moderator has removed their name during this game. */
export function LiveRejection({ session }: { session: Session }): JSX.Element | null {
  const shownName = session.ownName.value, { rejection, ban } = me.value ?? {};
  const rejected = rejection?.nickname, [told, setTold] = useState(rejected);
  useEffect(() => {
    if (shownName && shownName !== me.value?.nickname) refreshPlayer();
  }, [shownName]);
  useEffect(() => {
    const timer = setTimeout(() => setTold(rejected), rejected ? NOTICE_MS : 0);
    return () => clearTimeout(timer);
  }, [rejected]);
  if (!rejection || ban || rejected === told) return null;
  return <RejectionNotice rejection={rejection} place="game" />;
}
