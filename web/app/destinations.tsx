// The menu's ways to the other screens.
import type { JSX } from "preact";
import { me, player } from "../api/player.ts";
import { InviteButton, PartyBanner } from "../screens/friends/invite.tsx";
import { questsToClaim } from "../screens/quests/claimable.ts";
import { Coins } from "../ui/coins.tsx";
import { t } from "../text/messages.ts";
import { GoButton } from "../ui/navigation.tsx";
import { Picture } from "../ui/picture.tsx";

export function Destinations(): JSX.Element {
  return (
    <nav class="destinations">
      <Destination name="leaderboard" />
      <Destination name="shop" />
      <Destination name="quests" toClaim={questsToClaim.value} />
      <Destination name="profile" />
    </nav>
  );
}

function Destination(
  { name, toClaim: count }: {
    name: "leaderboard" | "shop" | "quests" | "profile";
    toClaim?: number;
  },
): JSX.Element {
  return (
    <GoButton
      to={name}
      class={`button to-${name}`}
      title={count ? t("menu.toClaim", { count }) : undefined}
    >
      <Picture name={name} />
      {t(`menu.${name}`)}
      {!!count && <b class="to-claim" aria-hidden="true">{count}</b>}
    </GoButton>
  );
}

export function Corners(): JSX.Element {
  const profile = me.value;
  return (
    <div class="corners">
      {(player.value.state === "newcomer" || profile?.identity.account === false) && (
        <GoButton to="logIn" class="button to-logIn">{t("account.logIn")}</GoButton>
      )}
      {profile && (
        <GoButton to="shop" class="button purse to-purse">
          <Coins count={profile.coins} />
        </GoButton>
      )}
    </div>
  );
}

/** The row under the menu's card. */
export function Footer(): JSX.Element {
  return (
    <footer>
      <PartyBanner />
      <InviteButton />
      <GoButton to="settings" class="button to-settings" aria-label={t("settings.title")}>
        <Picture name="settings" />
      </GoButton>
    </footer>
  );
}
