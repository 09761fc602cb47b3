import { type RoomTerms, TICKET_LIFE_MS } from "../../protocol/http/tickets.ts";
import { TICK_MS } from "../../protocol/motion/motion.ts";
import type { Refusal } from "../../protocol/wire/refusals.ts";
import type { Entry } from "../socket/gate.ts";
import type { RoomKind } from "./mode.ts";
import { PrivateRoom } from "./private_room.ts";
import { Room } from "./room.ts";
import type { SavedArena, SavedRoom } from "./saved.ts";
import type { Host } from "./seats.ts";
import { hasPlace } from "./share.ts";

export const PRIVATE_ROOMS_MAX = 100;
/** Long enough for the API to hear of a closing, and for the tickets that it gave until then. */
export const CLOSED_TICKS = 2 * TICKET_LIFE_MS / TICK_MS;

type SavedRooms = Pick<SavedArena, "rooms" | "closed" | "opened">;

/** An arena's rooms. It finds the one for a player or a spectator, and opens one if need be. */
export class RoomList {
  readonly all: Room[] = [];
  private readonly byCode = new Map<string, PrivateRoom>();
  /** The codes that a late ticket must not open again, each until a tick of the arena. */
  private readonly closed = new Map<string, number>();
  private opened = 0;

  /** `seed` is the first room's. Each later room takes the next. */
  constructor(
    private readonly host: Host,
    private readonly seed: number,
    readonly privateMax = PRIVATE_ROOMS_MAX,
  ) {}

  get private(): PrivateRoom[] {
    return [...this.byCode.values()];
  }

  /** `noSeat` is why the arena gives this player no new seat. It does not take away an old one. */
  toPlay(
    kind: RoomKind,
    entry: Entry,
    noSeat: Refusal | undefined,
    origin?: string,
  ): Room | Refusal {
    const { player, party, room: terms } = entry;
    if (terms) {
      const open = this.byCode.get(terms.code);
      if (open?.hasSeated(player)) return open;
      return open?.refusalOf(player) ?? noSeat ?? this.named(kind, terms, origin);
    }
    const rooms = this.ofKind(kind);
    const friends = rooms.find(({ seats }) => seats.parties.members(party).length > 0);
    if (!noSeat && friends?.hasSeats(1)) return friends;
    return rooms.find((room) => room.hasSeated(player)) ?? noSeat ?? this.forStranger(kind);
  }

  toWatch(kind: RoomKind, terms: RoomTerms | undefined, origin?: string): Room | Refusal {
    return terms ? this.named(kind, terms, origin) : this.busiest(kind) ?? this.open(kind);
  }

  /** The fullest room that takes players, so that people meet, or else a new one. */
  forStranger(kind: RoomKind): Room {
    const taking = this.ofKind(kind).filter((room) => kind.alwaysOpen || room.takesStrangers);
    return fullest(taking) ?? this.open(kind);
  }

  busiest(kind: RoomKind): Room | undefined {
    return fullest(this.ofKind(kind));
  }

  /** Its spectators are sent away with `reason`. */
  close(room: Room, reason: Refusal): void {
    room.audience.dismiss(reason);
    this.all.splice(this.all.indexOf(room), 1);
    if (!(room instanceof PrivateRoom)) return;
    this.byCode.delete(room.code);
    for (const code of this.closed.keys()) if (!this.isClosed(code)) this.closed.delete(code);
    if (room.used) this.closed.set(room.code, this.host.ticks + CLOSED_TICKS);
  }

  save(): SavedRooms {
    const closed = [...this.closed.keys()].filter((code) => this.isClosed(code));
    return { rooms: this.all.map((room) => room.save()), closed, opened: this.opened };
  }

  load({ rooms, closed, opened }: SavedRooms, kinds: RoomKind[]): void {
    for (const room of rooms) {
      const kind = kinds.find(({ mode }) => mode === room.mode);
      if (!kind) throw new Error(`Cannot load a room of ${room.mode}: this arena has no such mode`);
      this.open(kind, room.private?.state.terms, room);
    }
    for (const code of closed) this.closed.set(code, CLOSED_TICKS);
    this.opened = opened;
  }

  /** A private room has a kind of its own, so nothing that looks rooms up by kind can find it. */
  private ofKind(kind: RoomKind): Room[] {
    return this.all.filter((room) => room.kind === kind);
  }

  /** The first ticket that names a private room opens it. */
  private named(kind: RoomKind, terms: RoomTerms, origin?: string): Room | Refusal {
    const open = this.byCode.get(terms.code);
    if (open) return open.kind.mode === kind.mode ? open : "room_unknown";
    if (this.isClosed(terms.code)) return "room_closed";
    if (!hasPlace(this.private, this.privateMax, origin)) return "full";
    return Object.assign(this.open(kind, terms), { origin });
  }

  private isClosed(code: string): boolean {
    return this.host.ticks < (this.closed.get(code) ?? 0);
  }

  private open(kind: RoomKind, terms?: RoomTerms, saved?: SavedRoom): Room {
    const { host } = this, seed = this.seed + this.opened++;
    const room = terms
      ? new PrivateRoom(kind, seed, host, terms, saved)
      : new Room(kind, seed, host, saved);
    this.all.push(room);
    if (room instanceof PrivateRoom) this.byCode.set(room.code, room);
    return room;
  }
}

/** The room with the most players, and of those the oldest. */
function fullest(rooms: Room[]): Room | undefined {
  let best: Room | undefined;
  for (const room of rooms) if (room.seats.count > (best?.seats.count ?? -1)) best = room;
  return best;
}
