import type { JSX } from "preact";
import { api, me } from "../../api/player.ts";
import { Trouble, useAction } from "../../ui/request.tsx";
import { t } from "../../text/messages.ts";
import { Lead } from "./form.tsx";
import { logOut } from "./player_change.ts";

/** The foot of the profile: the account, or the offer of one, and the player's data. */
export function AccountSection(): JSX.Element {
  const { email } = api, profile = me.value, action = useAction(), { busy, run } = action;
  return (
    <section class="account stack" aria-label={t("account.title")}>
      <Lead picture="chest">
        {email ? t("account.as", { email }) : t(profile ? "account.guest" : "account.logIn.why")}
      </Lead>
      {email
        ? (
          <button type="button" class="button" disabled={busy} onClick={() => run(logOut)}>
            {t("account.logOut")}
          </button>
        )
        : (
          <div class="pair">
            <a class="button strong" href="/sign-up">{t("account.signUp")}</a>
            <a class="button" href="/log-in">{t("account.logIn")}</a>
          </div>
        )}
      <Trouble action={action} />
      {profile && (
        <footer>
          <button type="button" class="link" disabled={busy} onClick={() => run(exportData)}>
            {t("account.export")}
          </button>
          <a class="link bad" href="/account/delete">{t("account.delete")}</a>
        </footer>
      )}
    </section>
  );
}

async function exportData(): Promise<void> {
  const json = JSON.stringify(await api.call("GET /me/export"), null, 2);
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "coil-data.json" }).click();
}
