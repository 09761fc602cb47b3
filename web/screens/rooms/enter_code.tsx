import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatRoomCode, ROOM_CODE_LENGTH } from "../../../protocol/private_room.ts";
import { api } from "../../api/player.ts";
import { t } from "../../text/messages.ts";
import { navigate } from "../../ui/navigation.tsx";
import { useAction } from "../../ui/request.tsx";
import { codeIn, roomPath } from "./link.ts";
import { recentRoom } from "./recent.ts";

/** The code is looked up here, so that a wrong one is still in the field to be mended. */
export function EnterCode(): JSX.Element {
  const [typed, setTyped] = useState(""), [submitted, setSubmitted] = useState<string>();
  const lookUp = useAction([typed]), code = codeIn(typed), recent = recentRoom.value?.code;
  const submit = (event: Event): void => {
    event.preventDefault();
    setSubmitted(typed);
    if (!code || lookUp.busy) return;
    const form = event.currentTarget as HTMLElement;
    lookUp.run(async () => {
      await api.call(`GET /rooms/${code}`);
      if (form.isConnected) navigate(roomPath(code));
    });
  };
  const malformed = submitted === typed && !code;
  const problem = malformed ? t("rooms.code.wrong", { length: ROOM_CODE_LENGTH }) : lookUp.failure;
  return (
    <form class="stack" aria-labelledby="rooms-join" onSubmit={submit}>
      <h2 id="rooms-join">{t("rooms.join")}</h2>
      <div class="code-entry">
        <label class="field">
          <input
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            placeholder={t("rooms.code")}
            aria-label={t("rooms.code")}
            aria-invalid={!!problem}
            inputMode="numeric"
            enterKeyHint="go"
            autocomplete="off"
          />
        </label>
        <button type="submit" class="button strong" disabled={lookUp.busy}>
          {t("rooms.code.go")}
        </button>
      </div>
      {problem && <p class="problem" role="alert">{problem}</p>}
      {recent && (
        <a class="button" href={roomPath(recent)}>
          {t("rooms.back", { code: formatRoomCode(recent) })}
        </a>
      )}
    </form>
  );
}
