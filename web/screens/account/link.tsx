import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { me, refreshPlayer } from "../../api/player.ts";
import { allow } from "../../api/transport.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { Redirect } from "../../ui/navigation.tsx";
import { Page } from "../../ui/page.tsx";
import { type Settle, useRequest } from "../../ui/request.tsx";
import { Loaded } from "../../ui/states.tsx";
import { t } from "../../text/messages.ts";
import { arrive } from "./player_change.ts";
import type { LinkSession } from "../../api/auth.ts";
import ResetPassword from "./reset.tsx";
import { AuthForm, Lead, PasswordField } from "./form.tsx";
import { loadAuth } from "../../api/load.ts";
import { type MailedLink, takeMailedLink } from "../../api/mailed_link.ts";

/** Where a link in a mail leads. Its tokens are forgotten once the player has left this screen. */
export default function MailedLinkScreen(): JSX.Element {
  const [link] = useState(takeMailedLink);
  return link ? <Landing link={link} /> : <Redirect to="/" />;
}

/**
 * It names the account and waits for a tap. Otherwise a stranger's link could merge this browser's
 * guest into the stranger's account unseen.
 */
function Landing({ link }: { link: MailedLink }): JSX.Element {
  useLifetime(refreshPlayer);
  const opened = useRequest(async () => {
    return link.kind === "expired" ? undefined : (await loadAuth()).openLink(link.tokens);
  });
  if (link.kind === "expired" || opened.state === "done" && !opened.value) {
    return <ResetPassword expired />;
  }

  const needsPassword = opened.state === "done" && opened.value!.wasMailedAgain;
  const kind = needsPassword ? "recovery" : link.kind;
  const isGuest = me.value?.identity.account === false;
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
