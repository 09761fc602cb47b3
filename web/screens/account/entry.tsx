// The ways into an account.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { me } from "../../api/player.ts";
import { allow } from "../../api/transport.ts";
import { GoButton } from "../../ui/navigation.tsx";
import { Page } from "../../ui/page.tsx";
import type { Settle } from "../../ui/request.tsx";
import { t } from "../../text/messages.ts";
import { arrive } from "./arrive.ts";
import type { Auth, Credentials } from "../../api/auth.ts";
import { AuthForm, EmailField, Lead, PasswordField } from "./form.tsx";

export function SignUp(): JSX.Element {
  const [mailedTo, setMailedTo] = useState<string>();
  const signUp = async (auth: Auth, fields: Credentials, settle: Settle): Promise<void> => {
    const entered = await settle((isRepeat) =>
      auth.signUp(fields).catch(isRepeat ? allow("user_already_exists") : null)
    );
    if (entered === false) return setMailedTo(fields.email);
    // The lost reply had the session in it.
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
        <GoButton to="logIn" class="link">{t("account.have")}</GoButton>
      </footer>
    </Page>
  );
}

export function LogIn(): JSX.Element {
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
        <GoButton to="forgot" class="link">{t("account.forgot")}</GoButton>
        <GoButton to="signUp" class="link">{t("account.signUp")}</GoButton>
      </footer>
    </Page>
  );
}

/** `expired` is for a player whom an old link has brought here. */
export function Forgot({ expired }: { expired?: boolean }): JSX.Element {
  const [mailedTo, setMailedTo] = useState<string>();
  const mail = async (auth: Auth, { email }: Credentials, settle: Settle): Promise<void> => {
    await settle((isRepeat) =>
      auth.mailResetLink(email).catch(isRepeat ? allow("over_email_send_rate_limit") : null)
    );
    setMailedTo(email);
  };
  if (mailedTo) return <Mailed>{t("account.reset.sent", { email: mailedTo })}</Mailed>;
  return (
    <Page title={t("account.reset")} class="fitted account">
      <AuthForm action={t("account.reset.send")} submit={mail}>
        <Lead picture="mail">{t(expired ? "account.reset.expired" : "account.reset.why")}</Lead>
        <EmailField />
      </AuthForm>
    </Page>
  );
}

function Mailed({ children }: { children: string }): JSX.Element {
  return (
    <Page title={t("account.mailed")} class="fitted account">
      <div class="stack">
        <Lead picture="mail">{children}</Lead>
        <GoButton to="logIn">{t("account.logIn")}</GoButton>
      </div>
    </Page>
  );
}
