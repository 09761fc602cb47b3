import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SessionChoice } from "../account/logged_out.tsx";
import { me, sessionEnded } from "../../api/player.ts";
import { codeOf } from "../../api/transport.ts";
import { takeFocus } from "../../ui/focus.ts";
import { useKeys, useLifetime } from "../../ui/hooks.ts";
import { type Settle, useAction } from "../../ui/request.tsx";
import { Waiting } from "../../ui/waiting.tsx";
import { t, text } from "../../text/messages.ts";
import { checkName, claimName, draft } from "./draft.ts";
import { Suggestions } from "./suggestions.tsx";

interface ClaimProps {
  nickname: string;
  /** Tries another name in this one's place. */
  retry(nickname: string): void;
  proceed(): void;
  cancel(): void;
}

/** A dialog that claims the typed name after Play is pressed. The player can always play without it. */
export function Claim({ nickname, retry, proceed, cancel }: ClaimProps): JSX.Element {
  const claim = useAction(), [suggestions, setSuggestions] = useState<string[]>();
  useLifetime((signal) =>
    claim.run(async (settle) => {
      const free = await claimOrSuggest(nickname, settle);
      if (free) setSuggestions(free);
      else if (!signal.aborted) proceed();
    })
  );
  useKeys(["Escape"], cancel);

  const problem = claim.failure ?? (suggestions && t("api.nickname_taken"));
  const current = me.value?.nickname;
  const skip = (): void => {
    draft.value = undefined;
    proceed();
  };
  return (
    <div class="interruption claim">
      <div
        ref={takeFocus}
        tabIndex={-1}
        class="card"
        role="dialog"
        aria-modal="true"
        aria-label={t("nickname.label")}
      >
        <h2>
          <bdi>{nickname}</bdi>
        </h2>
        {problem
          ? <p role="alert">{problem}</p>
          : <Waiting>{claim.doubt ?? t("nickname.saving")}</Waiting>}
        {!!suggestions?.length && (
          <>
            <small>{t("nickname.pick")}</small>
            <Suggestions names={suggestions} pick={retry} />
          </>
        )}
        {sessionEnded.value
          ? <SessionChoice />
          : (
            <button type="button" class="button strong" onClick={skip}>
              <span>
                {claim.doubt
                  ? t("nickname.playAnyway")
                  : current
                  ? text.parts("nickname.playAs", { name: <bdi>{current}</bdi> })
                  : t("nickname.skip")}
              </span>
            </button>
          )}
        <button type="button" class="button" onClick={cancel}>{t("nickname.change")}</button>
      </div>
    </div>
  );
}

/** Claims the name. If it is taken, it returns free names to offer instead. */
async function claimOrSuggest(nickname: string, settle: Settle): Promise<string[] | undefined> {
  try {
    await claimName(nickname, settle);
  } catch (error) {
    if (codeOf(error) !== "nickname_taken") throw error;
    return (await checkName(nickname)).suggestions;
  }
}
