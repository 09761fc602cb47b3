import type { JSX } from "preact";
import type { Mode } from "../../../protocol/modes/list.ts";
import { refreshPlayer, sessionEnded } from "../../api/player.ts";
import type { GameClient } from "../../game/net/client.ts";
import type { Failure } from "../../game/net/connection.ts";
import { type GameChoice, play } from "../../game/start.ts";
import { explain, t } from "../../text/messages.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { MenuButton } from "../../ui/navigation.tsx";
import { Waiting } from "../../ui/waiting.tsx";
import { SessionChoice } from "../account/logged_out.tsx";
import { Banned } from "../sanctions/notices.tsx";

/** A private room's refusals that no second try will mend, and those that leave watching it. */
const NO_WAY_BACK = ["room_unknown", "room_closed", "room_removed"];
const ROOM_FOR_WATCHING = ["room_full", "room_locked"];

/** Blocks the game whenever the link is not open, and says why. */
export function Interruption(
  { client, mode }: { client: GameClient; mode: Mode },
): JSX.Element | null {
  const status = client.connection.status.value;
  if (status.state === "open") return null;
  // A private room moves to no other arena, and opens again only if its own comes back.
  const stranded = status.state === "moving" && client.room;
  const notice = stranded ? t(`link.${status.cause}`) : client.moveNotice.value;
  return (
    <div class={`interruption ${status.state}`}>
      <div class="card">
        {notice && status.state === "moving" && <p class="news" role="status">{notice}</p>}
        {status.state === "failed"
          ? <Explanation failure={status} mode={mode} room={client.room} />
          : <Waiting>{t(stranded ? "link.joining" : `link.${status.state}`)}</Waiting>}
        {status.state === "restarting" && (
          <p role="alert">
            {t(client.session.runSoFar.value ? "link.restarting.snake" : "link.restarting.seat")}
          </p>
        )}
        <MenuButton />
      </div>
    </div>
  );
}

function Explanation(
  { failure: { source, reason, retryAfterS }, mode, room }: GameChoice & { failure: Failure },
): JSX.Element {
  // A password reset frees the seat as another tab would, and only the API can tell which it was.
  useLifetime(() => reason === "replaced" && refreshPlayer());
  if (sessionEnded.value) [source, reason] = ["api", "session_ended"];
  if (reason === "banned" || reason === "player_banned") return <Banned />;
  return (
    <>
      <p role="alert">{explain(source, reason, retryAfterS)}</p>
      {reason === "session_ended"
        ? <SessionChoice />
        : NO_WAY_BACK.includes(reason)
        ? <a class="button strong" href="/rooms">{t("room.otherCode")}</a>
        : (
          <button type="button" class="button primary" onClick={() => play(mode, { room })}>
            {t("action.retry")}
          </button>
        )}
      {ROOM_FOR_WATCHING.includes(reason) && (
        <a class="button" href={`/room/${room}/screen`}>{t("room.watch")}</a>
      )}
    </>
  );
}
