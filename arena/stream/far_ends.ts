import { BOARD_ROWS } from "../../protocol/wire/board.ts";
import { SNAPSHOT_TICKS_MAX } from "../../protocol/wire/snapshot.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import type { Standings } from "./standings.ts";
import { NEVER } from "../world/world.ts";
import { slotCount, type Viewer } from "./viewer.ts";

/** The most kills that wait for a viewer's next snapshot. Older ones are paid, and not told. */
export const VICTIMS_MAX = 32;

/** The deaths that a viewer hears of even out of view: the leaders', and its snake's victims'. */
export class FarEnds {
  /** What the last `take` found. The board can change within one snapshot. */
  readonly taken = new Uint16Array(VICTIMS_MAX + 2 * BOARD_ROWS);
  /** Leaders who ended within the reach of one snapshot, oldest first. */
  private readonly leaders: number[] = [];
  /** By id: the last VICTIMS_MAX snakes that ended on it, in a ring; and how many ever have. */
  private readonly victims: Uint16Array;
  private readonly victimCounts: Float64Array;
  /** By slot: how many of the followed snake's victims the viewer has heard of. */
  private readonly heardCounts: Float64Array;

  constructor(private readonly world: ReadonlyWorld, private readonly standings: Standings) {
    this.victims = new Uint16Array(world.capacity * VICTIMS_MAX);
    this.victimCounts = new Float64Array(world.capacity);
    this.heardCounts = new Float64Array(slotCount(world));
  }

  /** Call after each step. */
  note(): void {
    const { leaders, victimCounts } = this, { ended, endedCount, endOther, endTick } = this.world;
    while (leaders.length > 0 && endTick[leaders[0]] <= this.world.tick - SNAPSHOT_TICKS_MAX) {
      leaders.shift();
    }
    for (let i = 0; i < endedCount; i++) {
      const id = ended[i], killer = endOther[id];
      if (this.standings.isLeader(id)) leaders.push(id);
      if (killer !== id) this.victims[victimIndex(killer, victimCounts[killer]++)] = id;
    }
  }

  /** Counts the victims so far as heard of. */
  skipVictims(viewer: Viewer): void {
    this.heardCounts[viewer.slot] = this.victimCounts[viewer.follows];
  }

  /** Fills `taken` with what a viewer has not heard of, and returns how many. */
  take(viewer: Viewer): number {
    const { leaders } = this, { endOther, endTick } = this.world;
    const { follows, tick: sinceTick } = viewer, total = this.victimCounts[follows];
    const heard = this.heardCounts[viewer.slot];
    let count = 0;
    for (let nth = Math.max(heard, total - VICTIMS_MAX); nth < total; nth++) {
      const id = this.victims[victimIndex(follows, nth)];
      // During a stall, the id may have ended again or gone to someone else.
      if (endOther[id] === follows && endTick[id] !== NEVER) count = this.add(id, count);
    }
    this.skipVictims(viewer);
    for (let i = 0; i < leaders.length && sinceTick !== NEVER; i++) {
      if (endTick[leaders[i]] > sinceTick) count = this.add(leaders[i], count);
    }
    return count;
  }

  private add(id: number, count: number): number {
    this.taken[count] = id;
    return this.taken.indexOf(id) === count ? count + 1 : count;
  }
}

function victimIndex(killer: number, nth: number): number {
  return killer * VICTIMS_MAX + nth % VICTIMS_MAX;
}
