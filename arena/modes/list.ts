// The one place in the arena that knows which modes there are.
import type { Mode } from "../../protocol/modes/list.ts";
import type { ModeSettings, RoomKind } from "../rooms/mode.ts";
import { growRooms } from "./grow/mode.ts";
import { mergeRooms } from "./merge/mode.ts";

const MODES: { [Name in Mode]: (settings: ModeSettings) => RoomKind<Name> } = {
  grow: growRooms,
  merge: mergeRooms,
};

export function roomKinds(settings: ModeSettings): RoomKind[] {
  return Object.values(MODES).map((rooms) => rooms(settings));
}
