import type { JSX } from "preact";
import { SessionChoice } from "../account/logged_out.tsx";
import { refreshPlayer, sessionEnded } from "../../api/player.ts";
import type { PlayMode } from "../../game/mode.ts";
import { Banned } from "../sanctions/notices.tsx";
import { useLifetime } from "../../ui/hooks.ts";
import { MenuButton, play } from "../../ui/navigation.tsx";
import { Waiting } from "../../ui/waiting.tsx";
import { explain, t } from "../../text/messages.ts";
import type { Ending } from "../../game/net/connection.ts";
import type { Stay } from "../../game/net/stay.ts";

/** Blocks the game whenever snapshots are not coming, and says why. */
export function Interruption({ stay, mode }: { stay: Stay; mode: PlayMode }): JSX.Element | null {
  const status = stay.connection.status.value, news = stay.news.value;
  if (status.state === "open") return null;
  return (
    <div class={`interruption ${status.state}`}>
      <div class="card">
        {news && status.state === "moving" && <p class="news" role="status">{news}</p>}
        {status.state === "ended"
          ? <Failure ending={status} mode={mode} />
          : <Waiting>{t(`link.${status.state}`)}</Waiting>}
        <MenuButton />
      </div>
    </div>
  );
}

function Failure(
  { ending: { source, reason, retryAfterS }, mode }: { ending: Ending; mode: PlayMode },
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
        : (
          <button type="button" class="button primary" onClick={() => play(mode)}>
            {t("action.retry")}
          </button>
        )}
    </>
  );
}
