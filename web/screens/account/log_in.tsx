import type { JSX } from "preact";
import type { Auth, Credentials } from "../../api/auth.ts";
import { me } from "../../api/player.ts";
import { t } from "../../text/messages.ts";
import { Page } from "../../ui/page.tsx";
import type { Settle } from "../../ui/request.tsx";
import { AuthForm, EmailField, Lead, PasswordField } from "./form.tsx";
import { arrive } from "./player_change.ts";

export default function LogIn(): JSX.Element {
  const isGuest = me.value?.identity.account === false;
  const logIn = async (auth: Auth, fields: Credentials, settle: Settle): Promise<void> => {
    await auth.logIn(fields);
    await arrive(settle, isGuest ? "account.folded" : "account.loggedIn");
  };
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
