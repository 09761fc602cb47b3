import { linkTo } from "../../ui/links.ts";

/** The page that joins a room. */
export function roomPath(code: string): string {
  return `/room/${code}`;
}

/** The room's page, as an address to hand to others. */
export function roomLink(code: string): string {
  return linkTo(roomPath(code));
}
