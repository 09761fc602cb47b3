import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ModeratorResponse, QueueView } from "../../../protocol/http/moderation.ts";
import { useSettled } from "../../ui/hooks.ts";
import { Button } from "../parts/button.tsx";
import { oneLine } from "../parts/fields.tsx";
import { useKeys } from "../parts/keys.ts";
import { cappedCount, t } from "../text/messages.ts";
import type { Feed } from "./feed.ts";
import { CAUSES } from "./verdict.ts";

const VIEWS: QueueView[] = ["queue", ...CAUSES, "leaders", "approved", "rejected", "banned", "all"];

/** Unicode's names. Scripts met in the rows are offered too. */
const SCRIPTS = ["Latin", "Cyrillic", "Han", "Arabic", "Greek", "Hangul", "Hiragana", "Katakana"];

export function Filters({ feed, waiting }: {
  feed: Feed;
  waiting: ModeratorResponse["waiting"];
}): JSX.Element {
  const { queue } = feed;
  const { view, search = "", script = "" } = queue.filter.value;
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(search);
  const find = (text: string): void => {
    const search = oneLine(text) || undefined;
    if (search !== queue.filter.value.search) feed.open({ search });
  };
  const settled = useSettled(typed, search);
  useEffect(() => find(settled), [settled]);
  useLayoutEffect(() => setTyped((typed) => oneLine(typed) === search ? typed : search), [search]);
  const leave = (event: KeyboardEvent): void => {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    find(field.current!.value);
    field.current!.blur();
  };
  const refresh = (): unknown => feed.open();
  useKeys({ Slash: () => field.current!.select(), KeyG: refresh });

  const met = queue.pager.rows.value.flatMap((row) => row.scripts.slice(0, 1));
  const scripts = [...new Set([...SCRIPTS, ...met, script])].filter((name) =>
    /^[A-Za-z]+$/.test(name)
  );
  const counts: Partial<Record<QueueView, number[]>> = { queue: Object.values(waiting) };
  for (const cause of CAUSES) counts[cause] = [waiting[cause]];

  return (
    <div class="toolbar">
      <div class="chips" role="group" aria-label={t("filter.views")}>
        {VIEWS.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === view}
            onClick={() => feed.open({ view: name })}
          >
            {t(`view.${name}`)}
            {counts[name] && <small>{cappedCount(...counts[name])}</small>}
          </button>
        ))}
      </div>
      <div class="finder">
        <input
          ref={field}
          type="search"
          aria-label={t("filter.search")}
          placeholder={t("filter.search")}
          maxLength={64}
          autocomplete="off"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={leave}
        />
        <select
          aria-label={t("filter.script")}
          value={script}
          onChange={({ currentTarget }) => {
            feed.open({ script: currentTarget.value || undefined });
            currentTarget.blur();
          }}
        >
          <option value="">{t("filter.any_script")}</option>
          {scripts.map((name) => <option key={name} value={name}>{name}</option>)}
        </select>
        <Button kind="quiet" act={refresh}>{t("action.refresh")}</Button>
      </div>
    </div>
  );
}
