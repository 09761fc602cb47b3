import type { JSX } from "preact";
import type { Results } from "../../../protocol/modes/merge/mirror.ts";
import { me } from "../../api/player.ts";
import { Figure, SmallPrint, useBestBefore } from "../../game/hud/summary.tsx";
import type { HudProps } from "../../game/mode.ts";
import type { FinishedRun } from "../../game/session/session.ts";
import { currentGame } from "../../game/start.ts";
import { Exits } from "../../ui/navigation.tsx";
import { t, text } from "../../text/messages.ts";
import { NextRound, Ranking } from "./ranking.tsx";
import type { MergeSession } from "./session.ts";
import "./results.css";

interface ResultsProps extends HudProps<MergeSession> {
  results: Results;
}

export function ResultsCard(props: ResultsProps): JSX.Element {
  const { session, results, parts: { Actions, Wins } } = props, life = session.life.value;
  const run = "run" in life && results.place > 0 && life.run;
  return (
    <div class="results">
      <section class="card" aria-labelledby="results-title">
        <h2 id="results-title">{t(results.place === 1 ? "results.won" : "results.over")}</h2>
        {run && <Summary {...props} run={run} />}
        <OwnRanking {...props} />
        {Wins && <Wins session={session} />}
        <NextRound session={session} />
        <Exits ranked={!currentGame.value?.room}>
          {run && <Actions session={session} run={run} />}
        </Exits>
      </section>
    </div>
  );
}

/** The arena sends the leaders. A player who is not among them gets a row below theirs. */
function OwnRanking({ session, parts: { Flag }, results }: ResultsProps): JSX.Element {
  const { playerId } = session, own = me.value ?? { nickname: t("name.you"), skin: 0 };
  const leaders = results.rows.map((row) => ({ ...row, mine: row.profile.id === playerId }));
  const ownRow = { place: results.place, profile: own, total: session.score.value, mine: true };
  const below = results.place > 0 && !leaders.some(({ mine }) => mine);
  return <Ranking rows={below ? [...leaders, ownRow] : leaders} Flag={Flag} />;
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
