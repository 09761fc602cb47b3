// The one place in the arena that knows which modes there are.
import type { Mode } from "../../protocol/modes/list.ts";
import type { ModeSettings, RoomKind } from "../rooms/mode.ts";
import { growRooms as grow } from "./grow/mode.ts";
import { mergeRooms } from "./merge/mode.ts";

const MODES: { [Name in Mode]: (settings: ModeSettings) => RoomKind<Name> } = {
  grow,
  merge: mergeRooms,
};

export function roomKinds(settings: ModeSettings): RoomKind[] {
  return Object.values(MODES).map((rooms) => rooms(settings));
}

export { mergeRooms };
export type { RoomKind };
export function growRooms(seatsMax: number, settings: Omit<ModeSettings, "seatsMax">): RoomKind {
  return grow({ ...settings, seatsMax });
}
