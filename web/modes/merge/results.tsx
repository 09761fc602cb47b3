import type { JSX } from "preact";
import type { Results } from "../../../protocol/modes/merge/mirror.ts";
import { me } from "../../api/player.ts";
import { Name } from "../../looks/name.tsx";
import { Figure, SmallPrint, useBestBefore } from "../../game/hud/summary.tsx";
import type { HudProps } from "../../game/mode.ts";
import type { FinishedRun } from "../../game/session/session.ts";
import { currentGame } from "../../game/start.ts";
import { Exits } from "../../ui/navigation.tsx";
import { t, text } from "../../text/messages.ts";
import type { MergeSession } from "./session.ts";
import "./results.css";

interface ResultsProps extends HudProps<MergeSession> {
  results: Results;
}

export function ResultsCard(props: ResultsProps): JSX.Element {
  const { session, results, parts: { Actions } } = props, life = session.life.value;
  const run = "run" in life && results.place > 0 && life.run;
  return (
    <div class="results">
      <section class="card" aria-labelledby="results-title">
        <h2 id="results-title">{t(results.place === 1 ? "results.won" : "results.over")}</h2>
        {run && <Summary {...props} run={run} />}
        <Ranking {...props} />
        <NextRound session={session} />
        <Exits ranked={!currentGame.value?.room}>
          {run && Actions && <Actions session={session} run={run} />}
        </Exits>
      </section>
    </div>
  );
}

/** The arena sends the leaders. A player who is not among them gets a row below theirs. */
function Ranking({ session, parts: { Flag }, results }: ResultsProps): JSX.Element {
  const { ownId } = session.mirror, own = me.value ?? { nickname: t("name.you"), skin: 0 };
  const leaders = results.rows.map((row) => ({ ...row, mine: row.profile.id === ownId }));
  const ownRow = { place: results.place, profile: own, total: session.score.value, mine: true };
  const below = results.place > 0 && !leaders.some(({ mine }) => mine);
  return (
    <ol class="ranking" aria-label={t("results.rows")}>
      {(below ? [...leaders, ownRow] : leaders).map(({ place, profile, total, mine }, index) => (
        <li key={index} class={mine ? "mine" : undefined}>
          <span class="place" data-place={place}>{text.number(place)}</span>
          <Name profile={profile} />
          <b>{text.number(total)}</b>
          <Flag profile={profile} mine={mine} />
        </li>
      ))}
    </ol>
  );
}

function Summary(
  { session, parts: { Outcome }, results, run }: ResultsProps & { run: FinishedRun },
): JSX.Element {
  const { place, entrants } = results;
  return (
    <>
      <dl class="figures">
        <Figure label={t("results.peak")} value={text.number(run.score)} />
        <Figure
          label={t("results.entrants", { entrants })}
          value={t("results.place", { place })}
          main
        />
        <Figure label={t("death.kills")} value={text.number(run.kills)} />
      </dl>
      <SmallPrint run={run} bestBefore={useBestBefore("merge", run)} />
      <Outcome run={{ ...run, mode: "merge", beganMs: session.runBeganMs }} />
    </>
  );
}

function NextRound({ session }: { session: MergeSession }): JSX.Element {
  return (
    <p class="countdown" role="timer">
      {t("results.next", { seconds: session.secondsLeft.value })}
    </p>
  );
}
