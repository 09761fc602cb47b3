import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatRoomCode } from "../../../protocol/private_room.ts";
import { t } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import { LinkField } from "../../ui/link_field.tsx";
import { type Handover, handOver } from "../../ui/links.ts";
import { Code } from "./code.tsx";
import { roomLink, screenPath } from "./link.ts";
import { QrCode } from "./qr.tsx";
import "./invite.css";

/** Every way into a room: its code, its QR code, its link, and its big screen. */
export function Invite({ code }: { code: string }): JSX.Element {
  const [how, setHow] = useState<Handover>(), url = roomLink(code);
  const send = async (): Promise<void> =>
    setHow(await handOver({ text: t("room.message", { code: formatRoomCode(code) }), url }));
  return (
    <div class="room-invite">
      <Code code={code} />
      <QrCode url={url} />
      <LinkField url={url} label={t("room.link")} />
      <button type="button" class="button" onClick={send}>
        <Icon name={how === "copied" ? "tick" : "share"} />
        {t("share" in navigator ? "share.send" : "share.copy")}
      </button>
      {/* In a tab of its own, since leaving this one would give up the seat. */}
      <a class="button" href={screenPath(code)} target="_blank">
        <Icon name="expand" />
        {t("room.screen")}
      </a>
      <p role="status">{how && how !== "shared" && t(`room.${how}`)}</p>
    </div>
  );
}
