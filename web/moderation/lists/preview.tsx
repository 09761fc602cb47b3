import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PreviewResponse } from "../../../protocol/http/lists.ts";
import { useAnswer, useStateFor } from "../../api/answer.ts";
import { Badge, StatusBadge } from "../parts/badge.tsx";
import { Button } from "../parts/button.tsx";
import { Name } from "../parts/name.tsx";
import { Failed, Loading } from "../parts/states.tsx";
import type { Decisions } from "../decisions.ts";
import { type Question, QuestionDialog } from "../queue/question.tsx";
import { call } from "../session.ts";
import { t, text } from "../text/messages.ts";
import type { Draft } from "./form.tsx";
import type { Lists } from "./store.ts";

type Caught = PreviewResponse["names"][number];

/** The existing names that an entry would catch. Adding the entry leaves them as they are. */
export function Preview({ draft, lists, decisions }: {
  draft: Draft;
  lists: Lists;
  decisions: Decisions;
}): JSX.Element {
  // Blocking and holding catch the same names, so a change between them keeps the ticks.
  const { term, match } = draft, list = draft.list === "allow" ? "allow" : "block";
  const [cursor, setCursor] = useStateFor<number | undefined>(undefined, [term, match, list]);
  const answer = useAnswer(
    () => call("GET /moderation/lists/preview", { term, match, list, cursor }),
    [term, match, list, cursor],
    decisions.revision.value + lists.revision.value,
  );
  if (answer.state === "loading") return <Loading />;
  if (answer.state === "failed") return <Failed code={answer.code} retry={answer.reload} />;
  const { total, names, spared, next, term: stored } = answer.value;
  const listed = lists.rows.value?.find((row) => row.term === stored && !row.removed);
  const isAll = !cursor && !next;
  const summary = list === "allow" ? "allowed" : !isAll ? "page" : total > 0 ? "total" : "none";
  return (
    <div class="preview">
      <p>
        {text.parts(`preview.${summary}`, { count: total, total, term: <Name of={stored} /> })}{" "}
        {spared > 0 && t("preview.spared", { count: spared })}{" "}
        {listed && t("preview.listed", { list: t(`list.${listed.list}`) })}
      </p>
      <CaughtNames names={names} canReject={list !== "allow"} decisions={decisions} />
      {!isAll && (
        <div class="changes">
          <Button disabled={!cursor} act={() => setCursor(undefined)}>{t("preview.newest")}</Button>
          <Button disabled={!next} act={() => setCursor(next!)}>{t("preview.older")}</Button>
        </div>
      )}
    </div>
  );
}

/** A tick is for a name as it stood then: it lapses if a moderator approves the name meanwhile. */
const tickOf = ({ id, approved }: Caught): string => `${id} ${approved}`;

function CaughtNames({ names, canReject, decisions }: {
  names: Caught[];
  canReject: boolean;
  decisions: Decisions;
}): JSX.Element {
  const [question, ask] = useState<Question | undefined>(undefined);
  const unanswered = decisions.unanswered.value;
  const open = names.filter(({ id, status }) =>
    canReject && status !== "rejected" && !unanswered.has(id)
  );
  const unapproved = open.filter(({ approved }) => !approved);
  // A name that turns up in a later answer is not ticked, since the moderator has yet to see it.
  const [ticks, setTicks] = useState(() => unapproved.map(tickOf));
  const rows = open.filter((name) => ticks.includes(tickOf(name)));
  const toggle = (tick: string): void =>
    setTicks(ticks.includes(tick) ? ticks.filter((other) => other !== tick) : [...ticks, tick]);
  return (
    <>
      <ul class="caught" aria-label={t("preview.names")} tabIndex={0} hidden={names.length === 0}>
        {names.map((name) => (
          <li key={name.id}>
            <label>
              {canReject && (
                <input
                  type="checkbox"
                  checked={rows.includes(name)}
                  disabled={!open.includes(name)}
                  onChange={() => toggle(tickOf(name))}
                />
              )}
              <Name of={name.nickname} /> {name.approved
                ? <Badge tone="good">{t("view.approved")}</Badge>
                : name.status !== "live" && <StatusBadge status={name.status} />}
            </label>
          </li>
        ))}
      </ul>
      {open.length > 0 && (
        <div class="changes">
          <Button act={() => setTicks(rows.length > 0 ? [] : unapproved.map(tickOf))}>
            {t(rows.length > 0 ? "preview.tick_none" : "preview.tick_all")}
          </Button>
          <Button
            kind="danger"
            disabled={rows.length === 0}
            act={() => ask({ action: "reject", rows })}
          >
            {t("preview.reject", { count: rows.length })}
          </Button>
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
