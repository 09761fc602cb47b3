import type { JSX } from "preact";
import { me, refreshPlayer } from "../../api/player.ts";
import { Fetched } from "../../app/fetched.tsx";
import { useLifetime } from "../../ui/hooks.ts";
import { t } from "../../text/messages.ts";

/** Says that the player is banned at once, and why and until when as soon as the API has said. */
export function Banned(): JSX.Element {
  useLifetime(refreshPlayer);
  const ban = me.value?.ban;
  if (!ban) return <BareBan />;
  return <Fetched Meanwhile={BareBan}>{({ BanNotice }) => <BanNotice ban={ban} />}</Fetched>;
}

function BareBan(): JSX.Element {
  return <p role="alert">{t("link.banned")}</p>;
}
