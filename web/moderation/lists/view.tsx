import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ListEntry, ListsResponse } from "../../../protocol/http/lists.ts";
import { useAnswer } from "../../api/answer.ts";
import { codeOf } from "../../api/transport.ts";
import { Badge } from "../parts/badge.tsx";
import { Button } from "../parts/button.tsx";
import { Name } from "../parts/name.tsx";
import { Failed, Loading } from "../parts/states.tsx";
import { Time } from "../parts/time.tsx";
import type { Decisions } from "../decisions.ts";
import { call } from "../session.ts";
import { explain, t, text } from "../text/messages.ts";
import { type Draft, EntryForm } from "./form.tsx";

const LIST_TONES = { block: "danger", hold: "caution", allow: "good" } as const;

export function ListsView({ decisions }: { decisions: Decisions }): JSX.Element {
  const fetched = useAnswer(() => call("GET /moderation/lists"), []);
  const [changed, setChanged] = useState<ListsResponse | undefined>(undefined);
  const [draft, setDraft] = useState<Draft>({ term: "", list: "block", match: "word" });
  const [status, setStatus] = useState<{ busy: boolean; code?: string; rival?: ListEntry }>({
    busy: false,
  });
  const change = async (answer: Promise<ListsResponse>): Promise<boolean> => {
    setStatus({ busy: true });
    try {
      const lists = await answer, rival = lists.entries.find(({ id }) => id === lists.conflict);
      setChanged(lists);
      setStatus({ busy: false, rival });
      return !rival;
    } catch (error) {
      setStatus({ busy: false, code: codeOf(error) });
      return false;
    }
  };
  const entries = changed?.entries ??
    (fetched.state === "done" ? fetched.value.entries : undefined);
  const seen = Math.max(0, ...entries?.map(({ id }) => id) ?? []);
  const item = ({ id, term, list, match, note, addedBy, addedAt }: ListEntry): JSX.Element => (
    <li key={id} class="entry">
      <p class="deed">
        <Badge tone={LIST_TONES[list]}>{t(`list.${list}`)}</Badge>{" "}
        <button
          type="button"
          title={t("lists.edit")}
          onClick={() =>
            setDraft({ term, list, match })}
        >
          <Name of={term} />
        </button>{" "}
        <span class="faint">{t(`match.${match}`)}</span>
      </p>
      {note && <bdi class="note">{note}</bdi>}
      <p class="by">
        <bdi>{addedBy}</bdi> <Time at={addedAt} />
      </p>
      <Button
        kind="quiet danger"
        disabled={status.busy}
        act={() =>
          change(call(`DELETE /moderation/lists/${id}`))}
      >
        {t("action.remove")}
      </Button>
    </li>
  );
  return (
    <>
      <div class="sheet lists">
        <EntryForm
          draft={draft}
          setDraft={setDraft}
          entries={entries ?? []}
          busy={status.busy}
          add={(entry) => change(call("POST /moderation/lists", { ...entry, seen }))}
          decisions={decisions}
        />
        <section class="panel">
          <header>
            <h2>{t("lists.entries")}</h2>
          </header>
          {entries
            ? <ul class="entries" aria-label={t("lists.entries")}>{entries.map(item)}</ul>
            : fetched.state === "failed"
            ? <Failed code={fetched.code} retry={fetched.reload} />
            : <Loading />}
          {entries?.length === 0 && <p class="state">{t("lists.empty")}</p>}
        </section>
      </div>
      {status.rival && (
        <div class="notice danger">
          <p role="alert">
            {text.parts("lists.conflict", {
              who: <bdi>{status.rival.addedBy}</bdi>,
              term: <Name of={status.rival.term} />,
              list: t(`list.${status.rival.list}`),
            })}
          </p>
        </div>
      )}
      {status.code && (
        <div class="notice danger">
          <p role="alert">{t("lists.failed", { why: explain(status.code) })}</p>
        </div>
      )}
    </>
  );
}
