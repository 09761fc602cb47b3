import type { JSX } from "preact";
import type { Session } from "../session/session.ts";
import { t } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";

const FAIR_MS = 150, POOR_MS = 300;

export function Ping({ session }: { session: Session }): JSX.Element | null {
  const ms = session.pingMs.value;
  if (ms === undefined) return null;
  return (
    <p class="ping" role="img" aria-label={t("link.ping.label", { ms })}>
      <span class={ms >= POOR_MS ? "poor" : ms >= FAIR_MS ? "fair" : undefined}>
        <Icon name="signal" />
        {t("link.ping", { ms })}
      </span>
    </p>
  );
}
