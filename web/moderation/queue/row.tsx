import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { NameRow } from "../../../protocol/http/moderation.ts";
import { Deed, Who } from "../log/entry.tsx";
import { MarkedName, Name } from "../parts/name.tsx";
import { t, text } from "../text/messages.ts";
import type { Departure, Queue } from "./queue.ts";
import { Signs, Why } from "./why.tsx";

/** `children` are the details, which a phone shows under the row. */
export function Row({ row, queue, current, selected, colleague, children }: {
  row: NameRow;
  queue: Queue;
  current: boolean;
  selected: boolean;
  /** Who the name is dealt to, if that is worth saying. */
  colleague: string | null;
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
  const departure = queue.departed.value.get(row.id);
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
          {departure ? <Departed row={row} departure={departure} /> : (
            <>
              <div class="spelling">
                <MarkedName row={row} />
                {row.transliteration !== row.nickname && (
                  <bdi class="faint">{row.transliteration}</bdi>
                )}
              </div>
              <Why row={row} colleague={colleague} />
              <Signs row={row} />
            </>
          )}
        </div>
      </div>
      {children}
    </li>
  );
}

/** Holds the place of a row that left from under the cursor, so that no key hits its neighbour. */
function Departed({ row, departure }: { row: NameRow; departure: Departure }): JSX.Element {
  const [entry] = row.player.history;
  const isDecided = departure === "changed" && entry?.nameId === row.id;
  return (
    <p class="departed">
      {isDecided
        ? text.parts("departed.decided", {
          who: <Who entry={entry} />,
          deed: <Deed entry={entry} />,
        })
        : text.parts(`departed.${departure}`, { name: <Name of={row.nickname} /> })}{" "}
      <span class="faint">{t("departed.hint")}</span>
    </p>
  );
}
