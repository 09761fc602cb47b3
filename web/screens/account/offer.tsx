import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { me } from "../../api/player.ts";
import { Icon } from "../../ui/icon.tsx";
import { Picture } from "../../ui/picture.tsx";
import { browserStore } from "../../storage.ts";
import { t } from "../../text/messages.ts";
import { hasStake } from "./stake.ts";
import "./offer.css";

const DECLINED_KEY = "coil.offerDeclined";

const declined = signal(browserStore.getItem(DECLINED_KEY) !== null);

/** Once declined, the offer stays only in the profile. */
const offerDue = computed(() => !declined.value && !!me.value && hasStake(me.value));

function decline(): void {
  browserStore.setItem(DECLINED_KEY, "1");
  declined.value = true;
}

export function Offer(): JSX.Element | null {
  if (!offerDue.value) return null;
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
