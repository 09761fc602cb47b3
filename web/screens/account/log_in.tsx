import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Auth, Credentials } from "../../api/auth.ts";
import { me } from "../../api/player.ts";
import { codeOf } from "../../api/transport.ts";
import { t } from "../../text/messages.ts";
import { Page } from "../../ui/page.tsx";
import type { Settle } from "../../ui/request.tsx";
import { AuthForm, EmailField, Lead, PasswordField } from "./form.tsx";
import { arrive } from "./player_change.ts";
import { Unconfirmed } from "./unconfirmed.tsx";

export default function LogIn(): JSX.Element {
  const [unconfirmed, setUnconfirmed] = useState<string>();
  const isGuest = me.value?.identity.account === false;
  const logIn = async (auth: Auth, fields: Credentials, settle: Settle): Promise<void> => {
    try {
      await auth.logIn(fields);
    } catch (error) {
      if (codeOf(error) !== "email_not_confirmed") throw error;
      return setUnconfirmed(fields.email);
    }
    await arrive(settle, isGuest ? "account.folded" : "account.loggedIn");
  };
  if (unconfirmed) {
    return (
      <Unconfirmed
        email={unconfirmed}
        onLogIn={() => setUnconfirmed(undefined)}
      />
    );
  }
  return (
    <Page title={t("account.logIn")} class="fitted account">
      <AuthForm action={t("account.logIn")} submit={logIn}>
        <Lead picture="profile">{t(isGuest ? "account.logIn.fold" : "account.logIn.why")}</Lead>
        <EmailField />
        <PasswordField />
      </AuthForm>
      <footer>
        <a class="link" href="/account/reset">{t("account.forgot")}</a>
        <a class="link" href="/sign-up">{t("account.signUp")}</a>
      </footer>
    </Page>
  );
}
