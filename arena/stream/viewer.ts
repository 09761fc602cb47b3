import type { ReadonlyWorld } from "../world/game.ts";
import { NEVER, type Run } from "../world/world.ts";

/** The most spectators of one world. Whoever admits them keeps to it, so that recorders have room. */
export const ROOM_SPECTATORS_MAX = 200;
/** The most runs of one mode that an arena records at once: as many as a board's top has. */
export const RECORDERS_MAX = 100;
/**
 * The most viewers of one world that have no snake of their own. The odd one takes the last moment
 * of a run that had no recorder.
 */
export const WATCHERS_MAX = ROOM_SPECTATORS_MAX + RECORDERS_MAX + 1;

/** A player's viewer has the slot of their id. The watchers' slots come after those. */
export function slotCount(world: ReadonlyWorld): number {
  return world.capacity + WATCHERS_MAX;
}

/** The things of one kind that a client knows of: the first `count` ids, in order of entering. */
export class KnownSet {
  count = 0;
  /** The last this many of `ids` are in view and wait to enter, the most urgent first. */
  waiting = 0;
  /** Whether the last search met more than there is room for. */
  crowded = false;
  /** When the view was last searched, and until when it need not be again. */
  searchTick = NEVER;
  restUntilTick = NEVER;

  private constructor(readonly ids: Uint16Array) {}

  /** Whether some things in view are not known. */
  get partial(): boolean {
    return this.crowded || this.waiting > 0;
  }

  /** Makes `count` sets of at most `max` things, in one block of memory. */
  static many(count: number, max: number): KnownSet[] {
    const ids = new Uint16Array(count * max);
    return Array.from(
      { length: count },
      (_, i) => new KnownSet(ids.subarray(i * max, (i + 1) * max)),
    );
  }
}

/** What a player is told of the arena's own affairs, as they change. */
export interface News {
  /** The fate of their last run, once it is known. */
  stored?: boolean;
  /** What the API said of that run as it stored it, encoded. It soon dates, so no seat keeps it. */
  outcome?: Uint8Array;
  recording?: boolean;
}

/** One reader of snapshots: whom it follows, what it has been told, and what it is owed. */
export class Viewer {
  /** The tick of its last snapshot, or NEVER if its next is a reset. */
  tick = NEVER;
  /** When its view is next searched. */
  lookTick = NEVER;
  /** The last input not yet acknowledged, or -1, and the tick that first applies it. */
  ackSequence = -1;
  ackTick = 0;
  boardVersion = -1;
  score = -1;
  gauges = -1;
  /** The last run whose end it has been told of. */
  run: Run | undefined;
  /** What it has not heard yet. */
  news: News | undefined;
  /** A recorder has this. It gives the text that stands in for a person's name, from their key. */
  alias: ((key: string) => Uint8Array) | undefined;

  /**
   * `slot` is its own number, by which the stream keeps what it knows. `follows` is the id whose
   * surroundings, score, gauges, friends and kills it is told.
   */
  constructor(readonly slot: number, public follows: number, readonly snakes: KnownSet) {}

  /** Starts again, with a reset. */
  restart(follows: number): void {
    Object.assign(this, new Viewer(this.slot, follows, this.snakes));
  }
}
