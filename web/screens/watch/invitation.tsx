// How to join the room that is on the big screen.
import type { JSX } from "preact";
import { ROOM_PLAYERS_MAX } from "../../../protocol/private_room.ts";
import type { RoomState } from "../../../protocol/wire/room.ts";
import { tabSignal } from "../../storage.ts";
import { t } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import { Code } from "../rooms/code.tsx";
import { roomLink, roomPath } from "../rooms/link.ts";
import { QrCode } from "../rooms/qr.tsx";
import { present } from "../rooms/standing.ts";

/** It lasts through a reload, which must not show a streamer's code to everyone. */
const codeHidden = tabSignal<boolean>("coil.codeHidden");

export function CodeSwitch(): JSX.Element {
  const hidden = !!codeHidden.value;
  return (
    <button type="button" class="code-switch" onClick={() => codeHidden.value = !hidden}>
      {t(hidden ? "screen.show" : "screen.hide")}
    </button>
  );
}

/** The code of a locked or full room stays, since it still lets people watch. */
export function Invitation({ room }: { room: RoomState }): JSX.Element {
  const { code, locked } = room, full = present(room).length >= ROOM_PLAYERS_MAX;
  const shut = (locked || full) && (
    <p role="status">
      <Icon name="lock" /> {t(locked ? "screen.locked" : "screen.full")}
    </p>
  );
  if (codeHidden.value) {
    return <div class="how-to-join">{shut || <p>{t("screen.hidden")}</p>}</div>;
  }
  return (
    <div class="how-to-join">
      <QrCode url={roomLink(code)} />
      <div>
        {shut || (
          <p>
            {t("screen.join")} <b>{location.host}/rooms</b>
          </p>
        )}
        <Code code={code} />
        {!shut && <a class="button" href={roomPath(code)}>{t("rooms.code.go")}</a>}
      </div>
    </div>
  );
}
