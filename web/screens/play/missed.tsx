import type { ComponentChildren, JSX } from "preact";
import { tellEnd } from "../../game/hud/end.ts";
import type { PlayMode } from "../../game/mode.ts";
import type { Session } from "../../game/session/session.ts";
import { play } from "../../ui/navigation.tsx";
import { t } from "../../text/messages.ts";
import { LastRunLine } from "./last_run_line.tsx";
import type { Miss } from "../../game/net/stay.ts";
import { lastRun } from "../../game/net/tab.ts";

interface MissedProps {
  mode: PlayMode;
  session: Session;
  miss: Miss;
}

/** Goes in a sheet over the menu, and says how a stay ended that the player did not end. */
export function Missed(props: MissedProps): JSX.Element {
  return (
    <>
      <p role="alert">{describe(props)}</p>
      <LastRunLine />
      <button type="button" class="button primary" onClick={() => play(props.mode)}>
        {t("action.again")}
      </button>
    </>
  );
}

function describe({ mode, session, miss }: MissedProps): ComponentChildren {
  if (miss === "closed") return t("away.closed");
  if (miss === "unreachable") return t("away.unreachable");
  if (miss === "expired") return t(lastRun.value ? "link.seat_expired" : "away.seat");
  const { placing, life: { value: life } } = session, end = "run" in life && life.run.end;
  if (placing) return t("away.placed", { place: placing.place, entrants: placing.entrants });
  if (session.endsAtTick) return t("away.round");
  return end ? tellEnd(end, mode) : t("death.unseen");
}
