import type { JSX } from "preact";
import { Page } from "../../ui/page.tsx";
import { Trouble, useAction } from "../../ui/request.tsx";
import { Problem } from "../../ui/states.tsx";
import { t } from "../../text/messages.ts";
import { logOut } from "./player_change.ts";

/** The choice that a player whose session has ended must make before playing on. */
export function SessionChoice(): JSX.Element {
  const action = useAction();
  return (
    <div class="pair">
      <a class="button strong" href="/log-in">{t("account.logIn")}</a>
      <button
        type="button"
        class="button"
        disabled={action.busy}
        onClick={() => action.run(logOut)}
      >
        {t("account.beGuest")}
      </button>
      <Trouble action={action} />
    </div>
  );
}

/** Takes the place of any screen that needs a player. */
export function LoggedOut(): JSX.Element {
  return (
    <Page title={t("account.title")} class="fitted">
      <Problem message={t("api.session_ended")}>
        <SessionChoice />
      </Problem>
    </Page>
  );
}
