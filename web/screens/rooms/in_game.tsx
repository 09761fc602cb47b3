// What a private room adds to the play screen.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatRoomCode } from "../../../protocol/private_room.ts";
import type { GameProps } from "../../game/mode.ts";
import type { Session } from "../../game/session/session.ts";
import { Name } from "../../looks/name.tsx";
import { t, text } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import { showToast } from "../../ui/toast.ts";
import { Lobby, RoomDialog } from "./panel.tsx";
import { noteRoom } from "./recent.ts";
import "./in_game.css";

/** How many of the leaders fit on a round's results. */
const LEADERS_SHOWN = 3;

const dialogOpen = signal(false);
const open = (): void => void (dialogOpen.value = true);
const close = (): void => void (dialogOpen.value = false);

/** The lobby until the game starts, and then the room's dialog whenever it is asked for. */
export function RoomLayer(
  { linked, ...game }: GameProps & { linked: boolean },
): JSX.Element | false | undefined {
  const { session } = game, room = session.room.value, resting = session.resting.value;
  const hosting = room && room.hostId === session.playerId, hosted = useRef(hosting);
  useLayoutEffect(() => void (room && noteRoom(room.code)), [!room]);
  useLayoutEffect(() => close, []);
  useLayoutEffect(() => {
    // The lobby says so itself.
    if (hosting && hosted.current === false && !room.waiting) showToast(t("room.promoted"));
    hosted.current = hosting;
  }, [hosting]);
  // A new round needs the screen, unless the host has work to finish.
  useLayoutEffect(() => void (!resting && !hosting && close()), [resting]);
  if (room?.waiting) return <Lobby {...game} room={room} inert={!linked} />;
  // A dialog lies over everything, and would hide the news of a lost link.
  return room && linked && dialogOpen.value && <RoomDialog {...game} room={room} close={close} />;
}

/** Goes under the live board. */
export function RoomButton({ session }: { session: Session }): JSX.Element | undefined {
  const room = session.room.value, code = room && formatRoomCode(room.code);
  return room && (
    <button
      type="button"
      class={room.hostId === session.playerId ? "room-button hosting" : "room-button"}
      aria-label={t("room.named", { code: code! })}
      aria-haspopup="dialog"
      onClick={open}
    >
      <span>
        <Icon name={room.locked ? "lock" : "friend"} />
        {code}
      </span>
    </button>
  );
}

/** The head of the table, for a round's results. A tap opens the whole of it. */
export function Wins({ session }: { session: Session }): JSX.Element | undefined {
  const room = session.room.value;
  const leaders = room?.members.slice(0, LEADERS_SHOWN).filter(({ wins }) => wins > 0);
  return leaders && (
    <button type="button" class="room-leaders" aria-haspopup="dialog" onClick={open}>
      <strong>
        {t("room.wins")}
        <Icon name="next" />
      </strong>
      {leaders.length === 0 && <span>{t("room.wins.none")}</span>}
      {leaders.map((member) => (
        <span key={member.row}>
          <Name profile={member} />
          <b>{text.number(member.wins)}</b>
        </span>
      ))}
    </button>
  );
}
