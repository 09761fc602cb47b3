import { Snapshots } from "../stream/snapshots.ts";
import type { Game } from "../world/game.ts";
import { saveGame } from "../world/save.ts";
import { NEVER } from "../world/world.ts";
import type { RoomKind } from "./mode.ts";
import type { SavedRoom } from "./saved.ts";
import { type Host, Seats } from "./seats.ts";

/** Totals since the start. `known` adds up the known sets of all the snapshots. */
export interface Sent {
  snapshots: number;
  bytes: number;
  known: number;
  encodeMs: number;
  sendMs: number;
}

/** One game with its players. */
export class Room {
  readonly game: Game;
  readonly world: Game["world"];
  readonly seats: Seats;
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
    private readonly host: Host,
    saved?: SavedRoom,
  ) {
    const { game, stream } = kind.open(seed, saved?.game);
    this.game = game;
    this.world = game.world;
    this.runNumbers = new Float64Array(game.world.capacity);
    this.served = new Int32Array(game.world.capacity);
    this.snapshots = new Snapshots(game.world, stream);
    this.seats = new Seats(kind.mode, game.world, this.snapshots, host);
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

  hasSeats(count: number): boolean {
    return this.seats.count + count <= this.kind.seatsMax && this.world.freeId() >= 0;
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
    this.serve(count, sent);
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
    this.serve(count, sent);
  }

  private serve(count: number, sent: Sent): void {
    const { served, snapshots } = this, { links } = this.seats, { ticks } = this.host;
    for (let i = 0; i < count; i++) {
      const link = links[served[i]]!, viewer = snapshots.viewers[served[i]];
      snapshots.write(link.begin(), viewer);
      sent.bytes += link.finish(ticks);
      sent.known += viewer.snakes.count;
    }
    sent.snapshots += count;
  }
}
