import type { JSX } from "preact";
import type { Session } from "../session/session.ts";
import { duration, t } from "../../text/messages.ts";
import { toast } from "../../ui/toast.ts";

/** News of the arena itself. It takes no touch. */
export function Bulletins({ session }: { session: Session }): JSX.Element {
  const seconds = session.secondsToClose.value;
  return (
    <div class={"run" in session.life.value ? "bulletins raised" : "bulletins"}>
      {seconds !== undefined && (
        <p class="urgent" role="timer">{t("link.closing", { time: duration(seconds * 1000) })}</p>
      )}
      {!session.recording.value && <p class="urgent" role="status">{t("link.unrecorded")}</p>}
      {toast.value && <p role="status">{toast.value}</p>}
    </div>
  );
}
