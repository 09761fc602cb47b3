import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { LogEntry } from "../../../protocol/http/moderation.ts";
import { type Load, Pager } from "../pager.ts";
import { Button } from "../parts/button.tsx";
import { PagerEnd } from "../parts/states.tsx";
import type { Decisions } from "../decisions.ts";
import { call } from "../session.ts";
import { t } from "../text/messages.ts";
import { Entry } from "./entry.tsx";

const PAGE_ENTRIES = 50;

/** Everyone's decisions, or those about one `player`. */
export function LogView({ decisions, player }: {
  decisions: Decisions;
  player?: string;
}): JSX.Element {
  const [pager] = useState(() => new Pager<LogEntry>((entry) => entry.id));
  const load: Load<LogEntry> = async (cursor) => {
    const query = { player, cursor, limit: PAGE_ENTRIES };
    const { entries, next } = await call("GET /moderation/log", query);
    return { rows: entries, next };
  };
  useLayoutEffect(() => void pager.open(load), [player]);

  // What is done here joins the top, so that an undo far down the log does not lose the place.
  const made = decisions.made.value, isLoading = pager.progress.value.state === "loading";
  useLayoutEffect(() => {
    if (isLoading) return;
    const topId = pager.rows.value[0]?.id ?? 0;
    const fresh = made.filter((entry) => entry.id > topId && (!player || entry.player === player));
    pager.prepend(fresh.reverse());
  }, [made, isLoading]);

  return (
    <div class="sheet">
      <section class="panel log">
        <header>
          <h2>{t(player ? "log.of_player" : "log.title")}</h2>
          {player && <a href="#log">{t("log.everyone")}</a>}
          <Button kind="quiet" act={() => pager.open(load)}>{t("action.refresh")}</Button>
        </header>
        <ol class="entries" aria-label={t("tab.log")}>
          {pager.rows.value.map((entry) => (
            <Entry key={entry.id} entry={entry} decisions={decisions} />
          ))}
        </ol>
        <PagerEnd pager={pager}>{t("log.empty")}</PagerEnd>
      </section>
    </div>
  );
}
