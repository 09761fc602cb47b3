import type { JSX } from "preact";
import type { NameRow, Reason } from "../../../protocol/http/moderation.ts";
import { Button } from "../parts/button.tsx";
import { useKeys } from "../parts/keys.ts";
import { t } from "../text/messages.ts";
import type { Decisions } from "../decisions.ts";
import type { Question } from "./question.tsx";
import type { Queue } from "./queue.ts";
import { standingRuns } from "./run.ts";
import { NAME_REASONS } from "./verdict.ts";

/** Every decision, as a button that shows its key. */
export function Actions({ queue, decisions, ask }: {
  queue: Queue;
  decisions: Decisions;
  ask(question: Question): void;
}): JSX.Element {
  // Read the targets when the key is pressed: the previous press may not have been rendered yet.
  const targets = (): NameRow[] => queue.targets();
  const banned = (): NameRow[] => targets().filter((row) => queue.isBanned(row));
  const chosen = (): NameRow[] => targets().filter(({ generated }) => !generated);
  const ranked = (): NameRow[] => targets().filter((row) => standingRuns(row).length > 0);
  const approve = (): void => decisions.decide({ action: "approve" }, chosen());
  const reject = (reason: Reason) => () => decisions.decide({ action: "reject", reason }, chosen());
  const unban = (): void => decisions.decide({ action: "unban" }, banned());
  const askTo = (action: Question["action"], rows: () => NameRow[]) => (): void => {
    if (rows().length > 0) ask({ action, rows: rows() });
  };
  const askToReject = askTo("reject", chosen), askToBan = askTo("ban", targets);
  const askToStrike = askTo("strike", ranked);
  useKeys({
    KeyA: approve,
    KeyR: askToReject,
    KeyB: askToBan,
    KeyU: unban,
    KeyS: askToStrike,
    ...Object.fromEntries(NAME_REASONS.map((reason, i) => [`Digit${i + 1}`, reject(reason)])),
  });

  const idle = targets().length === 0, count = queue.selected.value.length;
  const nameless = chosen().length === 0;
  return (
    <div class="actions">
      <div class="reasons" role="group" aria-label={t("actions.reject_as")}>
        <h3>{t("actions.reject_as")}</h3>
        {NAME_REASONS.map((reason, i) => (
          <Button
            key={reason}
            kind="danger"
            hotkey={`${i + 1}`}
            disabled={nameless}
            act={reject(reason)}
          >
            {t(`reason.${reason}`)}
          </Button>
        ))}
      </div>
      <div class="verdicts">
        <Button kind="good solid approve" hotkey="A" disabled={nameless} act={approve}>
          {count > 0 ? t("action.approve_many", { count: chosen().length }) : t("action.approve")}
        </Button>
        <Button kind="danger" hotkey="R" disabled={nameless} act={askToReject}>
          {t("action.reject_more")}
        </Button>
        {banned().length > 0 && <Button hotkey="U" act={unban}>{t("action.unban")}</Button>}
        {(idle || banned().length < targets().length) && (
          <Button hotkey="B" disabled={idle} act={askToBan}>{t("action.ban_more")}</Button>
        )}
        {count > 0
          ? <Button hotkey="Esc" act={() => queue.select([])}>{t("action.clear")}</Button>
          : (
            <Button kind="repeating" hotkey="J" disabled={idle} act={() => queue.move(1)}>
              {t("action.skip")}
            </Button>
          )}
        <p class="hint wide-only">
          {count > 0 ? <b>{t("actions.selected", { count })}</b> : t("actions.hint")}
        </p>
      </div>
    </div>
  );
}
