import type { Member, RoomState } from "../../../protocol/wire/room.ts";

/** Those who have a seat, and not only a row in the table. */
export function present({ members }: RoomState): Member[] {
  return members.filter(({ id }) => id !== undefined);
}

export function hostOf(room: RoomState): Member | undefined {
  return present(room).find(({ id }) => id === room.hostId);
}

/** Members with as many wins share a place, and one with no wins has none. */
export function placeOf({ wins }: Member, { members }: RoomState): number | undefined {
  return wins > 0 ? 1 + members.findIndex((other) => other.wins === wins) : undefined;
}
