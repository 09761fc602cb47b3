import type { JSX } from "preact";
import { t } from "../../text/messages.ts";
import { installed, installPrompt } from "./install_prompt.ts";

/** Only Safari's engine has `standalone`, and of its devices only iPhones and iPads take touches. */
const ON_IOS = "standalone" in navigator && navigator.maxTouchPoints > 0;

/**
 * A row of the settings: a button where the browser offers one, and otherwise the steps. An iPhone's
 * installed app may not share Safari's storage, so its steps advise signing up first.
 */
export function Install(): JSX.Element | null {
  if (installed.value) return null;
  const offer = installPrompt.value;
  const install = (): void => {
    installPrompt.value = undefined;
    offer!.prompt();
  };
  return (
    <div class="setting">
      <p>
        {t("install.title")}
        <small>{t(offer ? "install.why" : ON_IOS ? "install.iphone" : "install.menu")}</small>
      </p>
      {offer
        ? (
          <button type="button" class="button strong" onClick={install}>
            {t("install.action")}
          </button>
        )
        : <img src="/icons/192.png" alt="" />}
    </div>
  );
}
