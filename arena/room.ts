import type { RoomKind } from "./modes.ts";
import type { Directory } from "./net/directory.ts";
import type { Link } from "./net/link.ts";
import { Seats } from "./net/seats.ts";
import { Snapshots } from "./net/snapshots.ts";
import type { Game } from "./world/game.ts";
import type { World } from "./world/world.ts";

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
  private readonly written: Link[] = [];

  constructor(readonly kind: RoomKind, seed: number, directory: Directory) {
    const { game, stream } = kind.open(seed);
    this.game = game;
    this.world = game.world;
    this.runNumbers = new Float64Array(game.world.capacity);
    this.snapshots = new Snapshots(game.world, stream);
    this.seats = new Seats(kind.mode, game, this.snapshots, directory);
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
    const { snapshots, written } = this, { idLimit, tick } = this.world;
    const startMs = performance.now();
    let count = 0;
    snapshots.prepare();
    for (let id = tick % every; id < idLimit; id += every) {
      const presence = this.seats.byId[id]?.presence;
      if (presence?.state !== "connected") continue;
      const out = presence.link.begin(tick);
      if (!out) continue;
      snapshots.write(out, presence.viewer);
      sent.bytes += presence.link.finish(tick);
      sent.known += presence.viewer.snakes.count;
      sent.snapshots++;
      written[count++] = presence.link;
    }
    // Sending apart from encoding keeps the kernel from pushing the world out of the caches.
    const encodedMs = performance.now();
    for (let i = 0; i < count; i++) written[i].flush();
    sent.encodeMs += encodedMs - startMs;
    sent.sendMs += performance.now() - encodedMs;
  }
}
