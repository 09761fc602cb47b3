import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { me } from "../../api/player.ts";
import { Icon } from "../../ui/icon.tsx";
import { Picture } from "../../ui/picture.tsx";
import { browserStore } from "../../storage.ts";
import { t } from "../../text/messages.ts";
import { hasStake } from "./stake.ts";
import "./offer.css";

const DECLINED_KEY = "coil.offerDeclined";

const declined = signal(browserStore.getItem(DECLINED_KEY) !== null);

function decline(): void {
  browserStore.setItem(DECLINED_KEY, "1");
  declined.value = true;
}

/** Once declined, the offer stays only in the profile. */
export function Offer(): JSX.Element | null {
  // It is decided once for each showing of the menu, since a late offer would move the Play buttons.
  const profile = me.value, due = useMemo(() => profile && hasStake(profile), [!profile]);
  if (!due || declined.value) return null;
  return (
    <aside class="offer">
      <a href="/sign-up">
        <Picture name="chest" />
        <span>
          <b>{t("account.offer")}</b> {t("account.offer.why")}
        </span>
      </a>
      <button type="button" aria-label={t("account.offer.decline")} onClick={decline}>
        <Icon name="close" />
      </button>
    </aside>
  );
}
