// The decisions that need more than one key: a note, a length of ban, or which run.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NameRow, Reason } from "../../../protocol/http/moderation.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Choices, NoteField, noteOf } from "../parts/fields.tsx";
import { Names } from "../parts/name.tsx";
import { t, text } from "../text/messages.ts";
import type { Decisions } from "../decisions.ts";
import type { Target } from "../act.ts";
import { BAN_HOURS, BAN_LENGTHS, bannedLonger, ShortenField } from "./ban.tsx";
import { describeRun, standingRuns } from "./run.ts";
import { NAME_REASONS } from "./verdict.ts";

export type Question =
  | { action: "reject"; rows: Target[] }
  | { action: "ban"; rows: NameRow[]; reason?: Reason }
  | { action: "strike"; rows: NameRow[]; run?: number };

const ALL_RUNS = "all";

const REASONS: Record<Question["action"], Reason[]> = {
  reject: NAME_REASONS,
  ban: [...NAME_REASONS.slice(0, -1), "cheating", "other"],
  strike: ["cheating", "other"],
};

export function QuestionDialog({ question, decisions, close }: {
  question: Question;
  decisions: Decisions;
  close(): void;
}): JSX.Element {
  const { action, rows } = question;
  const [reason, setReason] = useState(
    ("reason" in question && question.reason) || REASONS[action][0],
  );
  const [length, setLength] = useState(BAN_LENGTHS[0]);
  // With several players selected, the only choice is to strike all their runs.
  const runs = action === "strike" && rows.length === 1 ? standingRuns(rows[0]) : [];
  const [run, setRun] = useState(`${("run" in question ? question.run : runs[0]?.id) ?? ALL_RUNS}`);
  const named = action === "ban" ? rows.filter(({ generated }) => !generated).length : 0;
  // A ban for cheating leaves the name alone by default.
  const [chosen, setRejectName] = useState<boolean | undefined>(undefined);
  const rejectName = named > 0 && (chosen ?? reason !== "cheating");
  const longer = action === "ban" ? bannedLonger(rows, BAN_HOURS[length], Date.now()) : [];
  const act = (form: FormData): void => {
    const grounds = { reason, note: noteOf(form) };
    switch (action) {
      case "reject":
        return decisions.decide({ action, ...grounds }, rows);
      case "ban": {
        const ban = { hours: BAN_HOURS[length], rejectName, shorten: form.has("shorten") };
        return decisions.decide({ action, ...grounds, ...ban }, rows);
      }
      case "strike": {
        const id = run === ALL_RUNS ? null : Number(run);
        return decisions.decide({ action, ...grounds }, rows.map((row) => ({ ...row, run: id })));
      }
    }
  };
  return (
    <Dialog
      title={text.parts(`ask.${action}`, { names: <Names of={rows} /> })}
      submit={{ label: t(`action.${action}`), act }}
      close={close}
    >
      {question.action === "strike" && (
        <Choices
          legend={t("ask.run")}
          name="run"
          options={[...runs.map((run): [string, string] => [`${run.id}`, describeRun(run)]), [
            ALL_RUNS,
            t("ask.all_runs"),
          ]]}
          value={run}
          choose={setRun}
        />
      )}
      <Choices
        legend={t(action === "strike" ? "ask.reason" : "ask.reason_told")}
        name="reason"
        options={REASONS[action].map((reason) => [reason, t(`reason.${reason}`)])}
        value={reason}
        choose={setReason}
      />
      {action === "ban" && (
        <>
          <Choices
            legend={t("ask.length")}
            name="length"
            options={BAN_LENGTHS.map((length) => [length, t(`ban.${length}`)])}
            value={length}
            choose={setLength}
          />
          {named > 0 && (
            <label class="option">
              <input
                type="checkbox"
                checked={rejectName}
                onChange={() => setRejectName(!rejectName)}
              />
              {t("ask.reject_too", { count: named })}
            </label>
          )}
          {reason === "cheating" && <p class="consequence notable">{t("ask.cheating")}</p>}
          {longer.length > 0 && <ShortenField rows={longer} />}
        </>
      )}
      <NoteField />
    </Dialog>
  );
}
