import type { JSX } from "preact";
import { me, refreshPlayer } from "../../api/player.ts";
import { allow } from "../../api/transport.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { Page } from "../../ui/page.tsx";
import { type Settle, useRequest } from "../../ui/request.tsx";
import { Loaded } from "../../ui/states.tsx";
import { t } from "../../text/messages.ts";
import { arrive } from "./arrive.ts";
import type { LinkSession } from "../../api/auth.ts";
import { Forgot } from "./entry.tsx";
import { AuthForm, Lead, PasswordField } from "./form.tsx";
import { loadAuth } from "../../api/load.ts";
import type { MailedLink } from "../../api/mailed_link.ts";

/**
 * Where a mailed link leads. It names the account and waits for a tap, or else anybody's link could
 * fold this browser's guest into their account.
 */
export function Landing({ link }: { link: MailedLink }): JSX.Element {
  useLifetime(refreshPlayer);
  const opened = useRequest(async () => {
    return link.kind === "expired" ? undefined : (await loadAuth()).openLink(link.tokens);
  });
  if (link.kind === "expired" || opened.state === "done" && !opened.value) {
    return <Forgot expired />;
  }

  const { kind } = link, isGuest = me.value?.identity.account === false;
  const enter = async (session: LinkSession, password: string, settle: Settle): Promise<void> => {
    if (kind === "recovery") {
      // A try whose reply was lost may have set this very password, even before a reload.
      await settle(() => session.setPassword(password).catch(allow("same_password")));
      await settle(() => session.logOutOthers());
    }
    await settle(() => session.logIn());
    await arrive(settle, `account.${kind}.done`);
  };
  return (
    <Page title={t(`account.${kind}`)} class="fitted account">
      <Loaded request={opened}>
        {(session) => (
          <AuthForm
            action={t(`account.${kind}.action`)}
            submit={(_, { password }, settle) => enter(session!, password, settle)}
          >
            <Lead picture="chest">
              {t(`account.${kind}.why`, { email: session!.email })}
              {isGuest && <small>{t("account.logIn.fold")}</small>}
            </Lead>
            {kind === "recovery" && <PasswordField fresh />}
          </AuthForm>
        )}
      </Loaded>
    </Page>
  );
}
