import type { ComponentChildren, JSX } from "preact";
import type { NameRow } from "../../../protocol/http/moderation.ts";
import { Entry } from "../log/entry.tsx";
import { StatusBadge } from "../parts/badge.tsx";
import { Button } from "../parts/button.tsx";
import { MarkedName, Name, Unseen } from "../parts/name.tsx";
import { Time } from "../parts/time.tsx";
import { t, text } from "../text/messages.ts";
import type { Decisions } from "../decisions.ts";
import type { Feed } from "./feed.ts";
import type { Question } from "./question.tsx";
import { describeRun } from "./run.ts";
import { Why } from "./why.tsx";

/** All that is known of a name and its player. */
export function Detail({ row, feed, decisions, ask }: {
  row: NameRow;
  feed: Feed;
  decisions: Decisions;
  ask(question: Question): void;
}): JSX.Element {
  const { player } = row;
  const names = (names: NameRow["similar"]): JSX.Element[] =>
    names.map(({ id, nickname, status }) => (
      <li key={id}>
        <button
          type="button"
          onClick={() => feed.open({ view: "all", search: nickname, script: undefined })}
        >
          <Name of={nickname} /> <StatusBadge status={status} />
        </button>
      </li>
    ));
  return (
    <div class="detail">
      <header class="wide-or-spoken">
        <h2>
          <MarkedName row={row} />
        </h2>
        <Why row={row} />
      </header>
      <Characters row={row} />
      <Section title={t("detail.similar")} kind="names">{names(row.similar)}</Section>
      <section>
        <h3>{t("detail.player")}</h3>
        <p>
          {text.parts(player.account ? "detail.account" : "detail.guest", {
            joined: <Time at={player.createdAt} />,
            runs: t("detail.runs", { count: player.runs }),
            named: <Time at={row.createdAt} />,
          })}
        </p>
        {player.shownName !== row.nickname && (
          <p>{text.parts("detail.shown_as", { name: <Name of={player.shownName} /> })}</p>
        )}
        {player.ban && (
          <p class="fault">
            {text.parts(player.ban.until ? "detail.banned_until" : "detail.banned", {
              reason: t(`reason.${player.ban.reason}`),
              until: player.ban.until ? <Time at={player.ban.until} dated /> : "",
            })}
          </p>
        )}
        {player.ban && (
          <Button act={() => ask({ action: "ban", rows: [row], reason: player.ban!.reason })}>
            {t("action.change_ban")}
          </Button>
        )}
      </section>
      <Section title={t("detail.names")} kind="names">{names(player.names)}</Section>
      <Section title={t("detail.board_runs")} kind="runs">
        {player.boardRuns.map((run) => (
          <li key={run.id}>
            <span class={run.struck ? "undone" : undefined}>{describeRun(run)}</span>
            <Button
              kind="quiet danger"
              disabled={run.struck}
              act={() => ask({ action: "strike", rows: [row], run: run.id })}
            >
              {t(run.struck ? "detail.struck" : "action.strike")}
            </Button>
          </li>
        ))}
      </Section>
      <Section title={t("detail.history")} kind="entries">
        {player.history.map((entry) => (
          <Entry
            key={entry.id}
            entry={entry}
            decisions={decisions}
          />
        ))}
      </Section>
      {player.history.length > 0 && <a href={`#log/${player.id}`}>{t("detail.whole_log")}</a>}
    </div>
  );
}

function Section({ title, kind, children }: {
  title: string;
  kind: string;
  children: ComponentChildren[];
}): JSX.Element | null {
  if (children.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <ul class={kind}>{children}</ul>
    </section>
  );
}

/** The name letter by letter, in the order typed, unless it is plain ASCII. */
function Characters({ row }: { row: NameRow }): JSX.Element | null {
  if (row.transliteration === row.nickname && row.invisible.length === 0) return null;
  return (
    <section>
      <h3>{t("detail.characters", { scripts: row.scripts.join(" + ") })}</h3>
      <ol class="characters">
        {row.characters.map(({ character, codePoint, script, odd }, i) => (
          <li key={i} class={odd ? "caution" : undefined} title={`${codePoint} ${script}`}>
            <Name of={character} />
            <small>{odd ? script : codePoint.slice(2)}</small>
          </li>
        ))}
      </ol>
      <p>{text.parts("detail.reads", { reading: <Name of={row.transliteration} /> })}</p>
      {row.invisible.length > 0 && (
        <p>
          {text.parts("detail.invisible", {
            codePoints: row.invisible.map((code, i) => <Unseen key={i} codePoint={code} />),
          })}
        </p>
      )}
    </section>
  );
}
