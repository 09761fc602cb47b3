import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { me } from "../../api/player.ts";
import { Icon } from "../../ui/icon.tsx";
import { Name } from "../../looks/name.tsx";
import { useSettled } from "../../ui/hooks.ts";
import { Picture } from "../../ui/picture.tsx";
import { useAction, useRequest } from "../../ui/request.tsx";
import { t, text } from "../../text/messages.ts";
import { checkName, claimName, draft } from "./draft.ts";
import { Suggestions } from "./suggestions.tsx";
import { renameWait } from "./verdict.ts";
import "./nickname.css";

/** Twice the longest name, so that the API can say that one is too long. */
const TYPED_MAX = 32;

/** The player's name, or a field to choose one. Its height is fixed, so that Play never moves. */
export function NameField(): JSX.Element {
  const chosen = hasOwnName() && draft.value === undefined;
  return <div class="nickname">{chosen ? <Chosen /> : <Editor />}</div>;
}

/** A player whose name was rejected gets the field, as one who never chose a name does. */
function hasOwnName(): boolean {
  return !!me.value?.identity.named && !me.value.rejection;
}

function Chosen(): JSX.Element {
  const profile = me.value!, { heldName, nextRenameAt } = profile.identity;
  const [wait, setWait] = useState<string>();
  const rename = (): void => {
    const reason = renameWait(nextRenameAt, Date.now());
    setWait(reason);
    if (!reason) draft.value = "";
  };
  const held = heldName && text.parts("nickname.waiting", { name: <bdi>{heldName}</bdi> });
  return (
    <>
      <p class="chosen">
        <Name profile={profile} />
        <button type="button" aria-label={t("nickname.rename")} onClick={rename}>
          <Picture name="pencil" />
        </button>
      </p>
      <p class="note" role="status">
        <span>{wait ?? held ?? t("nickname.welcome")}</span>
      </p>
    </>
  );
}

function Editor(): JSX.Element {
  const typed = draft.value?.trim() ?? "", settled = useSettled(typed);
  const check = useRequest(
    async () => settled && settled === typed ? await checkName(settled) : undefined,
    [typed, settled],
  );
  const verdict = check.state === "done" ? check.value : undefined;
  const saving = useAction([typed]), input = useRef<HTMLInputElement>(null);
  const renaming = hasOwnName();
  useLayoutEffect(() => void (renaming && input.current!.focus()), []);

  const save = (event: Event): void => {
    event.preventDefault();
    if (!typed) return void (draft.value = undefined, input.current!.blur());
    // A failure may mean that the name has just been taken, which a new check will show.
    if (!saving.busy) saving.run((settle) => claimName(typed, settle).finally(check.reload));
  };
  const barred = verdict?.kind === "taken" || verdict?.kind === "refused";
  const trouble = barred ? verdict.detail : saving.failure;
  const failedCheck = check.state === "failed" ? t("nickname.unchecked") : undefined;
  const pending = saving.busy ? "saving" : typed && !verdict && !failedCheck && "checking";
  return (
    <form onSubmit={save}>
      <div class={`field ${verdict?.kind ?? ""}`}>
        <input
          ref={input}
          value={draft.value ?? ""}
          onInput={({ currentTarget }) => draft.value = currentTarget.value}
          placeholder={t(renaming ? "nickname.new" : "nickname.placeholder")}
          aria-label={t("nickname.label")}
          aria-describedby="nickname-note"
          aria-invalid={barred}
          maxLength={TYPED_MAX}
          enterKeyHint="done"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
        />
        {verdict && <span class="verdict">{t(`nickname.${verdict.kind}`)}</span>}
        {(typed ? !barred : renaming) && (
          <button type="submit" aria-label={t(typed ? "nickname.save" : "action.cancel")}>
            <Icon name={typed ? "tick" : "close"} />
          </button>
        )}
      </div>
      <div id="nickname-note" class={trouble ? "note bad" : "note"} role="status">
        {verdict?.suggestions.length
          ? (
            <>
              <span class="unseen">{verdict.detail}</span>
              <Suggestions names={verdict.suggestions} pick={(name) => draft.value = name} />
            </>
          )
          : (
            <span>
              {saving.doubt ?? (pending
                ? t(`nickname.${pending}`)
                : trouble ?? verdict?.detail ?? failedCheck ?? <Hint />)}
            </span>
          )}
      </div>
    </form>
  );
}

function Hint(): JSX.Element {
  const profile = me.value;
  if (!profile) return <>{t("menu.newcomer")}</>;
  if (hasOwnName()) return <>{t("nickname.limit")}</>;
  return <>{text.parts("nickname.generated", { name: <Name profile={profile} /> })}</>;
}
