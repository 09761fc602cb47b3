// The HUD's small readouts.
import type { ComponentChildren, JSX } from "preact";
import { t, text } from "../../text/messages.ts";
import { toast } from "../../ui/toast.ts";
import type { Session } from "../session/session.ts";
import "./hud.css";

export function Score({ session }: { session: Session }): JSX.Element {
  const score = text.number(session.score.value);
  return <output class="score inked" aria-label={t("score")} aria-live="off">{score}</output>;
}

/** One under another: `children`, a warning while the arena keeps no runs, and the toast. */
export function Notices(
  { session, children }: { session: Session; children: ComponentChildren },
): JSX.Element {
  return (
    <div class={"run" in session.life.value ? "notices raised" : "notices"}>
      {children}
      {!session.recording.value && !session.room.value && (
        <p class="urgent" role="status">{t("link.unrecorded")}</p>
      )}
      {toast.value && <p role="status">{toast.value}</p>}
    </div>
  );
}
