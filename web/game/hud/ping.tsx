import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import type { Session } from "../session/session.ts";
import { BAD_PING_MS, LinkHealth } from "./link_health.ts";

/** The round trip, while it is bad. It is measured by steering, so the dead are not shown it. */
export function Ping({ session }: { session: Session }): JSX.Element | null {
  const [ms, setMs] = useState<number>();
  useLayoutEffect(() => {
    const health = new LinkHealth();
    return session.pingMs.subscribe((ms) => setMs(ms && health.isBadAfter(ms) ? ms : undefined));
  }, []);
  if (ms === undefined || session.life.value.state !== "alive") return null;
  return (
    <p
      class={ms < BAD_PING_MS ? "ping mending" : "ping"}
      role="img"
      aria-label={t("link.ping.label", { ms })}
    >
      <Icon name="signal" />
      {t("link.ping", { ms })}
    </p>
  );
}
