import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { HEAT_MAX, unpackGauges } from "../../../protocol/modes/grow/gauges.ts";
import { Icon } from "../../ui/icon.tsx";
import { Score } from "../../game/hud/score.tsx";
import type { Session } from "../../game/session/session.ts";
import { Extra, Fetched } from "../../app/fetched.tsx";
import { t } from "../../text/messages.ts";
import { COLD_HEAT, noticeFor } from "./notice.ts";

export function Hud({ session }: { session: Session }): JSX.Element {
  return (
    <>
      <Extra>{({ QuestLines }) => <QuestLines session={session} mode="grow" />}</Extra>
      <Life session={session} />
      <Extra>{({ ReplayBar }) => <ReplayBar again />}</Extra>
    </>
  );
}

function Life({ session }: { session: Session }): JSX.Element | null {
  const life = session.life.value;
  if ("run" in life) {
    return <Fetched>{({ Death }) => <Death session={session} run={life.run} />}</Fetched>;
  }
  if (life.state !== "alive") return null;
  return (
    <>
      <Warning session={session} />
      <div class="vitals">
        <Score session={session} />
        <Gauges session={session} />
      </div>
    </>
  );
}

function Gauges({ session }: { session: Session }): JSX.Element {
  const { heat, boostReady } = unpackGauges(session.gauges.value), cold = heat < COLD_HEAT;
  return (
    <>
      <div
        class={cold ? "heat cold" : "heat"}
        role="meter"
        aria-label={t("grow.heat")}
        aria-valuemax={HEAT_MAX}
        aria-valuenow={heat}
      >
        <i style={{ transform: `scaleX(${(heat + 1) / (HEAT_MAX + 1)})` }} />
        <Icon name={cold ? "snow" : "flame"} />
        <span>{t("grow.heat")}</span>
      </div>
      <div class="boost" aria-disabled={!boostReady}>
        <Icon name="bolt" />
        {t("grow.boost")}
      </div>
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
