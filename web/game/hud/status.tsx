// The HUD's small readouts.
import type { JSX } from "preact";
import { t, text } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import { toast } from "../../ui/toast.ts";
import type { Session } from "../session/session.ts";
import "./hud.css";

const FAIR_PING_MS = 150, POOR_PING_MS = 300;

export function Score({ session }: { session: Session }): JSX.Element {
  const score = text.number(session.score.value);
  return <output class="score inked" aria-label={t("score")} aria-live="off">{score}</output>;
}

export function Ping({ session }: { session: Session }): JSX.Element | null {
  const ms = session.pingMs.value;
  if (ms === undefined) return null;
  return (
    <p class="ping" role="img" aria-label={t("link.ping.label", { ms })}>
      <span class={ms >= POOR_PING_MS ? "poor" : ms >= FAIR_PING_MS ? "fair" : undefined}>
        <Icon name="signal" />
        {t("link.ping", { ms })}
      </span>
    </p>
  );
}

/** The toast, and a warning while the arena keeps no runs. */
export function Notices({ session }: { session: Session }): JSX.Element {
  return (
    <div class={"run" in session.life.value ? "notices raised" : "notices"}>
      {!session.recording.value && <p class="urgent" role="status">{t("link.unrecorded")}</p>}
      {toast.value && <p role="status">{toast.value}</p>}
    </div>
  );
}
