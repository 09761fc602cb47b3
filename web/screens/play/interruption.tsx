import type { JSX } from "preact";
import type { Mode } from "../../../protocol/modes/list.ts";
import { refreshPlayer, sessionEnded } from "../../api/player.ts";
import type { GameClient } from "../../game/net/client.ts";
import type { Failure } from "../../game/net/connection.ts";
import { play } from "../../game/start.ts";
import { explain, t } from "../../text/messages.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { MenuButton } from "../../ui/navigation.tsx";
import { Waiting } from "../../ui/waiting.tsx";
import { SessionChoice } from "../account/logged_out.tsx";
import { Banned } from "../sanctions/notices.tsx";

/** Blocks the game whenever the link is not open, and says why. */
export function Interruption(
  { client, mode }: { client: GameClient; mode: Mode },
): JSX.Element | null {
  const status = client.connection.status.value, notice = client.moveNotice.value;
  if (status.state === "open") return null;
  return (
    <div class={`interruption ${status.state}`}>
      <div class="card">
        {notice && status.state === "moving" && <p class="news" role="status">{notice}</p>}
        {status.state === "failed"
          ? <Explanation failure={status} retry={() => play(mode, client.room)} />
          : <Waiting>{t(`link.${status.state}`)}</Waiting>}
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
  { failure: { source, reason, retryAfterS }, retry }: { failure: Failure; retry(): void },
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
          <button type="button" class="button primary" onClick={retry}>
            {t("action.retry")}
          </button>
        )}
    </>
  );
}
