// Making a link and handing it over. This comes after the first download.
import type { JSX } from "preact";
import type { Mode } from "../../../protocol/modes/list.ts";
import { Icon } from "../../ui/icon.tsx";
import { Sheet, sheet } from "../../ui/sheet.tsx";
import { showToast } from "../../ui/toast.ts";
import { party } from "../../game/net/tab.ts";
import { MODES } from "../../modes/list.ts";
import { screen } from "../../ui/navigation.tsx";
import { t } from "../../text/messages.ts";
import { PlayButton } from "./invite.tsx";
import { newCode, type Party, partyLink } from "./party.ts";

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
  const url = partyLink(location.href, to), how = await handOver(url, mode);
  if (screen.value.name !== "game" || how === "select") {
    sheet.value = <Link to={to} url={url} how={how} />;
  } else if (how === "copied") {
    showToast(t("friends.copied"));
  }
}

type Handover = "shared" | "copied" | "select";

/** Plain HTTP has neither a share sheet nor a clipboard, and a browser may refuse either. */
async function handOver(url: string, mode: Mode): Promise<Handover> {
  try {
    if (navigator.share) {
      await navigator.share({ text: t("friends.message", { mode: t(`${mode}.name`) }), url });
      return "shared";
    }
  } catch (error) {
    if ((error as Error).name === "AbortError") return "shared";
  }
  try {
    await navigator.clipboard.writeText(url);
    return "copied";
  } catch {
    return "select";
  }
}

export function ChooseMode(): JSX.Element {
  return (
    <>
      <p>{t("friends.why")}</p>
      {Object.values(MODES).map(({ name: mode, Emblem }) => (
        <button
          key={mode}
          type="button"
          class={`button invite-to ${mode}`}
          onClick={() => invite(mode)}
        >
          <Emblem />
          {t("friends.inviteTo", { mode: t(`${mode}.name`) })}
        </button>
      ))}
    </>
  );
}

function Link({ to, url, how }: { to: Party; url: string; how: Handover }): JSX.Element {
  return (
    <Sheet title={t("friends.link")}>
      <p role="status">{t(`friends.${how}`)}</p>
      <label class="field">
        <input
          readOnly
          value={url}
          aria-label={t("friends.link")}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      {screen.value.name !== "game" && (
        <PlayButton to={to} label={t("menu.play", { mode: t(`${to.mode}.name`) })} />
      )}
    </Sheet>
  );
}
