import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { allow, codeOf } from "../../api/transport.ts";
import { Page } from "../../ui/page.tsx";
import type { Settle } from "../../ui/request.tsx";
import { spoken } from "../../text/choice.ts";
import { t } from "../../text/messages.ts";
import { arrive } from "./player_change.ts";
import type { Auth, Credentials } from "../../api/auth.ts";
import { AuthForm, EmailField, Lead, PasswordField } from "./form.tsx";
import { Unconfirmed } from "./unconfirmed.tsx";

export default function SignUp(): JSX.Element {
  const [mailedTo, setMailedTo] = useState<string>();
  const signUp = async (auth: Auth, fields: Credentials, settle: Settle): Promise<void> => {
    const entered = await settle((isRepeat) =>
      auth.signUp(fields, spoken.value.language).catch(isRepeat ? readRepeat : null)
    );
    if (entered === false) return setMailedTo(fields.email);
    if (entered === undefined) await settle(() => auth.logIn(fields));
    await arrive(settle, "account.signedUp");
  };
  if (mailedTo) return <Unconfirmed email={mailedTo} />;
  return (
    <Page title={t("account.signUp")} class="fitted account">
      <AuthForm action={t("account.create")} submit={signUp}>
        <Lead picture="chest">{t("account.signUp.why")}</Lead>
        <EmailField />
        <PasswordField fresh />
      </AuthForm>
      <footer>
        <a class="link" href="/log-in">{t("account.have")}</a>
      </footer>
    </Page>
  );
}

/**
 * An earlier try made the account, but its reply was lost. Gives false if that try sent a mail, and
 * nothing if its reply held a session.
 */
function readRepeat(error: unknown): false | undefined {
  return codeOf(error) === "over_email_send_rate_limit"
    ? false
    : allow("user_already_exists")(error);
}
