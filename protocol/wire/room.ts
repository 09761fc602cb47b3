// A private room's state, which its players and spectators hear as it changes. A reset keeps it.
//
//   ROOM    the host's id plus 1, or 0; the maker's likewise; 1 if locked; 1 if waiting; then the
//           code (text)
//   MEMBER  a row of the table; its player's id plus 1, or 0; wins; skin; then 1 if away (1 byte)
//           and the nickname (text). A row with no id and no wins is not shown.
import { ROOM_PLAYERS_MAX } from "../private_room.ts";
import { atMost, encodeText, type Reader, type Writer } from "./bytes.ts";
import { RecordKind } from "./snapshot.ts";

/** Besides those with a seat, the table remembers as many players who have left. */
export const MEMBERS_MAX = 2 * ROOM_PLAYERS_MAX;

export const ROOM = new RecordKind<[host: number, maker: number, locked: number, waiting: number]>(
  16,
  4,
);
export const MEMBER = new RecordKind<[row: number, id: number, wins: number, skin: number]>(17, 4);

export interface RoomFacts {
  code: string;
  /** The id of the host's snake. Absent while the room waits for its host to come. */
  hostId?: number;
  /** The id of the maker's snake, while they have a seat. Nobody can remove them. */
  makerId?: number;
  locked: boolean;
  /** The host has yet to start the game, so there are no snakes. */
  waiting: boolean;
}

export interface Member {
  /** It stays the same when the player leaves and comes back. */
  row: number;
  /** The id of their snake. Absent once they have left. */
  id?: number;
  nickname: string;
  skin: number;
  wins: number;
  /** They have a seat, but their link has dropped. */
  away: boolean;
}

export interface RoomState extends RoomFacts {
  /** Those who have a seat or a win, with the most wins first. */
  members: Member[];
}

export function writeRoom(out: Writer, facts: RoomFacts): void {
  const { code, hostId = -1, makerId = -1, locked, waiting } = facts;
  ROOM.write(out, hostId + 1, makerId + 1, +locked, +waiting);
  out.text(encodeText(code));
}

export function writeMember(out: Writer, member: Member): void {
  const { row, id = -1, wins, skin, away, nickname } = member;
  MEMBER.write(out, row, id + 1, wins, skin);
  out.byte(+away);
  out.text(encodeText(nickname));
}

/** Reads what follows ROOM's tag, and returns the new state. */
export function readRoom(reader: Reader, room?: RoomState): RoomState {
  const [host, maker, locked, waiting] = ROOM.read(reader);
  return {
    code: reader.text(),
    hostId: host ? host - 1 : undefined,
    makerId: maker ? maker - 1 : undefined,
    locked: locked > 0,
    waiting: waiting > 0,
    members: room?.members ?? [],
  };
}

/** Reads what follows MEMBER's tag, and returns the new state. */
export function readMember(reader: Reader, room: RoomState): RoomState {
  const [row, id, wins, skin] = MEMBER.read(reader);
  const away = reader.byte() > 0, nickname = reader.text();
  atMost(row, MEMBERS_MAX - 1, "a row");
  const members = room.members.filter((member) => member.row !== row);
  if (id || wins) members.push({ row, id: id ? id - 1 : undefined, nickname, skin, wins, away });
  return { ...room, members: members.sort((a, b) => b.wins - a.wins || a.row - b.row) };
}
