import type { JSX } from "preact";
import { formatRoomCode } from "../../../protocol/private_room.ts";
import "./code.css";

/** A room's code, to be read across a room. It is sized in em. */
export function Code({ code }: { code: string }): JSX.Element {
  return (
    <strong class="room-code">
      {formatRoomCode(code).split(" ").map((group, index) => <span key={index}>{`${group} `}
      </span>)}
    </strong>
  );
}
