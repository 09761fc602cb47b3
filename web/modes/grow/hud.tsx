import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { HEAT_MAX, unpackGauges } from "../../../protocol/modes/grow/gauges.ts";
import { Icon } from "../../ui/icon.tsx";
import { Score } from "../../game/hud/status.tsx";
import type { HudProps } from "../../game/mode.ts";
import { ReplayBar } from "../../game/replay/bar.tsx";
import type { Session } from "../../game/session/session.ts";
import { t } from "../../text/messages.ts";
import { Bubble } from "./bubble.tsx";
import { DeathCard } from "./death.tsx";
import { LOW_HEAT, noticeFor } from "./notice.ts";
import "./hud.css";

export function Hud({ session, parts }: HudProps): JSX.Element {
  const life = session.life.value;
  return (
    <>
      {"run" in life && <DeathCard session={session} parts={parts} run={life.run} />}
      {life.state === "alive" && (
        <>
          <Warning session={session} />
          <div class="vitals">
            <Score session={session} />
            <Gauges session={session} />
          </div>
        </>
      )}
      <ReplayBar again />
    </>
  );
}

export function ViewerHud({ session }: { session: Session }): JSX.Element {
  return (
    <div class="vitals">
      <Score session={session} />
    </div>
  );
}

function Gauges({ session }: { session: Session }): JSX.Element {
  const gauges = unpackGauges(session.gauges.value), { heat, boostReady } = gauges;
  const cold = heat <= LOW_HEAT;
  return (
    <>
      <div
        class={cold ? "heat cold" : "heat"}
        role="meter"
        aria-label={t("grow.heat")}
        aria-valuemax={HEAT_MAX}
        aria-valuenow={heat}
      >
        <i style={{ transform: `scaleX(${heat / HEAT_MAX})` }} />
        <Icon name={cold ? "snow" : "flame"} />
        <span>{t("grow.heat")}</span>
      </div>
      <div class="boost" aria-disabled={!boostReady}>
        <Icon name="bolt" />
        {t("grow.boost")}
      </div>
      <Bubble {...gauges} />
    </>
  );
}

function Warning({ session }: { session: Session }): JSX.Element | null {
  // Standings come every second, which is often enough to notice the tide.
  const notice = useComputed(() => {
    session.gauges.value, session.standings.value;
    return noticeFor(session.mirror);
  }).value;
  if (!notice) return null;
  return (
    <div key={notice} class={`warning ${notice}`}>
      <p role="status">
        <strong>{t(`grow.${notice}`)}</strong>
        {t(`grow.${notice}.advice`)}
      </p>
    </div>
  );
}
