import type { ComponentChildren, JSX } from "preact";
import { Deed, Who } from "./log/entry.tsx";
import { Button } from "./parts/button.tsx";
import { Name, Names } from "./parts/name.tsx";
import { Time } from "./parts/time.tsx";
import type { Decisions, Warning } from "./decisions.ts";
import { explain, t, text } from "./text/messages.ts";

/** Shows the decisions that failed, and the latest one with its Undo button. */
export function NoticeBar({ decisions }: { decisions: Decisions }): JSX.Element {
  const entries = decisions.latest.value, count = entries.length;
  const warnings = decisions.warnings.value;
  return (
    <div class="notices">
      <div class="warnings">
        {warnings.length > 1 && (
          <div class="notice danger">
            <p>
              <b>{t("notice.many", { count: warnings.length })}</b>
            </p>
            <Button kind="quiet" act={() => decisions.dismiss(...warnings)}>
              {t("action.dismiss_all")}
            </Button>
          </div>
        )}
        {warnings.map((warning, i) => (
          <div key={i} class="notice danger">
            <p role="alert">{describe(warning)}</p>
            <Button kind="quiet" act={() => decisions.dismiss(warning)}>
              {t("action.dismiss")}
            </Button>
          </div>
        ))}
      </div>
      <div class={count > 0 || decisions.canUndo.value ? "notice" : "notice wide-only"}>
        <p role="status">
          {count > 0
            ? <Deed entry={entries[0]} subject={count > 1 ? t("names", { count }) : undefined} />
            : <span class="faint">{t("notice.none")}</span>}
        </p>
        <Button
          kind="quiet"
          hotkey="Z"
          disabled={!decisions.canUndo.value}
          act={() => decisions.undoLast()}
        >
          {t("action.undo")}
        </Button>
      </div>
    </div>
  );
}

function describe(warning: Warning): ComponentChildren {
  if (warning.kind === "failed") {
    const names = <Names of={warning.subjects} />;
    return text.parts("notice.failed", { names, why: explain(warning.code) });
  }
  const name = <Name of={warning.subject.nickname} />;
  if (warning.kind !== "conflict" || !warning.entry) {
    return text.parts(`notice.${warning.kind}`, { name });
  }
  const { entry } = warning;
  return text.parts("notice.conflict_with", {
    who: <Who entry={entry} />,
    deed: <Deed entry={entry} />,
    when: <Time at={entry.at} />,
  });
}
