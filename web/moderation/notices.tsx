import type { ComponentChildren, JSX } from "preact";
import type { DecisionResult } from "../../protocol/http/moderation.ts";
import type { Act } from "./act.ts";
import type { Decisions, Warning } from "./decisions.ts";
import { Deed, Who } from "./log/entry.tsx";
import { Badge } from "./parts/badge.tsx";
import { Button } from "./parts/button.tsx";
import { Name, Names } from "./parts/name.tsx";
import { Time } from "./parts/time.tsx";
import { explain, t, text } from "./text/messages.ts";

/** Shows the decisions that failed or are unanswered, and the latest one with its Undo button. */
export function NoticeBar({ decisions }: { decisions: Decisions }): JSX.Element {
  const entries = decisions.latest.value, count = entries.length;
  const warnings = decisions.warnings.value, acts = decisions.acts.value;
  const hasNews = count > 0 || acts.length > 0 || decisions.canUndo.value;
  return (
    <div class="notices">
      <div class="warnings">
        {decisions.doubted.value.length > 0 && (
          <div class="notice caution">
            <p role="alert">{t("notice.doubted", { count: acts.length })}</p>
          </div>
        )}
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
          <div key={warnings.length - i} class="notice danger">
            <p role="alert">{describe(warning)}</p>
            <Button kind="quiet" act={() => decisions.dismiss(warning)}>
              {t("action.dismiss")}
            </Button>
          </div>
        ))}
      </div>
      <div class={hasNews ? "notice" : "notice wide-only"}>
        {acts.length > 0 && (
          <Badge tone="caution">{t("notice.unsent", { count: acts.length })}</Badge>
        )}
        <p role="status">
          {acts.length > 0
            ? describeSending(acts.at(-1)!)
            : count > 0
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

function describeSending(act: Act): ComponentChildren {
  const decision = t(`decision.${act.kind === "undo" ? "undo" : act.verdict.action}`);
  return text.parts("notice.sending", { decision, names: <Names of={act.targets} /> });
}

function describe(warning: Warning): ComponentChildren {
  if (warning.kind === "refused") return describeRefusal(warning.nickname, warning.result);
  return text.parts(`notice.${warning.kind}`, {
    names: <Names of={warning.targets} />,
    why: "code" in warning ? explain(warning.code) : "",
  });
}

function describeRefusal(
  nickname: string | null,
  { outcome, conflict, entry, row }: DecisionResult,
): ComponentChildren {
  const name = <Name of={nickname} />;
  if (outcome === "unchanged" || outcome === "gone") {
    return text.parts(`notice.${outcome}`, { name });
  }
  if (conflict === "reports") {
    return text.parts("notice.reports", { name, count: row?.reporters ?? 0 });
  }
  if (conflict === "longer_ban") return text.parts("notice.longer_ban", { name });
  if (!entry) return text.parts("notice.conflict", { name });
  return text.parts("notice.conflict_with", {
    who: <Who entry={entry} />,
    deed: <Deed entry={entry} />,
    when: <Time at={entry.at} />,
  });
}
