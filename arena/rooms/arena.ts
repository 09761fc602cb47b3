import { TICK_MS } from "../../protocol/motion/motion.ts";
import type { Refusal } from "../../protocol/wire/refusals.ts";
import type { Eviction, PlayerChange } from "../../protocol/http/reports.ts";
import { TICKET_LIFE_MS } from "../../protocol/http/tickets.ts";
import { Drain } from "./drain.ts";
import type { RoomKind } from "../modes/list.ts";
import { Directory } from "./directory.ts";
import type { Link } from "../socket/link.ts";
import { outgoing } from "../socket/outgoing.ts";
import { Pace } from "./pace.ts";
import { type Entry, tell } from "./seats.ts";
import { Room, type Sent } from "./room.ts";
import { Runs, type RunsOptions } from "./runs.ts";

export interface ArenaOptions extends RunsOptions {
  kinds: RoomKind[];
  /** In all rooms together. */
  seatsMax: number;
  /** The first room's. Each later room takes the next. */
  seed: number;
}

interface RecentChange {
  change: PlayerChange;
  /** Where the feed stood with it. */
  cursor: number;
  untilTick: number;
}

/** Why the player of a change may not play, if they may not. */
function barOf({ banned, deleted }: PlayerChange): Refusal | undefined {
  if (deleted) return "deleted";
  if (banned) return "banned";
}

/** All the rooms of one process. It seats players, steps the rooms and reports their runs. */
export class Arena {
  readonly rooms: Room[] = [];
  readonly pace = new Pace();
  readonly sent: Sent = { snapshots: 0, bytes: 0, known: 0, encodeMs: 0, sendMs: 0 };
  readonly runs: Runs;
  ticks = 0;
  /** What the last tick spent on sending. */
  sendMs = 0;
  private readonly directory = new Directory();
  /** Changes that a ticket still in someone's hand may predate, oldest first. */
  private readonly recentChanges = new Map<string, RecentChange>();
  private opened = 0;
  private recording = true;
  private drain: Drain | undefined;
  private closed = false;

  constructor(private readonly options: ArenaOptions) {
    this.runs = new Runs(options);
    for (const kind of options.kinds) if (kind.standing) this.open(kind);
  }

  get players(): number {
    return this.directory.count;
  }

  get seatsMax(): number {
    return this.options.seatsMax;
  }

  get draining(): boolean {
    return this.drain !== undefined;
  }

  /** Why a new player would be turned away now, if they would. */
  get noRoom(): Refusal | undefined {
    if (this.closed || this.draining) return "shutting_down";
    if (this.pace.struggling) return "overloaded";
    return this.players >= this.seatsMax ? "full" : undefined;
  }

  /** A player has one seat. They can take it again even when nobody new is admitted. */
  join(ticket: Entry, link: Link): void {
    const kind = this.options.kinds.find(({ mode }) => mode === ticket.mode);
    if (!kind) return link.refuse("wrong_arena");
    const recent = this.recentChanges.get(ticket.player);
    const newer = recent && recent.untilTick > this.ticks && recent.cursor > ticket.cursor;
    const change = newer ? recent.change : undefined, barred = change && barOf(change);
    if (barred) return link.refuse(barred);
    const current = { ...ticket, ...change }, seat = this.directory.of(ticket.player);
    const { noRoom } = this, refusal = seat && noRoom === "full" ? undefined : noRoom;
    const friends = this.roomOfParty(kind, ticket.party);
    const moving = friends?.hasSeats(1) && friends.seats !== seat?.seats && !refusal;
    if (seat?.seats.mode === kind.mode && !moving) return seat.seats.rejoin(seat, current, link);
    if (refusal) return link.refuse(refusal);
    seat?.seats.quit(seat, "replaced");
    const news = this.recording ? {} : { recording: false };
    (moving ? friends! : this.roomFor(kind)).seats.add(current, link, news);
  }

  /** For a player who chose to go while their link was down. */
  leave(token: string): void {
    const seat = this.directory.resumedBy(token);
    seat?.seats.quit(seat, "left");
  }

  resume(token: string, link: Link): void {
    const seat = this.directory.resumedBy(token);
    if (seat) seat.seats.resume(seat, link);
    else link.refuse("seat_expired");
  }

  tick(): void {
    this.ticks++;
    for (let i = this.rooms.length - 1; i >= 0; i--) {
      const room = this.rooms[i], deserted = room.seats.count === 0 && !room.kind.standing;
      // Even a deserted room takes one more step, which finishes its last player's run.
      room.game.step();
      if (this.recording) room.recordedTick = room.world.tick;
      this.runs.collect(room);
      room.seats.sweep();
      room.publish(this.pace.ticksPerSnapshot, this.sent);
      if (deserted) this.rooms.splice(i, 1);
    }
    const encodedMs = performance.now();
    outgoing.flush();
    this.sent.sendMs += this.sendMs = performance.now() - encodedMs;
    this.drain?.step();
  }

  /** Shows a player's new name or looks to everyone who sees them, or takes the player out. */
  applyChange(change: PlayerChange, cursor: number): void {
    const { recentChanges, ticks } = this;
    for (const [player, { untilTick }] of recentChanges) {
      if (untilTick > ticks) break;
      recentChanges.delete(player);
    }
    recentChanges.delete(change.player);
    const untilTick = ticks + TICKET_LIFE_MS / TICK_MS;
    recentChanges.set(change.player, { change, cursor, untilTick });
    const seat = this.directory.of(change.player), barred = barOf(change);
    if (barred) seat?.seats.free(seat, barred);
    else seat?.seats.restyle(seat, change.nickname, change.skin);
  }

  /** Frees the seat that a player has left for a newer one in another arena. */
  evict({ player, issue }: Eviction): void {
    const seat = this.directory.of(player);
    if (seat && seat.issue < issue) seat.seats.quit(seat, "replaced");
  }

  /** Tells every player when new runs can no longer be kept, and when they can again. */
  setRecording(recording: boolean): void {
    if (recording === this.recording) return;
    this.recording = recording;
    for (const seat of this.directory.seats) tell(seat, { recording });
  }

  /** Admits nobody from now on, and frees every seat within `ticksMax`. */
  startDrain(ticksMax: number): void {
    this.drain ??= new Drain(this.rooms, ticksMax);
  }

  /** Sends everyone away and reports the runs that were still going. */
  close(): void {
    this.closed = true;
    for (const room of this.rooms.splice(0)) {
      this.runs.finishAll(room);
      room.seats.freeAll("shutting_down");
    }
  }

  private roomOfParty(kind: RoomKind, party: string | undefined): Room | undefined {
    return this.rooms.find((room) =>
      room.kind === kind && room.world.parties.members(party).length > 0
    );
  }

  /** The fullest room that takes players, so that people meet, or else a new one. */
  private roomFor(kind: RoomKind): Room {
    let best: Room | undefined;
    for (const room of this.rooms) {
      const fuller = room.kind === kind && room.seats.count > (best?.seats.count ?? -1);
      if (fuller && (kind.standing || room.takesStrangers)) best = room;
    }
    return best ?? this.open(kind);
  }

  private open(kind: RoomKind): Room {
    const room = new Room(kind, this.options.seed + this.opened++, this.directory);
    this.rooms.push(room);
    return room;
  }
}
