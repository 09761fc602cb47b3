import { NEVER, type Run } from "../world/world.ts";

/** The things of one kind that a client knows of: the first `count` ids, in order of entering. */
export class KnownSet {
  count = 0;

  private constructor(readonly ids: Uint16Array) {}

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
  recording?: boolean;
  closesAtTick?: number;
}

/** What one connection has been told so far, and what it is owed. */
export class Viewer {
  /** The tick of its last snapshot. */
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

  constructor(readonly id: number, readonly snakes: KnownSet) {}

  /** Starts again, for a new connection. */
  renew(): this {
    this.snakes.count = 0;
    return Object.assign(this, new Viewer(this.id, this.snakes));
  }
}
