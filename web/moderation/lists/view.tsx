import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Badge } from "../parts/badge.tsx";
import { Button } from "../parts/button.tsx";
import { Name } from "../parts/name.tsx";
import { Failed, Loading } from "../parts/states.tsx";
import { Time } from "../parts/time.tsx";
import type { Decisions } from "../decisions.ts";
import { call } from "../session.ts";
import { explain, t, text } from "../text/messages.ts";
import { type Draft, EntryForm } from "./form.tsx";
import { Lists, type Row, type Trouble } from "./store.ts";

const LIST_TONES = { block: "danger", hold: "caution", allow: "good" } as const;
/** How soon another moderator's change shows. */
const REFRESH_MS = 4_000;

export function ListsView({ decisions }: { decisions: Decisions }): JSX.Element {
  const [lists] = useState(() => new Lists(call));
  const [draft, setDraft] = useState<Draft>({ term: "", list: "block", match: "word" });
  useEffect(() => {
    lists.refresh();
    const timer = setInterval(() => document.hidden || lists.refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const edit = (next: Draft): void => {
    if (next.term !== draft.term) lists.acknowledge();
    setDraft(next);
  };
  const rows = lists.rows.value, trouble = lists.trouble.value, code = lists.readFailure.value;
  return (
    <>
      <div class="sheet lists">
        <EntryForm draft={draft} setDraft={edit} lists={lists} decisions={decisions} />
        <section class="panel">
          <header>
            <h2>{t("lists.entries")}</h2>
          </header>
          {rows
            ? (
              <ul class="entries" aria-label={t("lists.entries")}>
                {rows.map((row) => <Entry key={row.term} row={row} lists={lists} edit={edit} />)}
              </ul>
            )
            : code
            ? <Failed code={code} retry={() => lists.refresh()} />
            : <Loading />}
          {rows?.every(({ removed }) => removed) && <p class="state">{t("lists.empty")}</p>}
        </section>
      </div>
      {(trouble || rows && code) && (
        <div class="notice danger">
          <p role="alert">
            {trouble && describe(trouble)}{" "}
            {rows && code && t("lists.stale", { why: explain(code) })}
          </p>
        </div>
      )}
    </>
  );
}

function Entry({ row, lists, edit }: {
  row: Row;
  lists: Lists;
  edit(draft: Draft): void;
}): JSX.Element {
  const { term, list, match, note, addedBy, addedAt, removed } = row, busy = lists.busy.value;
  return (
    <li class={removed ? "entry term removed" : "entry term"}>
      <p class="deed">
        <Badge tone={LIST_TONES[list]}>{t(`list.${list}`)}</Badge>{" "}
        <button type="button" title={t("lists.edit")} onClick={() => edit({ term, list, match })}>
          <Name of={term} />
        </button>{" "}
        <span class="faint">{t(`match.${match}`)}</span>
      </p>
      {note && <bdi class="note">{note}</bdi>}
      <p class="by">
        <bdi>{addedBy}</bdi> <Time at={addedAt} />
      </p>
      {/* Each button has a place of its own, so that a second tap never lands on the other. */}
      <div class="changes">
        <Button kind="quiet restore" disabled={busy || !removed} act={() => lists.restore(row)}>
          {t("lists.restore")}
        </Button>
        <Button kind="quiet danger" disabled={busy || removed} act={() => lists.remove(row)}>
          {t(removed ? "lists.removed" : "action.remove")}
        </Button>
      </div>
    </li>
  );
}

function describe(trouble: Trouble): ComponentChildren {
  if (trouble.kind === "failed") return t("lists.failed", { why: explain(trouble.code) });
  if (trouble.kind !== "conflict") {
    return text.parts(`lists.${trouble.kind}`, { term: <Name of={trouble.term} /> });
  }
  const { addedBy, term, list } = trouble.rival;
  return text.parts("lists.conflict", {
    who: <bdi>{addedBy}</bdi>,
    term: <Name of={term} />,
    list: t(`list.${list}`),
  });
}
