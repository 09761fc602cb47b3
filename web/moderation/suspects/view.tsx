import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Suspect } from "../../../protocol/http/suspects.ts";
import type { Decisions } from "../decisions.ts";
import { Badge } from "../parts/badge.tsx";
import { useNarrow } from "../parts/hooks.ts";
import { useKeys } from "../parts/keys.ts";
import { Name } from "../parts/name.tsx";
import { Failed, Loading } from "../parts/states.tsx";
import { type Question, QuestionDialog } from "../queue/question.tsx";
import { describeRun } from "../queue/run.ts";
import { call } from "../session.ts";
import { explain, t } from "../text/messages.ts";
import { Case, runOf } from "./case.tsx";
import { SuspectList } from "./list.ts";

/** Often enough that a run which another moderator has decided leaves within five seconds. */
const REFRESH_MS = 3000;

interface Props {
  decisions: Decisions;
  struck: boolean;
}

/** Top runs that may have been fed, each with its recording beside the decision. */
export function SuspectsView({ decisions, struck }: Props): JSX.Element {
  return (
    <>
      <nav class="suspect-views" aria-label={t("suspects.title")}>
        <a href="#suspects" aria-current={!struck && "page"}>{t("suspects.standing")}</a>
        <a href="#suspects/struck" aria-current={struck && "page"}>{t("suspects.struck")}</a>
      </nav>
      <Suspects key={`${struck}`} decisions={decisions} struck={struck} />
    </>
  );
}

function Suspects({ decisions, struck }: Props): JSX.Element {
  const list = useList(decisions, struck), narrow = useNarrow();
  const [question, ask] = useState<Question | undefined>(undefined);
  const page = list.page.value, fault = list.fault.value, chosen = list.chosen.value;
  const down = (): void => list.move(1), up = (): void => list.move(-1);
  useKeys({ KeyJ: down, ArrowDown: down, KeyK: up, ArrowUp: up });
  useEffect(() => {
    const block = narrow ? "start" : "nearest";
    document.querySelector(".suspects [aria-current=true]")?.scrollIntoView({ block });
  }, [chosen?.run]);

  if (!page) return fault ? <Failed code={fault} retry={() => list.refresh()} /> : <Loading />;
  const { suspects, total } = page;
  const detail = chosen
    ? <Case key={chosen.run} suspect={chosen} decisions={decisions} ask={ask} />
    : <p class="state" role="status">{t("suspects.left")}</p>;
  return (
    <>
      {fault && (
        <p class="notice danger fault" role="alert">
          {t("suspects.stale", { why: explain(fault) })}
        </p>
      )}
      {suspects.length === 0
        ? (
          <div class="state">
            <h2>{t(struck ? "suspects.none_struck" : "suspects.none")}</h2>
            <p>{t("suspects.about")}</p>
          </div>
        )
        : (
          <div class="suspects">
            <div class="rows">
              <ol aria-label={t("suspects.title")}>
                {suspects.map((suspect) => (
                  <li key={suspect.run} aria-current={suspect === chosen}>
                    <Line suspect={suspect} choose={() => list.choose(suspect)} />
                    {narrow && suspect === chosen && detail}
                  </li>
                ))}
              </ol>
              {total > suspects.length && (
                <p class="state">{t("suspects.more", { count: total - suspects.length })}</p>
              )}
            </div>
            {!narrow && detail}
          </div>
        )}
      {question && (
        <QuestionDialog
          question={question}
          decisions={decisions}
          close={() => ask(undefined)}
        />
      )}
    </>
  );
}

function useList(decisions: Decisions, struck: boolean): SuspectList {
  const view = struck ? "struck" : "standing";
  const [list] = useState(() => new SuspectList(() => call("GET /moderation/suspects", { view })));
  useEffect(() => void list.refresh(), [decisions.revision.value]);
  useEffect(() => {
    const poll = (): unknown => document.hidden || list.isWaiting || list.refresh();
    const timer = setInterval(poll, REFRESH_MS);
    const unsubscribe = decisions.acts.subscribe((acts) => list.follow(acts));
    return () => {
      clearInterval(timer);
      unsubscribe();
    };
  }, []);
  return list;
}

function Line({ suspect, choose }: { suspect: Suspect; choose(): void }): JSX.Element {
  const { place, row, shares } = suspect;
  return (
    <button type="button" class="row" onClick={choose}>
      <Name of={row.player.shownName} />
      <Badge tone="caution">{t("suspects.share", { percent: shares.any })}</Badge>
      <span>
        {place ? t(`suspects.place.${place.period}`, { rank: place.rank }) : t("suspects.off")}
      </span>
      <span class="faint">{describeRun(runOf(suspect))}</span>
    </button>
  );
}
