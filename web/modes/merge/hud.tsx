import type { JSX } from "preact";
import { Icon } from "../../ui/icon.tsx";
import { Name } from "../../looks/name.tsx";
import { Score } from "../../game/hud/status.tsx";
import type { HudProps } from "../../game/mode.ts";
import { ReplayBar } from "../../game/replay/bar.tsx";
import type { End } from "../../game/session/actor.ts";
import { duration, t, text } from "../../text/messages.ts";
import { Feast } from "./feast.tsx";
import { NextRound, Ranking } from "./ranking.tsx";
import { ResultsCard } from "./results.tsx";
import type { MergeSession } from "./session.ts";
import "./hud.css";

const URGENT_SECONDS = 15;

export function Hud({ session, parts }: HudProps<MergeSession>): JSX.Element | null {
  const round = session.round.value, life = session.life.value;
  if (!round) return null;
  if (round.phase === "results") {
    return <ResultsCard session={session} parts={parts} results={round} />;
  }
  return (
    <>
      <ReplayBar />
      <Vitals session={session} multiplier={round.multiplier} />
      {life.state === "fallen" && <Eaten session={session} end={life.end} />}
    </>
  );
}

export function ViewerHud({ session }: { session: MergeSession }): JSX.Element | null {
  const round = session.round.value;
  if (!round) return null;
  if (round.phase === "playing") return <Vitals session={session} multiplier={round.multiplier} />;
  return (
    <div class="results">
      <section class="card" aria-labelledby="results-title">
        <h2 id="results-title">{t("results.over")}</h2>
        <Ranking rows={round.rows} />
        <NextRound session={session} />
      </section>
    </div>
  );
}

function Vitals(
  { session, multiplier }: { session: MergeSession; multiplier: number },
): JSX.Element {
  return (
    <div class="vitals">
      <Score session={session} />
      <div class="clock">
        <Timer session={session} />
        <Feast multiplier={multiplier} quiet={session.watching.value} />
      </div>
    </div>
  );
}

function Timer({ session }: { session: MergeSession }): JSX.Element {
  const seconds = session.secondsLeft.value;
  return (
    <div
      class={seconds <= URGENT_SECONDS ? "timer urgent" : "timer"}
      role="timer"
      aria-label={t("merge.timer")}
    >
      <Icon name="clock" />
      {duration(seconds * 1000)}
    </div>
  );
}

function Eaten({ session, end }: { session: MergeSession; end: End }): JSX.Element {
  return (
    <p class="eaten" role="status">
      {end.other && (
        <strong>{text.parts("merge.eaten", { other: <Name profile={end.other} /> })}</strong>
      )}
      {end.gain > 0 && <span>{t("merge.halved")}</span>}
      {t("merge.back", { seconds: session.secondsToRespawn.value })}
    </p>
  );
}
