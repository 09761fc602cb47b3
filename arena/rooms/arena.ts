import { TICK_MS } from "../../protocol/motion/motion.ts";
import type { Refusal } from "../../protocol/wire/refusals.ts";
import type { Eviction, PlayerChange } from "../../protocol/http/reports.ts";
import { TICKET_LIFE_MS } from "../../protocol/http/tickets.ts";
import type { Entry } from "../socket/gate.ts";
import type { Link } from "../socket/link.ts";
import { outgoing } from "../socket/outgoing.ts";
import { Directory } from "./directory.ts";
import type { RoomKind } from "./mode.ts";
import { Pace } from "./pace.ts";
import { Pause } from "./pause.ts";
import { Room, type Sent } from "./room.ts";
import { type Report, Runs } from "./runs.ts";
import { checkSave, SAVE_VERSION, type SavedArena, type SavedRoom } from "./saved.ts";
import { type Host, tell } from "./seats.ts";

export interface ArenaOptions {
  report: Report;
  kinds: RoomKind[];
  /** In all rooms together. */
  seatsMax: number;
  /** The first room's. Each later room takes the next. */
  seed: number;
}

interface RecentChange {
  change: PlayerChange;
  /** Its place in the API's feed of changes. A ticket with a lower cursor is out of date. */
  cursor: number;
  untilTick: number;
}

/** Why the player of a change may not play, if they may not. */
function refusalFor({ banned, deleted }: PlayerChange): Refusal | undefined {
  if (deleted) return "deleted";
  if (banned) return "banned";
}

/** All the rooms of one process. It seats players, steps the rooms and reports their runs. */
export class Arena implements Host {
  readonly rooms: Room[] = [];
  readonly pace = new Pace();
  readonly sent: Sent = { snapshots: 0, bytes: 0, known: 0, encodeMs: 0, sendMs: 0 };
  readonly runs: Runs;
  readonly directory = new Directory();
  readonly pause: Pause;
  ticks = 0;
  /** What the last tick spent on sending. */
  sendMs = 0;
  /** By player, oldest first. Each is kept until every ticket from before it has expired. */
  private readonly recentChanges = new Map<string, RecentChange>();
  private opened = 0;
  private recording = true;
  /** What everyone is told once the arena has stopped. */
  private stopped: "shutting_down" | "restarting" | undefined;

  /**
   * Given what an earlier arena's `save` returned, it goes on from there, or throws if it cannot.
   */
  constructor(private readonly options: ArenaOptions, saved?: unknown) {
    this.runs = new Runs(options.report);
    if (saved !== undefined) this.load(checkSave(saved));
    this.pause = new Pause(this.players);
    for (const kind of options.kinds) if (kind.alwaysOpen) this.roomFor(kind);
  }

  get players(): number {
    return this.directory.count;
  }

  get seatsMax(): number {
    return this.options.seatsMax;
  }

  /** What is left of the pause after a restart, or 0. */
  get pausedMs(): number {
    return this.pause.msLeft;
  }

  /** Why a new player would be turned away now, if they would. */
  get noRoom(): Refusal | undefined {
    if (this.stopped) return this.stopped;
    if (this.pace.struggling) return "overloaded";
    return this.players >= this.seatsMax ? "full" : undefined;
  }

  /** A player has one seat. They can take it again even when nobody new is admitted. */
  join(ticket: Entry, link: Link): void {
    if (this.stopped) return link.refuse(this.stopped);
    const kind = this.kindOf(ticket.mode);
    if (!kind) return link.refuse("wrong_arena");
    const recent = this.recentChanges.get(ticket.player);
    const newer = recent && recent.untilTick > this.ticks && recent.cursor > ticket.cursor;
    const change = newer ? recent.change : undefined, barred = change && refusalFor(change);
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
    if (this.stopped === "restarting") return link.refuse(this.stopped);
    const seat = this.directory.resumedBy(token);
    if (seat) seat.seats.resume(seat, link);
    else link.refuse("seat_expired");
  }

  tick(): void {
    this.ticks++;
    if (this.stopped) return;
    if (this.pausedMs > 0) this.standStill();
    else this.stepRooms();
    const encodedMs = performance.now();
    outgoing.flush();
    this.sent.sendMs += this.sendMs = performance.now() - encodedMs;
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
    const seat = this.directory.of(change.player), barred = refusalFor(change);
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

  /**
   * Reports every played run as it stands, so that it counts even if no process follows this one.
   * A run that goes on keeps its number, and its result replaces this record.
   */
  recordLiveRuns(): void {
    for (const room of this.rooms) this.runs.checkpointAll(room);
  }

  /** Plain data for the next process, with the commands that still wait. It changes nothing. */
  save(): SavedArena {
    return {
      version: SAVE_VERSION,
      rooms: this.rooms.map((room) => room.save()),
      runs: this.runs.save(),
      recentChanges: [...this.recentChanges.values()].map(({ untilTick, ...recent }) => ({
        ...recent,
        ticksLeft: untilTick - this.ticks,
      })),
      opened: this.opened,
      recording: this.recording,
    };
  }

  /** Tells everyone to come back to the next process. It frees no seat and finishes no run. */
  suspend(): void {
    this.stopped = "restarting";
    for (const { seats } of this.rooms) for (const link of seats.links) link?.refuse("restarting");
  }

  /** Sends everyone away for good, and reports the runs that were still going. */
  close(): void {
    this.stopped = "shutting_down";
    for (const room of this.rooms.splice(0)) {
      this.runs.finishAll(room);
      room.seats.freeAll("shutting_down");
    }
  }

  private load({ rooms, runs, recentChanges, opened, recording }: SavedArena): void {
    for (const room of rooms) {
      const kind = this.kindOf(room.mode);
      if (!kind) throw new Error(`Cannot load a room of ${room.mode}: this arena has no such mode`);
      this.open(kind, room);
    }
    this.runs.load(runs, this.directory);
    for (const { ticksLeft, ...recent } of recentChanges) {
      this.recentChanges.set(recent.change.player, { ...recent, untilTick: ticksLeft });
    }
    this.opened = opened;
    this.recording = recording;
  }

  private standStill(): void {
    this.pause.tick();
    for (const room of this.rooms) room.publishPaused(this.sent);
  }

  private stepRooms(): void {
    for (let i = this.rooms.length - 1; i >= 0; i--) {
      const room = this.rooms[i], deserted = room.seats.count === 0 && !room.kind.alwaysOpen;
      // Even a deserted room takes one more step, which finishes its last player's run.
      room.game.step();
      if (this.recording) room.recordedTick = room.world.tick;
      this.runs.collect(room);
      room.seats.sweep();
      room.publish(this.pace.ticksPerSnapshot, this.sent);
      if (deserted) this.rooms.splice(i, 1);
    }
  }

  private kindOf(mode: RoomKind["mode"]): RoomKind | undefined {
    return this.options.kinds.find((kind) => kind.mode === mode);
  }

  private roomOfParty(kind: RoomKind, party: string | undefined): Room | undefined {
    return this.rooms.find((room) =>
      room.kind === kind && room.seats.parties.members(party).length > 0
    );
  }

  /** The fullest room that takes players, so that people meet, or else a new one. */
  private roomFor(kind: RoomKind): Room {
    let best: Room | undefined;
    for (const room of this.rooms) {
      const fuller = room.kind === kind && room.seats.count > (best?.seats.count ?? -1);
      if (fuller && (kind.alwaysOpen || room.takesStrangers)) best = room;
    }
    return best ?? this.open(kind);
  }

  private open(kind: RoomKind, saved?: SavedRoom): Room {
    const room = new Room(kind, this.options.seed + this.opened++, this, saved);
    this.rooms.push(room);
    return room;
  }
}
