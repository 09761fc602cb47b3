// A room's addresses, and the code in what a person has typed.
import { readRoomCode } from "../../../protocol/private_room.ts";
import { linkTo } from "../../ui/links.ts";

/** The page that joins a room. */
export function roomPath(code: string): string {
  return `/room/${code}`;
}

/** The page that watches it. */
export function screenPath(code: string): string {
  return `${roomPath(code)}/screen`;
}

/** The room's page, as an address to hand to others. */
export function roomLink(code: string): string {
  return linkTo(roomPath(code));
}

/** People also paste the room's link, or the whole message that it came in. */
export function codeIn(typed: string): string | undefined {
  return readRoomCode(typed.match(/\/room\/(\d+)/)?.[1] ?? typed);
}
