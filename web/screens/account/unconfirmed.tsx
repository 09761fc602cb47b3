import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { loadAuth } from "../../api/load.ts";
import { spoken } from "../../text/choice.ts";
import { t } from "../../text/messages.ts";
import { Trouble, useAction } from "../../ui/request.tsx";
import { Mailed } from "./form.tsx";

/** For an account that waits for its owner to open the mailed link. */
export function Unconfirmed({ email, onLogIn }: { email: string; onLogIn?(): void }): JSX.Element {
  const [resent, setResent] = useState(false), action = useAction();
  const mailAgain = async (): Promise<void> => {
    setResent(false);
    await (await loadAuth()).mailConfirmationAgain(email, spoken.value.language);
    setResent(true);
  };
  return (
    <Mailed news={t("account.confirm.sent", { email })} onLogIn={onLogIn}>
      {resent && <p role="status">{t("account.confirm.resent")}</p>}
      <Trouble action={action} />
      <button
        type="button"
        class="link"
        disabled={action.busy}
        onClick={() => action.run(mailAgain)}
      >
        {t("account.confirm.again")}
      </button>
    </Mailed>
  );
}
