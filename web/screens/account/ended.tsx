import type { JSX } from "preact";
import { GoButton } from "../../ui/navigation.tsx";
import { useAction } from "../../ui/request.tsx";
import { Trouble } from "../../ui/trouble.tsx";
import { t } from "../../text/messages.ts";
import { logOut } from "./leave.ts";

/** The choice that a player whose session has ended must make before playing on. */
export function SessionChoice(): JSX.Element {
  const action = useAction();
  return (
    <div class="pair">
      <GoButton to="logIn" class="button strong">{t("account.logIn")}</GoButton>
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
