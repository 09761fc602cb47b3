import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api, me, refreshPlayer } from "../../api/player.ts";
import { Name } from "../../looks/name.tsx";
import { useLifetime } from "../../ui/hooks.ts";
import { Page } from "../../ui/page.tsx";
import { Trouble, useAction } from "../../ui/request.tsx";
import { LoadedPlayer } from "../../ui/states.tsx";
import { t, text } from "../../text/messages.ts";
import "./account.css";

export default function Delete(): JSX.Element {
  useLifetime(refreshPlayer);
  return (
    <Page title={t("account.delete")} class="fitted account">
      <LoadedPlayer>{() => <Confirmation />}</LoadedPlayer>
    </Page>
  );
}

/** It need not navigate: `Api` reports the deletion as a change of player, which opens the menu. */
function Confirmation(): JSX.Element {
  const [sure, setSure] = useState(false), action = useAction();
  const name = <Name profile={me.value!} />, { email } = api;
  return (
    <div class="stack">
      <p class="whom">
        {email
          ? text.parts("account.delete.account", { name, email: <b>{email}</b> })
          : text.parts("account.delete.guest", { name })}
      </p>
      <p>{t("account.delete.what")}</p>
      <p>{t("account.delete.names")}</p>
      <label class="consent">
        <input
          type="checkbox"
          checked={sure}
          disabled={action.busy}
          onChange={() => setSure(!sure)}
        />
        {t("account.delete.sure")}
      </label>
      <Trouble action={action} />
      <button
        type="button"
        class="button danger"
        disabled={!sure || action.busy}
        onClick={() => action.run((settle) => settle(() => api.call("DELETE /me")))}
      >
        {t(action.busy ? "request.working" : "account.delete.action")}
      </button>
      {!action.busy && <a class="button" href="/profile">{t("account.delete.keep")}</a>}
    </div>
  );
}
