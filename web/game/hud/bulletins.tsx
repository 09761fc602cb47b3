import type { JSX } from "preact";
import type { Session } from "../session/session.ts";
import { t } from "../../text/messages.ts";
import { toast } from "../../ui/toast.ts";

/** News of the arena itself. It takes no touch. */
export function Bulletins({ session }: { session: Session }): JSX.Element {
  return (
    <div class={"run" in session.life.value ? "bulletins raised" : "bulletins"}>
      {!session.recording.value && <p class="urgent" role="status">{t("link.unrecorded")}</p>}
      {toast.value && <p role="status">{toast.value}</p>}
    </div>
  );
}
