import type { Writer } from "../../protocol/wire/bytes.ts";
import type { Order } from "../../protocol/wire/orders.ts";
import type { Entry } from "../socket/gate.ts";
import type { Link } from "../socket/link.ts";
import { Snapshots } from "../stream/snapshots.ts";
import type { News, Viewer } from "../stream/viewer.ts";
import type { Game } from "../world/game.ts";
import { saveGame } from "../world/save.ts";
import { NEVER } from "../world/world.ts";
import { Audience } from "./audience.ts";
import type { Follower } from "./follower.ts";
import type { RoomKind } from "./mode.ts";
import type { SavedRoom } from "./saved.ts";
import { type Host, type Seat, Seats } from "./seats.ts";

/** A snapshot has every step since the last, so a spectator loses nothing by getting fewer. */
const SPECTATOR_TICKS = 3;

/** Totals since the start. `known` adds up the known sets of all the snapshots. */
export interface Sent {
  snapshots: number;
  bytes: number;
  known: number;
  encodeMs: number;
  sendMs: number;
}

/** One game with its players and spectators. */
export class Room {
  readonly isPublic: boolean = true;
  readonly game: Game;
  readonly world: Game["world"];
  readonly seats: Seats;
  readonly audience: Audience;
  readonly snapshots: Snapshots;
  /** By id: the number under which its present run has been reported, or 0. `Runs` keeps it. */
  readonly runNumbers: Float64Array;
  /** The last tick whose finished runs have been reported. */
  collectedTick: number;
  /** The last tick at which new runs were being recorded. */
  recordedTick = NEVER;
  /** The ids that are about to get a snapshot. */
  private readonly served: Int32Array;

  constructor(
    readonly kind: RoomKind,
    seed: number,
    protected readonly host: Host,
    saved?: SavedRoom,
  ) {
    const { game, stream } = kind.open(seed, saved?.game);
    this.game = game;
    this.world = game.world;
    this.runNumbers = new Float64Array(game.world.capacity);
    this.served = new Int32Array(game.world.capacity);
    this.snapshots = new Snapshots(game.world, stream);
    this.seats = new Seats(game.world, this.snapshots, host, this.obey.bind(this));
    this.audience = new Audience(game.world, this.snapshots, host);
    this.collectedTick = game.world.tick;
    if (!saved) return;
    this.seats.load(saved.seats);
    this.runNumbers.set(saved.runNumbers);
    this.recordedTick = saved.recordedTick;
  }

  save(): SavedRoom {
    return {
      mode: this.kind.mode,
      game: saveGame(this.game),
      seats: this.seats.save(),
      runNumbers: [...this.runNumbers.subarray(0, this.world.idLimit)],
      recordedTick: this.recordedTick,
    };
  }

  /** A seat is kept for each party, so that a friend who follows a link finds one. */
  get takesStrangers(): boolean {
    return this.game.joinable && this.hasSeats(1 + this.seats.parties.count);
  }

  /** Whether it should close. */
  get isOver(): boolean {
    return !this.kind.alwaysOpen && this.seats.count === 0 && this.audience.count === 0;
  }

  hasSeated(player: string): boolean {
    return this.host.directory.of(player)?.seats === this.seats;
  }

  hasSeats(count: number): boolean {
    return this.seats.count + count <= this.kind.seatsMax && this.world.freeId() >= 0;
  }

  /** Gives a player the seat that they have here, or else a new one, in place of any other. */
  seat(entry: Entry, link: Link, news: News): void {
    const held = this.host.directory.of(entry.player);
    if (held?.seats === this.seats) return this.seats.rejoin(held, entry, link);
    held?.seats.quit(held, "replaced");
    this.seats.add(entry, link, news);
  }

  step(): void {
    this.game.step();
  }

  /** Call after each step. It serves one seat in `every`, in turn, so that all ticks cost alike. */
  publish(every: number, sent: Sent): void {
    const { served } = this, { links } = this.seats, { idLimit, tick } = this.world;
    const startMs = performance.now(), { ticks } = this.host;
    let count = 0;
    // In a loop this short, the processor fetches several links from memory at once.
    for (let id = tick % every; id < idLimit; id += every) {
      if (links[id]?.ready(ticks)) served[count++] = id;
    }
    this.snapshots.prepare();
    this.serveSeats(count, sent);
    for (const { link, follower } of this.audience.spectators) {
      const due = follower.viewer.slot % SPECTATOR_TICKS === tick % SPECTATOR_TICKS;
      if (due && link.ready(ticks)) this.serve(link, follower.viewer, follower, sent);
    }
    sent.encodeMs += performance.now() - startMs;
  }

  /**
   * Call on each paused tick. Each connection gets one snapshot, to show the player their place.
   */
  publishPaused(sent: Sent): void {
    const { links } = this.seats, { viewers } = this.snapshots;
    let count = 0;
    for (let id = 0; id < links.length; id++) {
      if (links[id]?.ready(this.host.ticks) && viewers[id].tick === NEVER) {
        this.served[count++] = id;
      }
    }
    this.serveSeats(count, sent);
    for (const { link, follower } of this.audience.spectators) {
      const due = link.ready(this.host.ticks) && follower.viewer.tick === NEVER;
      if (due) this.serve(link, follower.viewer, follower, sent);
    }
  }

  /** Hears a player's order about the room. A public room takes none. */
  protected obey(_seat: Seat, _order: Order): void {}

  /** Adds the room's own records to a snapshot. A public room has none. */
  protected writeOwn(_out: Writer, _link: Link): void {}

  private serveSeats(count: number, sent: Sent): void {
    const { followers, links } = this.seats, { viewers } = this.snapshots;
    for (let i = 0; i < count; i++) {
      const id = this.served[i];
      this.serve(links[id]!, viewers[id], followers[id], sent);
    }
  }

  private serve(link: Link, viewer: Viewer, follower: Follower | undefined, sent: Sent): void {
    const out = link.begin();
    follower?.aim();
    this.snapshots.write(out, viewer);
    follower?.write(out);
    this.writeOwn(out, link);
    sent.bytes += link.finish(this.host.ticks);
    sent.known += viewer.snakes.count;
    sent.snapshots++;
  }
}
