import type { JSX } from "preact";
import type { ListEntry } from "../../../protocol/http/lists.ts";
import { useSettled } from "../../ui/hooks.ts";
import { Choices, NoteField, noteOf, oneLine } from "../parts/fields.tsx";
import type { Decisions } from "../decisions.ts";
import { t } from "../text/messages.ts";
import { Preview } from "./preview.tsx";
import type { Lists } from "./store.ts";

export type Draft = Pick<ListEntry, "term" | "list" | "match">;

const LISTS = ["block", "hold", "allow"] as const;
const MATCHES = ["word", "anywhere"] as const;

const isTerm = (text: string): boolean => /[\p{L}\p{Nd}]/u.test(text);

export function EntryForm({ draft, setDraft, lists, decisions }: {
  draft: Draft;
  setDraft(draft: Draft): void;
  lists: Lists;
  decisions: Decisions;
}): JSX.Element {
  const term = oneLine(draft.term), settled = useSettled(term, term);
  // The term stays after it is added, since the names that it caught may still need rejecting.
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    if (await lists.add({ ...draft, term, note: noteOf(new FormData(form)) })) {
      (form.elements.namedItem("note") as HTMLInputElement).value = "";
    }
  };
  return (
    <section class="panel">
      <header>
        <h2>{t("lists.add")}</h2>
      </header>
      <form onSubmit={submit}>
        <label class="field">
          {t("lists.term")}
          <input
            maxLength={32}
            autocomplete="off"
            autocapitalize="off"
            value={draft.term}
            onInput={(event) => setDraft({ ...draft, term: event.currentTarget.value })}
          />
        </label>
        <Choices
          legend={t("lists.list")}
          name="list"
          options={LISTS.map((list) => [list, t(`list.${list}`)])}
          value={draft.list}
          choose={(list) => setDraft({ ...draft, list })}
        />
        <p class="faint">{t(`lists.about_${draft.list}`)}</p>
        <Choices
          legend={t("lists.match")}
          name="match"
          options={MATCHES.map((match) => [match, t(`match.${match}`)])}
          value={draft.match}
          choose={(match) => setDraft({ ...draft, match })}
        />
        <NoteField />
        <button type="submit" class="button solid" disabled={lists.busy.value || !isTerm(term)}>
          {t(`lists.add_${draft.list}`)}
        </button>
      </form>
      {isTerm(settled)
        ? <Preview draft={{ ...draft, term: settled }} lists={lists} decisions={decisions} />
        : <p class="preview faint">{t("preview.idle")}</p>}
    </section>
  );
}
