import type { JSX } from "preact";
import type { Results } from "../../../protocol/modes/merge/mirror.ts";
import { me } from "../../api/player.ts";
import { Name } from "../../looks/name.tsx";
import { Figure, SmallPrint, useBestBefore } from "../../game/hud/summary.tsx";
import type { FinishedRun } from "../../game/session/session.ts";
import { Pay } from "../../screens/quests/pay.tsx";
import { Flag, type Named } from "../../screens/report/flag.tsx";
import { Exits } from "../../ui/navigation.tsx";
import { t, text } from "../../text/messages.ts";
import type { MergeSession } from "./session.ts";

export function ResultsCard(
  { session, results }: { session: MergeSession; results: Results },
): JSX.Element {
  const life = session.life.value;
  return (
    <div class="results">
      <section class="card" aria-labelledby="results-title">
        <h2 id="results-title">{t(results.place === 1 ? "results.won" : "results.over")}</h2>
        {"run" in life && results.place > 0 && <Summary run={life.run} results={results} />}
        <Ranking session={session} results={results} />
        <Countdown session={session} />
        <Exits />
      </section>
    </div>
  );
}

/** The arena sends the leaders. A player who is not among them gets a row below theirs. */
function Ranking({ session, results }: { session: MergeSession; results: Results }): JSX.Element {
  const { place, rows } = results, { ownId } = session.mirror;
  const below = place > 0 && !rows.some(({ profile }) => profile.id === ownId);
  const own = me.value ?? { nickname: t("name.you"), skin: 0 };
  return (
    <ol class="ranking" aria-label={t("results.rows")}>
      {rows.map((row) => <Row key={row.profile.id} {...row} mine={row.profile.id === ownId} />)}
      {below && <Row place={place} profile={own} total={session.score.value} mine />}
    </ol>
  );
}

function Row(
  { place, profile, total, mine }: { place: number; profile: Named; total: number; mine: boolean },
): JSX.Element {
  return (
    <li class={mine ? "mine" : undefined}>
      <span class="place" data-place={place}>{text.number(place)}</span>
      <Name profile={profile} />
      <b>{text.number(total)}</b>
      <Flag profile={profile} mine={mine} />
    </li>
  );
}

function Summary({ run, results }: { run: FinishedRun; results: Results }): JSX.Element {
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
      <Pay run={{ ...run, mode: "merge", place, entrants }} />
    </>
  );
}

function Countdown({ session }: { session: MergeSession }): JSX.Element {
  return (
    <p class="countdown" role="timer">
      {t("results.next", { seconds: session.secondsLeft.value })}
    </p>
  );
}
