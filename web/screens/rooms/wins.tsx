import type { ComponentChildren, JSX } from "preact";
import type { Member, RoomState } from "../../../protocol/wire/room.ts";
import { Name } from "../../looks/name.tsx";
import { t, text } from "../../text/messages.ts";
import { placeOf } from "./standing.ts";
import "./wins.css";

interface WinsTableProps {
  room: RoomState;
  /** Shows only this many of the leaders. */
  rows?: number;
  /** The id of the reader's snake. */
  ownId?: number;
  /** What goes at the end of a member's row. */
  control?(member: Member): ComponentChildren;
}

/** A room's members, with their wins once play has begun. It is sized in em. */
export function WinsTable({ room, rows, ownId, control }: WinsTableProps): JSX.Element {
  return (
    <ol class="wins" aria-label={t(room.waiting ? "room.members" : "room.wins")}>
      {room.members.slice(0, rows).map((member) => {
        const { row, id, wins, away } = member, left = id === undefined;
        const place = placeOf(member, room);
        return (
          <li key={row} class={left || away ? "absent" : id === ownId ? "mine" : undefined}>
            {!room.waiting && (
              <span class="place" data-place={place}>{place && text.number(place)}</span>
            )}
            <span class="who">
              <Name profile={member} />
              {!left && id === ownId && <small class="tag">{t("name.you")}</small>}
              {!left && id === room.hostId && <small class="tag host">{t("room.host")}</small>}
              {(left || away) && <small class="tag">{t(left ? "room.left" : "name.away")}</small>}
            </span>
            {!room.waiting && <b>{text.number(wins)}</b>}
            {control?.(member)}
          </li>
        );
      })}
    </ol>
  );
}
