import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ModeratorResponse, NameRow } from "../../../protocol/http/moderation.ts";
import { Button } from "../parts/button.tsx";
import { useNarrow } from "../parts/hooks.ts";
import { useKeys } from "../parts/keys.ts";
import { Name } from "../parts/name.tsx";
import { PagerEnd } from "../parts/states.tsx";
import { explain, t, text } from "../text/messages.ts";
import { Actions } from "./actions.tsx";
import type { Decisions } from "../decisions.ts";
import { Detail } from "./detail.tsx";
import type { Feed } from "./feed.ts";
import { Filters } from "./filters.tsx";
import { type Question, QuestionDialog } from "./question.tsx";
import { Row } from "./row.tsx";
import { isDealt } from "./verdict.ts";

export function QueueView({ feed, decisions, me }: {
  feed: Feed;
  decisions: Decisions;
  me: ModeratorResponse;
}): JSX.Element {
  const { queue } = feed;
  const [question, ask] = useState<Question | undefined>(undefined);
  const narrow = useNarrow();
  const rows = queue.rows.value, current = queue.current.value;
  const selected = new Set<NameRow>(queue.selected.value);
  useKeys({
    KeyJ: () => queue.move(1),
    KeyK: () => queue.move(-1),
    ArrowDown: () => queue.move(1),
    ArrowUp: () => queue.move(-1),
    "Shift+KeyJ": () => queue.extend(1),
    "Shift+KeyK": () => queue.extend(-1),
    "Shift+ArrowDown": () => queue.extend(1),
    "Shift+ArrowUp": () => queue.extend(-1),
    KeyX: () => queue.current.value && queue.toggle(queue.current.value),
    "Shift+KeyX": () => queue.toggleAll(),
    Escape: () => queue.select([]),
  });
  const detail = current && (
    <Detail key={current.id} row={current} feed={feed} decisions={decisions} ask={ask} />
  );
  return (
    <>
      <div class="desk">
        <Filters feed={feed} waiting={(feed.counts.value ?? me).waiting} />
        <div class="rows">
          {rows.length > 0 && (
            <div class="row heading">
              <label class="tick">
                <input
                  type="checkbox"
                  aria-label={t("queue.select_all")}
                  checked={selected.size === rows.length}
                  indeterminate={selected.size > 0 && selected.size < rows.length}
                  onChange={() => queue.toggleAll()}
                />
              </label>
              <div class="cells">
                <b class="caption">{t("column.name")}</b>
                <b class="caption">{t("column.why")}</b>
                <b class="caption">{t("column.signs")}</b>
              </div>
            </div>
          )}
          <ol aria-label={t("queue.names")}>
            {rows.map((row) => (
              <Row
                key={row.id}
                row={row}
                queue={queue}
                current={row === current}
                selected={selected.has(row)}
                colleague={row.dealtTo === me.email || isDealt(queue.filter.value)
                  ? null
                  : row.dealtTo}
              >
                {narrow && row === current && selected.size === 0 && detail}
              </Row>
            ))}
          </ol>
          <PagerEnd pager={queue.pager} empty={rows.length === 0}>
            <NoRows feed={feed} />
          </PagerEnd>
        </div>
        {!narrow && <aside>{detail}</aside>}
      </div>
      <Standstill feed={feed} />
      <Actions queue={queue} decisions={decisions} ask={ask} />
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

/** Says why the rows are not kept up to date, or not kept for this moderator. */
function Standstill({ feed }: { feed: Feed }): JSX.Element | null {
  const { filter, pager } = feed.queue, fault = feed.fault.value;
  const isStale = fault && pager.progress.value.state !== "failed";
  if (!isStale && (feed.working.value || !isDealt(filter.value))) return null;
  return (
    <div class="notice caution">
      <p>{isStale ? t("queue.stale", { why: explain(fault) }) : t("queue.paused")}</p>
    </div>
  );
}

function NoRows({ feed }: { feed: Feed }): JSX.Element {
  const filter = feed.queue.filter.value, { view, search, script } = filter;
  if (!search) {
    if (!feed.working.value || !isDealt(filter)) return <h2>{t("queue.empty")}</h2>;
    const count = feed.counts.value?.heldByOthers ?? 0;
    const isClear = view === "queue" && !script && feed.queue.acts.value.length === 0 &&
      Object.values(feed.counts.value?.waiting ?? {}).every((waiting) => waiting === 0);
    return (
      <>
        <h2>
          {count > 0 ? t("queue.shared", { count }) : t(isClear ? "queue.clear" : "queue.empty")}
        </h2>
        <p>{t("queue.watching")}</p>
      </>
    );
  }
  return (
    <>
      <p>{text.parts("queue.no_match", { search: <Name of={search} /> })}</p>
      {view !== "all" && (
        <Button act={() => feed.open({ view: "all" })}>{t("queue.search_all")}</Button>
      )}
    </>
  );
}
