import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Auth, Credentials } from "../../api/auth.ts";
import { allow } from "../../api/transport.ts";
import { spoken } from "../../text/choice.ts";
import { t } from "../../text/messages.ts";
import { Page } from "../../ui/page.tsx";
import type { Settle } from "../../ui/request.tsx";
import { AuthForm, EmailField, Lead, Mailed } from "./form.tsx";

/** Asks for a mail with a link. `expired` is for a player whom an old link has brought here. */
export default function ResetPassword({ expired }: { expired?: boolean }): JSX.Element {
  const [mailedTo, setMailedTo] = useState<string>();
  const mail = async (auth: Auth, { email }: Credentials, settle: Settle): Promise<void> => {
    await settle((isRepeat) =>
      auth.mailResetLink(email, spoken.value.language).catch(
        isRepeat ? allow("over_email_send_rate_limit") : null,
      )
    );
    setMailedTo(email);
  };
  if (mailedTo) return <Mailed news={t("account.reset.sent", { email: mailedTo })} />;
  return (
    <Page title={t("account.reset")} class="fitted account">
      <AuthForm action={t("account.reset.send")} submit={mail}>
        <Lead picture="mail">{t(expired ? "account.reset.expired" : "account.reset.why")}</Lead>
        <EmailField />
      </AuthForm>
    </Page>
  );
}
