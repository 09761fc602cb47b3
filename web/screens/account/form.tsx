// The parts that the account's screens are made of.
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { api, playerTurn } from "../../api/player.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { Page } from "../../ui/page.tsx";
import { Picture } from "../../ui/picture.tsx";
import { type Settle, Trouble, useAction } from "../../ui/request.tsx";
import { t } from "../../text/messages.ts";
import type { Auth, Credentials } from "../../api/auth.ts";
import { loadAuth } from "../../api/load.ts";
import "./account.css";

/** Auth's own default. It has the last word, with `weak_password`. */
const PASSWORD_LENGTH_MIN = 6;

/** The address as typed. It follows the player from one of these forms to the next. */
const typedEmail = signal<string | undefined>(undefined);
playerTurn.subscribe(() => typedEmail.value = undefined);

interface FormProps {
  /** The button's label. */
  action: string;
  submit(auth: Auth, fields: Credentials, settle: Settle): Promise<void>;
  children: ComponentChildren;
}

export function AuthForm({ action, submit, children }: FormProps): JSX.Element {
  const sending = useAction();
  // The download runs while the player types. A failure shows at once, since it may take a reload.
  useLifetime(() => loadAuth().catch((error) => sending.run(() => Promise.reject(error))));
  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const fields = { email: form.get("email") as string, password: form.get("password") as string };
    sending.run(async (settle) => submit(await loadAuth(), fields, settle));
  };
  return (
    <form class="stack" onSubmit={send}>
      {children}
      <Trouble action={sending} />
      <button type="submit" class="button strong" disabled={sending.busy}>
        {sending.busy ? t("request.working") : action}
      </button>
    </form>
  );
}

export function EmailField(): JSX.Element {
  const [known] = useState(typedEmail.peek() ?? api.email ?? "");
  return (
    <label>
      {t("account.email")}
      <span class="field">
        <input
          name="email"
          type="email"
          autocomplete="username"
          defaultValue={known}
          onInput={({ currentTarget }) => typedEmail.value = currentTarget.value}
          required
        />
      </span>
    </label>
  );
}

/** `fresh` is for choosing a password. It can be shown, so it need not be typed twice. */
export function PasswordField({ fresh }: { fresh?: boolean }): JSX.Element {
  const [shown, setShown] = useState(false);
  return (
    <div>
      <label for="password">{t("account.password")}</label>
      <span class="field">
        <input
          id="password"
          name="password"
          type={(shown ? "text" : "password") as "password"}
          autocomplete={fresh ? "new-password" : "current-password"}
          autocapitalize="off"
          minLength={fresh ? PASSWORD_LENGTH_MIN : undefined}
          placeholder={fresh ? t("account.password.rule", { count: PASSWORD_LENGTH_MIN }) : ""}
          required
        />
        <button type="button" onClick={() => setShown(!shown)}>
          {t(shown ? "account.password.hide" : "account.password.show")}
        </button>
      </span>
    </div>
  );
}

/** Opens a screen with a picture and the reason for it. */
export function Lead(
  { picture, children }: { picture: "chest" | "mail" | "profile"; children: ComponentChildren },
): JSX.Element {
  return (
    <p class="lead" role="status">
      <Picture name={picture} />
      <span>{children}</span>
    </p>
  );
}

interface MailedProps {
  news: string;
  /** For the login screen, where the link to it must also bring its form back. */
  onLogIn?(): void;
  children?: ComponentChildren;
}

/** The screen that follows a form which has sent a mail. Its link may be opened in another browser. */
export function Mailed({ news, onLogIn, children }: MailedProps): JSX.Element {
  return (
    <Page title={t("account.mailed")} class="fitted account">
      <div class="stack">
        <Lead picture="mail">{news}</Lead>
        <a class="button" href="/log-in" onClick={onLogIn}>{t("account.logIn")}</a>
        {children}
      </div>
    </Page>
  );
}
