import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ModeratorResponse, NameRow } from "../../../protocol/http/moderation.ts";
import { Button } from "../parts/button.tsx";
import { useNarrow } from "../parts/hooks.ts";
import { useKeys } from "../parts/keys.ts";
import { Name } from "../parts/name.tsx";
import { PagerEnd } from "../parts/states.tsx";
import { t, text } from "../text/messages.ts";
import { Actions } from "./actions.tsx";
import type { Decisions } from "../decisions.ts";
import { Detail } from "./detail.tsx";
import { Filters } from "./filters.tsx";
import { type Question, QuestionDialog } from "./question.tsx";
import type { Queue } from "./queue.ts";
import { Row } from "./row.tsx";

export function QueueView({ queue, decisions, waiting }: {
  queue: Queue;
  decisions: Decisions;
  waiting: ModeratorResponse["waiting"];
}): JSX.Element {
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
    <Detail key={current.id} row={current} queue={queue} decisions={decisions} ask={ask} />
  );
  return (
    <>
      <div class="desk">
        <Filters queue={queue} waiting={waiting} />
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
                <h3>{t("column.name")}</h3>
                <h3>{t("column.why")}</h3>
                <h3>{t("column.signs")}</h3>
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
              >
                {narrow && row === current && selected.size === 0 && detail}
              </Row>
            ))}
          </ol>
          <PagerEnd pager={queue.pager} empty={rows.length === 0}>
            <NoRows queue={queue} />
          </PagerEnd>
        </div>
        {!narrow && <aside>{detail}</aside>}
      </div>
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

function NoRows({ queue }: { queue: Queue }): JSX.Element {
  const { view, search, script } = queue.filter.value;
  if (!search) {
    const clear = view === "queue" && !script;
    return (
      <>
        <h2>{t(clear ? "queue.clear" : "queue.empty")}</h2>
        <p>{t("queue.watching")}</p>
      </>
    );
  }
  return (
    <>
      <p>{text.parts("queue.no_match", { search: <Name of={search} /> })}</p>
      {view !== "all" && (
        <Button act={() => queue.open({ view: "all" })}>{t("queue.search_all")}</Button>
      )}
    </>
  );
}
