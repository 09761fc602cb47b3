// What a member sees of their room: in the lobby before the start, and on demand after it.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { MODES as FACTS } from "../../../protocol/modes/list.ts";
import { ROOM_PLAYERS_MAX } from "../../../protocol/private_room.ts";
import { encodeOrder, type Order } from "../../../protocol/wire/orders.ts";
import type { Member, RoomState } from "../../../protocol/wire/room.ts";
import type { GameProps } from "../../game/mode.ts";
import { Name } from "../../looks/name.tsx";
import { ModeTag } from "../../modes/tag.tsx";
import { t, text } from "../../text/messages.ts";
import { takeFocus } from "../../ui/focus.ts";
import { useModal, useSettled } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { showMenu } from "../../ui/navigation.tsx";
import { toast } from "../../ui/toast.ts";
import { Invite } from "./invite.tsx";
import { hostOf, present } from "./standing.ts";
import { WinsTable } from "./wins.tsx";
import "./panel.css";

interface RoomProps extends GameProps {
  room: RoomState;
}

export function Lobby({ inert, ...props }: RoomProps & { inert: boolean }): JSX.Element {
  const { session, mode, room } = props, host = hostOf(room);
  const hosting = room.hostId === session.playerId;
  return (
    <section class="room-panel page card" aria-labelledby="room-title" inert={inert}>
      <header>
        <button type="button" class="button" aria-label={t("room.leave")} onClick={showMenu}>
          <Icon name="back" />
        </button>
        <h1 id="room-title" ref={takeFocus} tabIndex={-1}>{t("room.title")}</h1>
        <ModeTag mode={mode.name} />
      </header>
      <Contents {...props}>
        {toast.value && <p class="doubt" role="status">{toast.value}</p>}
        <p class="turn" role="status">
          {hosting
            ? t("room.hosting")
            : host
            ? text.parts("room.waiting", { host: <Name profile={host} /> })
            : t("room.waiting.host")}
        </p>
        {hosting && (
          <button
            type="button"
            class="button primary"
            onClick={() => session.send(encodeOrder({ kind: "start" }))}
          >
            {t("room.start")}
          </button>
        )}
      </Contents>
    </section>
  );
}

export function RoomDialog({ close, ...props }: RoomProps & { close(): void }): JSX.Element {
  return (
    <dialog
      ref={useModal()}
      class="room-panel page card"
      aria-labelledby="room-title"
      onClose={close}
    >
      <header>
        <button type="button" class="button" aria-label={t("sheet.close")} onClick={close}>
          <Icon name="close" />
        </button>
        <h1 id="room-title">{t("room.title")}</h1>
        <ModeTag mode={props.mode.name} />
      </header>
      <Contents {...props} />
    </dialog>
  );
}

/** `children` go in the footer, which stays in view however long the table is. */
function Contents(
  { session, mode, room, children }: RoomProps & { children?: ComponentChildren },
): JSX.Element {
  const { playerId } = session, hosting = room.hostId === playerId;
  const order = (order: Order): void => session.send(encodeOrder(order));
  // By row, since an id can pass to a newcomer while the question is open.
  const [asked, setAsked] = useState<number>();
  const leaver = hosting && present(room).find(({ row }) => row === asked);
  const removeButton = ({ id, row, nickname }: Member): JSX.Element =>
    id === undefined || id === playerId || id === room.makerId ? <span class="remove" /> : (
      <button
        type="button"
        class="remove"
        aria-label={t("room.remove.named", { name: nickname })}
        aria-haspopup="dialog"
        onClick={() => setAsked(row)}
      >
        <Icon name="close" />
      </button>
    );
  return (
    <>
      <div class="page-body">
        <Invite code={room.code} />
        <div class="members" tabIndex={0} role="group" aria-labelledby="room-members">
          <div class="heading">
            <h2 id="room-members">{t(room.waiting ? "room.members" : "room.wins")}</h2>
            <small>
              {t("room.players", { players: present(room).length, most: ROOM_PLAYERS_MAX })}
            </small>
          </div>
          <WinsTable room={room} ownId={playerId} control={hosting ? removeButton : undefined} />
          <p>
            {t(FACTS[mode.name].rounds ? "room.wins.rounds" : "room.wins.kills")}{" "}
            {t("room.unranked")}
          </p>
        </div>
      </div>
      <footer>
        {children}
        {hosting && (
          <button
            type="button"
            class={room.locked ? "button lock locked" : "button lock"}
            onClick={() => order({ kind: room.locked ? "unlock" : "lock" })}
          >
            <Icon name="lock" />
            {t(room.locked ? "room.unlock" : "room.lock")}
          </button>
        )}
        <p class="lock-state" role="status">{room.locked && t("room.locked")}</p>
      </footer>
      {leaver && (
        <RemoveDialog
          member={leaver}
          remove={() => order({ kind: "remove", id: leaver.id! })}
          close={() => setAsked(undefined)}
        />
      )}
    </>
  );
}

function RemoveDialog(
  { member, remove, close }: { member: Member; remove(): void; close(): void },
): JSX.Element {
  // The second half of a double tap may land on the button, so at first it does nothing.
  const armed = useSettled(true, false);
  // It goes when the member does, and must not come back with them.
  useLayoutEffect(() => close, []);
  return (
    <dialog
      ref={useModal()}
      class="card sheet removal"
      aria-labelledby="removal-title"
      onClose={close}
    >
      <h2 id="removal-title">{t("room.remove.title")}</h2>
      <Name profile={member} />
      <p>{t("room.remove.about")}</p>
      <div class="pair">
        <button type="button" class="button" onClick={close}>{t("action.cancel")}</button>
        <button type="button" class="button danger" disabled={!armed} onClick={remove}>
          {t("room.remove")}
        </button>
      </div>
    </dialog>
  );
}
