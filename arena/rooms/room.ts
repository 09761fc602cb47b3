import type { RoomKind } from "../modes/list.ts";
import type { Directory } from "./directory.ts";
import { Seats } from "./seats.ts";
import { Snapshots } from "../stream/snapshots.ts";
import type { Game } from "../world/game.ts";
import type { World } from "../world/world.ts";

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
  readonly world: World;
  readonly seats: Seats;
  /** By id: the number under which its present run has been reported, or 0. */
  readonly runNumbers: Float64Array;
  /** The last tick whose finished runs have been reported. */
  collectedTick = 0;
  /** The last tick at which new runs were being recorded. */
  recordedTick = -Infinity;
  private readonly snapshots: Snapshots;
  /** The ids that `publish` is serving. */
  private readonly served: Int32Array;

  constructor(readonly kind: RoomKind, seed: number, directory: Directory) {
    const { game, stream } = kind.open(seed);
    this.game = game;
    this.world = game.world;
    this.runNumbers = new Float64Array(game.world.capacity);
    this.served = new Int32Array(game.world.capacity);
    this.snapshots = new Snapshots(game.world, stream);
    this.seats = new Seats(kind.mode, game.world, this.snapshots, directory);
  }

  /** A seat is kept for each party, so that a friend who follows a link finds one. */
  get takesStrangers(): boolean {
    return this.game.joinable && this.hasSeats(1 + this.world.parties.count);
  }

  hasSeats(count: number): boolean {
    return this.seats.count + count <= this.kind.seatsMax && this.world.freeId() >= 0;
  }

  /** Serves one seat in `every`, and others on the next ticks, so that all ticks cost alike. */
  publish(every: number, sent: Sent): void {
    const { served, snapshots } = this, { links } = this.seats, { idLimit, tick } = this.world;
    const startMs = performance.now();
    let count = 0;
    // In a loop this short, the processor fetches several links from memory at once.
    for (let id = tick % every; id < idLimit; id += every) {
      if (links[id]?.ready(tick)) served[count++] = id;
    }
    snapshots.prepare();
    for (let i = 0; i < count; i++) {
      const link = links[served[i]]!, viewer = snapshots.viewers[served[i]];
      snapshots.write(link.begin(), viewer);
      sent.bytes += link.finish(tick);
      sent.known += viewer.snakes.count;
    }
    sent.snapshots += count;
    sent.encodeMs += performance.now() - startMs;
  }
}
