// Inviting: making a party's link, and handing it over.
import type { JSX } from "preact";
import type { Mode } from "../../../protocol/modes/list.ts";
import { type Party, party } from "../../game/net/seat.ts";
import { currentGame } from "../../game/start.ts";
import { MODES } from "../../modes/list.ts";
import { t } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import { LinkField } from "../../ui/link_field.tsx";
import { type Handover, handOver, linkTo } from "../../ui/links.ts";
import { Sheet, sheet } from "../../ui/sheet.tsx";
import { showToast } from "../../ui/toast.ts";
import { PlayButton } from "./invitation.tsx";
import { newCode, partyPath } from "./link.ts";
import "./friends.css";

/** For the menu. It asks for the mode, and then shares the link. */
export function InviteButton(): JSX.Element {
  return (
    <button
      type="button"
      class="button to-invite"
      onClick={() => sheet.value = <ChooseMode />}
    >
      <Icon name="friend" />
      {t("friends.invite")}
    </button>
  );
}

/** For a game under way. */
export function InviteIcon({ mode }: { mode: Mode }): JSX.Element {
  return (
    <button
      type="button"
      class={party.value ? "invite together" : "invite"}
      aria-label={t("friends.invite")}
      onClick={() => invite(mode)}
    >
      <Icon name="friend" />
    </button>
  );
}

/** Starts a party if there is none, and hands its link over in the best way that works here. */
async function invite(mode: Mode): Promise<void> {
  const to = party.value = { code: party.value?.code ?? newCode(), mode };
  const url = linkTo(partyPath(to));
  const how = await handOver({ text: t("friends.message", { mode: t(`${mode}.name`) }), url });
  if (!currentGame.value || how === "select") {
    sheet.value = <Link to={to} url={url} how={how} />;
  } else if (how === "copied") {
    showToast(t("friends.copied"));
  }
}

function ChooseMode(): JSX.Element {
  return (
    <Sheet title={t("friends.invite")}>
      <p>{t("friends.why")}</p>
      {Object.values(MODES).map(({ name: mode, colour, Emblem }) => (
        <button
          key={mode}
          type="button"
          class="button invite-to"
          style={{ background: colour }}
          onClick={() => invite(mode)}
        >
          <Emblem />
          {t("friends.inviteTo", { mode: t(`${mode}.name`) })}
        </button>
      ))}
    </Sheet>
  );
}

function Link({ to, url, how }: { to: Party; url: string; how: Handover }): JSX.Element {
  return (
    <Sheet title={t("friends.link")}>
      <p role="status">{t(`friends.${how}`)}</p>
      <LinkField url={url} label={t("friends.link")} />
      {!currentGame.value && (
        <PlayButton to={to} label={t("menu.play", { mode: t(`${to.mode}.name`) })} />
      )}
    </Sheet>
  );
}
