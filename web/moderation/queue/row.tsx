import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { NameRow } from "../../../protocol/http/moderation.ts";
import { MarkedName } from "../parts/name.tsx";
import { t } from "../text/messages.ts";
import type { Queue } from "./queue.ts";
import { Signs, Why } from "./why.tsx";

/** `children` are the details, which a phone shows under the row. */
export function Row({ row, queue, current, selected, children }: {
  row: NameRow;
  queue: Queue;
  current: boolean;
  selected: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const ref = useRef<HTMLLIElement>(null), opened = Boolean(children);
  useLayoutEffect(() => {
    if (!current) return;
    // A list that has just been opened stays at its top, with the filters in sight.
    const item = ref.current!, deskTop = item.closest(".desk")!.getBoundingClientRect().top;
    if (opened && !item.previousElementSibling && item.getBoundingClientRect().top >= deskTop) {
      return;
    }
    item.scrollIntoView({ block: opened ? "start" : "nearest" });
  }, [current]);
  const extend = (): void => queue.extend(queue.rows.value.indexOf(row) - queue.position());
  return (
    <li ref={ref} aria-current={current}>
      <div class={selected ? "row selected" : "row"}>
        <label class="tick">
          <input
            type="checkbox"
            aria-label={t("queue.select", { name: row.nickname })}
            checked={selected}
            onClick={({ shiftKey }) => shiftKey && !selected ? extend() : queue.toggle(row)}
          />
        </label>
        <div class="cells" onClick={({ shiftKey }) => shiftKey ? extend() : queue.moveTo(row.id)}>
          <div class="spelling">
            <MarkedName row={row} />
            {row.transliteration !== row.nickname && <bdi class="faint">{row.transliteration}</bdi>}
          </div>
          <Why row={row} />
          <Signs row={row} />
        </div>
      </div>
      {children}
    </li>
  );
}
