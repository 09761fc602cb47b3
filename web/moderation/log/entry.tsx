import type { ComponentChildren, JSX } from "preact";
import type { LogAction, LogEntry } from "../../../protocol/http/moderation.ts";
import { Badge } from "../parts/badge.tsx";
import { Button } from "../parts/button.tsx";
import { Name } from "../parts/name.tsx";
import { Time } from "../parts/time.tsx";
import type { Decisions } from "../decisions.ts";
import { t, text } from "../text/messages.ts";

const UNDOABLE: LogAction[] = ["approve", "reject", "ban", "unban", "strike", "clear"];

export function Who({ entry }: { entry: LogEntry }): JSX.Element {
  return <bdi class="who">{entry.moderator ?? t("log.operator")}</bdi>;
}

/** What was done and why. `subject` stands in for the name. */
export function Deed({ entry, subject }: { entry: LogEntry; subject?: string }): JSX.Element {
  const { action, reason, detail: { until, runs, score, term, list, email, respelling, undid } } =
    entry;
  const listKey = `list.${list}`, undidKey = `decision.${undid}`;
  const variant = until
    ? "deed.ban_until"
    : action === "strike" && subject
    ? "deed.strike_many"
    : undefined;
  const deed = text.parts(variant ?? `deed.${action}`, {
    name: subject ? <b>{subject}</b> : <Name of={term ?? email ?? entry.nickname} />,
    until: until ? <Time at={until} dated /> : "",
    decision: undid && text.has(undidKey) ? t(undidKey) : "",
    count: runs ?? 0,
    score: score ?? "",
    list: text.has(listKey) ? t(listKey) : list ?? "",
  });
  return (
    <>
      {deed}
      {respelling && text.parts("deed.respelling", { name: <Name of={respelling} /> })}
      {effectsOf(entry, subject !== undefined)}{" "}
      {reason && <Badge tone="danger">{t(`reason.${reason}`)}</Badge>}
    </>
  );
}

/** What a decision did besides what it is named for. Of many names, only what all share is said. */
function effectsOf({ action, detail }: LogEntry, isOfMany: boolean): ComponentChildren[] {
  const { rejectedName, replacedUntil, runs, score, restoredRuns, reports } = detail;
  if (isOfMany) return [rejectedName && t("effect.rejected_names")];
  return [
    replacedUntil === null && t("effect.replaced_ever"),
    replacedUntil && text.parts("effect.replaced", { until: <Time at={replacedUntil} dated /> }),
    rejectedName && t("effect.rejected_name"),
    action === "ban" && !!runs && t("effect.runs", { count: runs, score: score ?? 0 }),
    !!restoredRuns && t("effect.restored_runs", { count: restoredRuns }),
    !!reports && t("effect.reports", { count: reports }),
  ];
}

export function Entry(
  { entry, decisions }: { entry: LogEntry; decisions: Decisions },
): JSX.Element {
  const busy = decisions.undoingIds.value.has(entry.id);
  const undone = entry.undoneBy !== null || decisions.undoneIds.value.has(entry.id);
  return (
    <li class="entry" data-action={entry.action}>
      <p class={undone ? "deed undone" : "deed"}>
        <Deed entry={entry} />
      </p>
      {entry.note && <bdi class="note">{entry.note}</bdi>}
      <p class="by">
        <Who entry={entry} /> <Time at={entry.at} dated />
      </p>
      {UNDOABLE.includes(entry.action) && (
        <Button
          kind="quiet"
          disabled={busy || undone}
          act={() => decisions.undo([entry])}
        >
          {t(undone ? "log.undone" : "action.undo")}
        </Button>
      )}
    </li>
  );
}
