// Being invited: the sheet that a friend's link opens, and the party's badge on the menu.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Party, party } from "../../game/net/seat.ts";
import { play } from "../../game/start.ts";
import { MODES } from "../../modes/list.ts";
import { tabSignal } from "../../storage.ts";
import { t } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import { notice } from "../../ui/navigation.tsx";
import { Sheet, sheet } from "../../ui/sheet.tsx";
import "./friends.css";

/** Set while an invitation to `party` has had no answer. */
const invited = tabSignal<true>("coil.invited");

/** For the menu. It shows nothing unless the tab is in a party. */
export function PartyBanner(): JSX.Element | null {
  if (!party.value) return null;
  const leave = t("friends.leave");
  return (
    <p class="party">
      <span>{t("friends.party", { mode: t(`${party.value.mode}.name`) })}</span>
      <button
        type="button"
        aria-label={leave}
        title={leave}
        onClick={() => party.value = undefined}
      >
        <Icon name="close" />
      </button>
    </p>
  );
}

/**
 * Takes in the friend's link that the page was opened by, if any. The tab is in the party from then
 * on, and a reload shows the invitation again until it has been answered.
 */
export function receiveInvitation(link: Party | "broken" | undefined): void {
  if (link === "broken") notice.value = "friends.broken";
  else if (link) [party.value, invited.value] = [link, true];
  if (invited.value && party.value) sheet.value = <Invitation to={party.value} />;
}

function Invitation({ to }: { to: Party }): JSX.Element {
  const { Emblem } = MODES[to.mode];
  useLayoutEffect(() => () => invited.value = undefined, []);
  return (
    <Sheet title={t("friends.invited")}>
      <p class="invitation">
        <Emblem />
        {t(`${to.mode}.rules`)}
      </p>
      <PlayButton to={to} label={t("friends.join", { mode: t(`${to.mode}.name`) })} />
    </Sheet>
  );
}

export function PlayButton({ to, label }: { to: Party; label: string }): JSX.Element {
  const join = (): void => {
    party.value = to;
    play(to.mode);
  };
  return <button type="button" class="button primary" onClick={join}>{label}</button>;
}
