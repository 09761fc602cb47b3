import type { ComponentChildren, JSX } from "preact";
import { tellEnd } from "../hud/end.ts";
import { Sheet } from "../hud/sheet.tsx";
import type { PlayMode } from "../play/mode.ts";
import type { Progress, Session } from "../play/session.ts";
import { play } from "../screens/navigation.tsx";
import { t } from "../text/messages.ts";

interface MissedProps {
  mode: PlayMode;
  session: Session;
  /** The run as it was last seen. */
  progress?: Progress;
  /** Why the seat is gone, if it is. */
  reason?: string;
}

/** Lies over the menu, and says how a run or a round ended while the link was down. */
export function Missed(props: MissedProps): JSX.Element {
  const { mode, session, progress } = props, life = session.life.value;
  return (
    <Sheet title={t("away.title")}>
      <p role="alert">{describe(props)}</p>
      {progress && (
        <strong>
          {"run" in life
            ? t("away.score", { score: life.run.score })
            : t("away.lastScore", { score: progress.score })}
        </strong>
      )}
      <button type="button" class="button primary" onClick={() => play(mode)}>
        {t("action.again")}
      </button>
    </Sheet>
  );
}

function describe({ mode, session, progress, reason }: MissedProps): ComponentChildren {
  if (reason === "unreachable") return t("away.unreachable");
  if (reason) return t(progress ? "link.seat_expired" : "away.seat");
  const { placing, life: { value: life } } = session, end = "run" in life && life.run.end;
  if (placing) return t("away.placed", { place: placing.place, entrants: placing.entrants });
  if (progress?.endsAtTick) return t("away.round");
  return end ? tellEnd(end, mode) : t("death.unseen");
}
