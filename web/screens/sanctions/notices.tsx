// What a moderator has decided about the player, in the same words on every screen.
import type { JSX } from "preact";
import type { Ban, Reason, Rejection } from "../../../protocol/http/moderation.ts";
import { me, refreshPlayer } from "../../api/player.ts";
import { t, text } from "../../text/messages.ts";
import { useLifetime } from "../../ui/hooks.ts";
import "./sanctions.css";

/** For the menu. A ban comes first, since no name can be picked while it lasts. */
export function Sanction(): JSX.Element | null {
  const { ban, rejection } = me.value ?? {};
  if (ban) return <BanNotice ban={ban} />;
  return rejection ? <RejectionNotice rejection={rejection} place="menu" /> : null;
}

/** Says at once that the player is banned, and adds why and until when once the API has said. */
export function Banned(): JSX.Element {
  useLifetime(refreshPlayer);
  const ban = me.value?.ban;
  return ban ? <BanNotice ban={ban} /> : <p role="alert">{t("link.banned")}</p>;
}

function BanNotice({ ban: { reason, until } }: { ban: Ban }): JSX.Element {
  const time = until && <time dateTime={until}>{text.moment(new Date(until))}</time>;
  return (
    <div class="sanction" role="alert">
      <strong>{t("ban.title")}</strong>
      <Why reason={reason} />
      <p>{time ? text.parts("ban.until", { time }) : t("ban.forever")}</p>
    </div>
  );
}

export function RejectionNotice(
  { rejection: { nickname, reason }, place }: { rejection: Rejection; place: "menu" | "game" },
): JSX.Element {
  return (
    <div class="sanction" role="status">
      <strong>{text.parts("rejection.title", { name: <bdi>{nickname}</bdi> })}</strong>
      <Why reason={reason} />
      <p>{t("rejection.kept")} {t(`rejection.${place}`)}</p>
    </div>
  );
}

function Why({ reason }: { reason: Reason }): JSX.Element {
  // The API may have a reason that is newer than the table.
  const key = `reason.${reason}`;
  return <b>{t("reason", { reason: t(text.has(key) ? key : "reason.other") })}</b>;
}
