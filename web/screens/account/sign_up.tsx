import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { allow } from "../../api/transport.ts";
import { Page } from "../../ui/page.tsx";
import type { Settle } from "../../ui/request.tsx";
import { t } from "../../text/messages.ts";
import { arrive } from "./player_change.ts";
import type { Auth, Credentials } from "../../api/auth.ts";
import { AuthForm, EmailField, Lead, Mailed, PasswordField } from "./form.tsx";

export default function SignUp(): JSX.Element {
  const [mailedTo, setMailedTo] = useState<string>();
  const signUp = async (auth: Auth, fields: Credentials, settle: Settle): Promise<void> => {
    const entered = await settle((isRepeat) =>
      auth.signUp(fields).catch(isRepeat ? allow("user_already_exists") : null)
    );
    if (entered === false) return setMailedTo(fields.email);
    // An earlier try made the account, but its reply, which held the session, was lost.
    if (entered === undefined) await settle(() => auth.logIn(fields));
    await arrive(settle, "account.signedUp");
  };
  if (mailedTo) return <Mailed>{t("account.confirm.sent", { email: mailedTo })}</Mailed>;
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
