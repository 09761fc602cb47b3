import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ListEntry } from "../../../protocol/http/lists.ts";
import { useAnswer } from "../../api/answer.ts";
import { Badge, StatusBadge } from "../parts/badge.tsx";
import { Button } from "../parts/button.tsx";
import { Name } from "../parts/name.tsx";
import { Failed, Loading } from "../parts/states.tsx";
import type { Decisions } from "../decisions.ts";
import { type Question, QuestionDialog } from "../queue/question.tsx";
import { call } from "../session.ts";
import { cappedCount, t, text } from "../text/messages.ts";
import type { Draft } from "./form.tsx";

/** The existing names that an entry would catch. Adding the entry leaves them as they are. */
export function Preview({ draft: { term, match, list }, entries, decisions }: {
  draft: Draft;
  entries: ListEntry[];
  decisions: Decisions;
}): JSX.Element {
  const [question, ask] = useState<Question | undefined>(undefined);
  const answer = useAnswer(
    () => call("GET /moderation/lists/preview", { term, match }),
    [term, match],
    decisions.revision.value,
  );
  if (answer.state === "loading") return <Loading />;
  if (answer.state === "failed") return <Failed code={answer.code} retry={answer.reload} />;
  const { total, names, term: stored } = answer.value;
  const listed = entries.find((entry) => entry.term === stored);
  const rows = names.filter(({ status, approved }) => status !== "rejected" && !approved);
  return (
    <div class="preview">
      <p>
        {text.parts(total === 0 ? "preview.none" : "preview.total", {
          count: total,
          total: cappedCount(total),
          term: <Name of={stored} />,
        })} {total > names.length && t("preview.newest", { count: names.length })}{" "}
        {listed && t("preview.listed", { list: t(`list.${listed.list}`) })}
      </p>
      <ul class="names" aria-label={t("preview.names")}>
        {names.map(({ id, nickname, status, approved }) => (
          <li key={id}>
            <Name of={nickname} /> {approved
              ? <Badge tone="good">{t("view.approved")}</Badge>
              : <StatusBadge status={status} />}
          </li>
        ))}
      </ul>
      {list !== "allow" && rows.length > 0 && (
        <Button
          kind="danger"
          act={() => ask({ action: "reject", rows })}
        >
          {t("preview.reject", { count: rows.length })}
        </Button>
      )}
      {question && (
        <QuestionDialog
          question={question}
          decisions={decisions}
          close={() => ask(undefined)}
        />
      )}
    </div>
  );
}
