import type { PlayerChange, RoomStatus } from "../../protocol/http/reports.ts";
import type { RoomTerms } from "../../protocol/http/tickets.ts";
import { TICK_HZ } from "../../protocol/motion/motion.ts";
import { ROOM_PLAYERS_MAX } from "../../protocol/private_room.ts";
import type { Writer } from "../../protocol/wire/bytes.ts";
import type { Order } from "../../protocol/wire/orders.ts";
import type { Refusal } from "../../protocol/wire/refusals.ts";
import { type RoomFacts, writeRoom } from "../../protocol/wire/room.ts";
import { AWAY } from "../../protocol/wire/snapshot.ts";
import type { Entry } from "../socket/gate.ts";
import type { Link } from "../socket/link.ts";
import { Members, type Row } from "./members.ts";
import type { RoomKind } from "./mode.ts";
import { Room } from "./room.ts";
import type { PrivateState, SavedRoom } from "./saved.ts";
import type { Host, Seat } from "./seats.ts";

/** With bots, the room is filled up to this many snakes: company, but not a crowd of strangers. */
export const PRIVATE_BOTS = 12;

/** How long guests who come first wait for the room's maker, before one of them is its host. */
export const MAKER_WAIT_TICKS = 30 * TICK_HZ;
/** A host whose link is down for this long is replaced. A reload takes less. */
export const HOST_AWAY_TICKS = 10 * TICK_HZ;

/** A room closes this long after its last player has chosen to go. */
export const EMPTY_TICKS = 20 * TICK_HZ;
/** If their link only dropped, they may be in another app, sending the room's link. */
export const DROPPED_EMPTY_TICKS = 3 * 60 * TICK_HZ;
/** For this long, nobody is idle in a room that waits for its start, nor a screen in an unused one. */
export const GATHERING_TICKS = 30 * 60 * TICK_HZ;

/** Past this, the earliest removed player is forgotten. */
export const REMOVED_MAX = 500;

/** A room for those who have its code. It has a host and a table of wins, and reports no runs. */
export class PrivateRoom extends Room {
  override readonly isPublic = false;
  /** The address that opened it. It is not saved, so that no address is ever on the disk. */
  origin?: string;
  private readonly state: PrivateState;
  private readonly members: Members;
  /** The removed players, by the resume token that they had, oldest first. */
  private readonly removed: Map<string, string>;
  /** What viewers are being told. A new object at each change. */
  private facts!: RoomFacts;
  private readonly heard = new WeakMap<Link, { facts?: RoomFacts; version: number }>();

  constructor(usual: RoomKind, seed: number, host: Host, terms: RoomTerms, saved?: SavedRoom) {
    const { bots, roundSeconds } = terms;
    const kind = usual.with({
      private: true,
      seatsMax: ROOM_PLAYERS_MAX,
      bots: bots ? PRIVATE_BOTS : 0,
      ...roundSeconds && { roundSeconds },
    });
    super(kind, seed, host, saved);
    this.state = saved?.private ? { ...saved.private.state } : {
      terms,
      host: terms.host,
      hostUntilTick: 0,
      locked: false,
      closeTick: GATHERING_TICKS,
    };
    this.members = new Members(saved?.private?.members);
    this.removed = new Map(saved?.private?.removed);
    this.noteFacts();
  }

  get code(): string {
    return this.state.terms.code;
  }

  /** Until a player has come, the room is open only for its spectators, and may open again later. */
  get used(): boolean {
    return this.members.rows.length > 0;
  }

  get status(): RoomStatus {
    return { code: this.code, players: this.seats.count, locked: this.state.locked };
  }

  override get isOver(): boolean {
    const unwanted = !this.used && this.audience.count === 0;
    return this.seats.count === 0 && (unwanted || this.world.tick >= this.state.closeTick);
  }

  override save(): SavedRoom {
    const { members, removed, state } = this;
    return {
      ...super.save(),
      private: { state: { ...state }, members: members.save(), removed: [...removed] },
    };
  }

  /** Why a player may not take a new seat here, if they may not. A lock keeps out only newcomers. */
  refusalOf(player: string): Refusal | undefined {
    const { locked, terms } = this.state;
    if (this.removed.values().some((removed) => removed === player)) return "room_removed";
    if (locked && player !== terms.host && !this.members.of(player)) return "room_locked";
    if (!this.hasSeats(1)) return "room_full";
  }

  hasRemoved(resumeToken: string): boolean {
    return this.removed.has(resumeToken);
  }

  /** Everyone plays on equal terms: nobody is an ally, and nobody is sheltered as a newcomer. */
  override seat(entry: Entry, link: Link): void {
    const { player, nickname, skin } = entry;
    if (!this.used) this.state.hostUntilTick = this.world.tick + MAKER_WAIT_TICKS;
    this.state.closeTick = this.world.tick + EMPTY_TICKS;
    super.seat({ ...entry, party: undefined, runs: undefined }, link, {});
    this.noteSeats();
    const seat = this.host.directory.of(player);
    if (seat) this.members.seat(player, seat.id, nickname, skin);
    this.chooseHost();
    this.noteFacts();
  }

  /** The table shows the new name even of a player who has left, and loses one who is barred. */
  applyChange({ player, nickname, skin, banned, deleted }: PlayerChange): void {
    const row = this.members.of(player);
    if (!row) return;
    if (!banned && !deleted) return this.members.change(row, { nickname, skin });
    this.members.erase(row);
    if (player === this.state.host) this.state.host = undefined;
  }

  override step(): void {
    super.step();
    const { members, seats, state, world } = this;
    for (const id of this.game.winners()) {
      const row = members.of(world.holders[id].key);
      if (row) members.change(row, { wins: row.wins + 1 });
    }
    this.noteSeats();
    this.chooseHost();
    this.noteFacts();
    this.excuseIdlers();
    if (seats.count === 0) return;
    state.closeTick = world.tick + (members.rows.some(isHere) ? EMPTY_TICKS : DROPPED_EMPTY_TICKS);
  }

  protected override obey(seat: Seat, order: Order): void {
    const { state } = this;
    if (seat.player !== state.host) return;
    if (order.kind === "start") this.world.send({ kind: "start", id: seat.id });
    else if (order.kind === "lock") state.locked = true;
    else if (order.kind === "unlock") state.locked = false;
    else if (order.kind === "remove" && order.id !== seat.id) this.remove(order.id);
  }

  protected override writeOwn(out: Writer, link: Link): void {
    const { facts, members } = this, heard = this.heard.get(link) ?? { version: 0 };
    if (heard.facts === facts && heard.version === members.version) return;
    if (heard.facts !== facts) writeRoom(out, facts);
    members.write(out, heard.version);
    this.heard.set(link, { facts, version: members.version });
  }

  /** The maker cannot be removed, since they are the host whenever they are here. */
  private remove(id: number): void {
    const { members, removed, seats } = this, seat = seats.byId[id];
    if (!seat || seat.player === this.state.terms.host) return;
    removed.set(seat.resume, seat.player);
    if (removed.size > REMOVED_MAX) removed.delete(removed.keys().next().value!);
    members.erase(members.of(seat.player)!);
    seats.free(seat, "room_removed");
  }

  /** Brings the table up to date with who has left, and whose link is down. */
  private noteSeats(): void {
    const { members, seats, world } = this;
    for (const row of members.rows) {
      if (row.id === undefined) continue;
      const away = (world.marks[row.id] & AWAY) !== 0;
      if (seats.byId[row.id]?.player !== row.player) {
        members.change(row, { id: undefined, away: false });
      } else if (away !== row.away) members.change(row, { away });
    }
  }

  /**
   * The maker is the host whenever they are here. Any other host stays one until they go, and then
   * the guest who came first takes over. One who has dropped, or has yet to come, is waited for.
   */
  private chooseHost(): void {
    const { members, state, world: { tick } } = this;
    if (isHere(members.of(state.terms.host))) state.host = state.terms.host;
    const host = members.of(state.host);
    if (isHere(host)) state.hostUntilTick = tick + HOST_AWAY_TICKS;
    const gone = host ? host.id === undefined : state.host === undefined;
    if (gone || this.used && tick >= state.hostUntilTick) {
      state.host = members.rows.find(isHere)?.player;
    }
  }

  /** There is nothing to steer before the start, and a host with guests may only be presiding. */
  private excuseIdlers(): void {
    const { game, members, seats, state, world } = this;
    const gathering = game.waiting && world.tick < GATHERING_TICKS;
    for (const row of members.rows) {
      const excused = gathering || row.player === state.host && seats.count > 1;
      if (excused && isHere(row)) seats.renew(seats.byId[row.id!]!);
    }
  }

  private noteFacts(): void {
    const { code, facts, game: { waiting }, members, state: { host, locked, terms } } = this;
    const hostId = members.of(host)?.id, makerId = members.of(terms.host)?.id;
    const samePeople = facts && facts.hostId === hostId && facts.makerId === makerId;
    if (samePeople && facts.locked === locked && facts.waiting === waiting) return;
    this.facts = { code, hostId, makerId, locked, waiting };
  }
}

function isHere(row: Row | undefined): boolean {
  return row?.id !== undefined && !row.away;
}
