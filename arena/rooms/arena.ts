import { TICK_MS } from "../../protocol/motion/motion.ts";
import type { Refusal } from "../../protocol/wire/refusals.ts";
import type { ArenaStatus, Eviction, PlayerChange } from "../../protocol/http/reports.ts";
import { type SpectatorTicket, TICKET_LIFE_MS } from "../../protocol/http/tickets.ts";
import type { Entry } from "../socket/gate.ts";
import type { Link } from "../socket/link.ts";
import { outgoing } from "../socket/outgoing.ts";
import { Directory } from "./directory.ts";
import type { RoomKind } from "./mode.ts";
import { Pace } from "./pace.ts";
import { Pause } from "./pause.ts";
import type { Room, Sent } from "./room.ts";
import { RoomList } from "./room_list.ts";
import { type Report, Runs } from "./runs.ts";
import { checkSave, SAVE_VERSION, type SavedArena } from "./saved.ts";
import { type Host, tell } from "./seats.ts";
import { hasPlace } from "./share.ts";

/** More than one room can hold, so that a famous run leaves places for private rooms' screens. */
export const SPECTATORS_MAX = 300;
/** A struggling arena sends this many spectators away in each tick, since closing has a cost too. */
export const SHED_PER_TICK = 10;

export interface ArenaOptions {
  report: Report;
  kinds: RoomKind[];
  /** In all rooms together. */
  seatsMax: number;
  spectatorsMax?: number;
  privateRoomsMax?: number;
  /** The first room's. Each later room takes the next. */
  seed: number;
}

/** What a report tells the API of an arena's places. */
export type Load = Required<
  Pick<
    ArenaStatus,
    "players" | "seatsMax" | "admitting" | "spectators" | "spectatorsMax" | "rooms" | "roomsMax"
  >
>;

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

/** All the rooms of one process. It admits people to them, steps the rooms and reports their runs. */
export class Arena implements Host {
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
  private readonly list: RoomList;
  private recording = true;
  /** What everyone is told once the arena has stopped. */
  private stopped: "shutting_down" | "restarting" | undefined;

  /**
   * Given what an earlier arena's `save` returned, it goes on from there, or throws if it cannot.
   */
  constructor(private readonly options: ArenaOptions, saved?: unknown) {
    this.list = new RoomList(this, options.seed, options.privateRoomsMax);
    this.runs = new Runs(options.report);
    if (saved !== undefined) this.restore(checkSave(saved));
    this.pause = new Pause(this.players);
    for (const kind of options.kinds) if (kind.alwaysOpen) this.list.forStranger(kind);
  }

  get rooms(): readonly Room[] {
    return this.list.all;
  }

  get players(): number {
    return this.directory.count;
  }

  get seatsMax(): number {
    return this.options.seatsMax;
  }

  get spectators(): number {
    return this.rooms.reduce((sum, { audience }) => sum + audience.count, 0);
  }

  /** The API takes a private room that is no longer listed for closed, so unused ones are left out. */
  get load(): Load {
    const { players, seatsMax, spectators } = this;
    const rooms = this.list.private.filter(({ used }) => used).map(({ status }) => status);
    const spectatorsMax = this.stopped || this.pace.struggling ? 0 : this.spectatorsMax;
    const admitting = !this.noRoom, roomsMax = this.list.privateMax;
    return { players, seatsMax, admitting, spectators, spectatorsMax, rooms, roomsMax };
  }

  /** Whether the next process would have anything to go on with. An empty private room has wins. */
  get worthSaving(): boolean {
    return this.players > 0 || this.list.private.some(({ used }) => used);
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
    // A player who gives up one seat for another always fits.
    const { noRoom } = this, fits = noRoom === "full" && this.directory.of(ticket.player);
    const room = this.list.toPlay(kind, ticket, fits ? undefined : noRoom, link.origin);
    if (typeof room === "string") return link.refuse(room);
    room.seat({ ...ticket, ...change }, link, this.recording ? {} : { recording: false });
  }

  /** A spectator takes no seat, so a full arena can still be watched. */
  watch({ mode, room: terms }: SpectatorTicket, link: Link): void {
    if (this.stopped) return link.refuse(this.stopped);
    const kind = this.kindOf(mode);
    if (!kind) return link.refuse("wrong_arena");
    if (this.pace.strained) return link.refuse("overloaded");
    const links = this.rooms.flatMap(({ audience }) => audience.links);
    if (!hasPlace(links, this.spectatorsMax, link.origin)) return link.refuse("spectators_full");
    const room = this.list.toWatch(kind, terms, link.origin);
    if (typeof room === "string") link.refuse(room);
    else room.audience.admit(link);
  }

  /** For a player who chose to go while their link was down. */
  leave(token: string): void {
    const seat = this.directory.resumedBy(token);
    seat?.seats.quit(seat, "left");
  }

  resume(token: string, link: Link): void {
    if (this.stopped === "restarting") return link.refuse(this.stopped);
    const seat = this.directory.resumedBy(token);
    if (seat) return seat.seats.resume(seat, link);
    const removed = this.list.private.some((room) => room.hasRemoved(token));
    link.refuse(removed ? "room_removed" : "seat_expired");
  }

  tick(): void {
    this.ticks++;
    if (this.stopped) return;
    if (this.pace.struggling) this.shedSpectators();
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
    for (const room of this.list.private) room.applyChange(change);
  }

  /** Frees the seat that a player has left for a newer one in another arena. */
  evict({ player, issue }: Eviction): void {
    const seat = this.directory.of(player);
    if (seat && seat.issue < issue) seat.seats.quit(seat, "replaced");
  }

  /** Tells the public rooms when new runs can no longer be kept, and when they can again. */
  setRecording(recording: boolean): void {
    if (recording === this.recording) return;
    this.recording = recording;
    for (const { seats } of this.rooms.filter(({ isPublic }) => isPublic)) {
      for (const seat of seats.byId) if (seat) tell(seat, { recording });
    }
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
      ...this.list.save(),
      runs: this.runs.save(),
      recentChanges: [...this.recentChanges.values()].map(({ untilTick, ...recent }) => ({
        ...recent,
        ticksLeft: untilTick - this.ticks,
      })),
      recording: this.recording,
    };
  }

  /** Tells everyone to come back to the next process. It frees no seat and finishes no run. */
  suspend(): void {
    this.stopped = "restarting";
    for (const { audience, seats } of this.rooms) {
      for (const link of seats.links) link?.refuse("restarting");
      audience.dismiss("restarting");
    }
  }

  /** Sends everyone away for good, and reports the runs that were still going. */
  close(): void {
    this.stopped = "shutting_down";
    for (const room of [...this.rooms]) {
      this.runs.finishAll(room);
      room.seats.freeAll("shutting_down");
      this.list.close(room, "shutting_down");
    }
  }

  private restore({ runs, recentChanges, recording, ...rooms }: SavedArena): void {
    this.list.load(rooms, this.options.kinds);
    this.runs.load(runs, this.directory);
    for (const { ticksLeft, ...recent } of recentChanges) {
      this.recentChanges.set(recent.change.player, { ...recent, untilTick: ticksLeft });
    }
    this.recording = recording;
  }

  private standStill(): void {
    this.pause.tick();
    for (const room of this.rooms) room.publishPaused(this.sent);
  }

  private stepRooms(): void {
    for (let i = this.rooms.length - 1; i >= 0; i--) {
      const room = this.rooms[i];
      this.leadAudienceOn(room);
      // Even a room that is over takes one more step, which finishes its last player's run.
      if (room.isOver) this.list.close(room, "room_closed");
      room.step();
      if (this.recording) room.recordedTick = room.world.tick;
      this.runs.collect(room);
      room.seats.sweep();
      room.publish(this.pace.ticksPerSnapshot, this.sent);
    }
  }

  /** Those who watch a public room that has only bots left are moved to one that has players. */
  private leadAudienceOn(room: Room): void {
    if (room.seats.count > 0 || room.audience.count === 0) return;
    const busiest = this.list.busiest(room.kind)!;
    if (busiest.seats.count > 0) room.audience.moveTo(busiest.audience);
  }

  /** The screens of private rooms are the last to go. */
  private shedSpectators(): void {
    const watched = this.rooms.filter(({ audience }) => audience.count > 0);
    const room = watched.find(({ isPublic }) => isPublic) ?? watched[0];
    room?.audience.dismiss("overloaded", SHED_PER_TICK);
  }

  private get spectatorsMax(): number {
    return this.options.spectatorsMax ?? SPECTATORS_MAX;
  }

  private kindOf(mode: RoomKind["mode"]): RoomKind | undefined {
    return this.options.kinds.find((kind) => kind.mode === mode);
  }
}
