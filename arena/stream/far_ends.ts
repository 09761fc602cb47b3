import { BOARD_ROWS } from "../../protocol/wire/board.ts";
import { SNAPSHOT_TICKS_MAX } from "../../protocol/wire/snapshot.ts";
import type { Standings } from "../world/standings.ts";
import { NEVER, type World } from "../world/world.ts";

/** The most kills that wait for one player's next snapshot. Any more are paid, and not told. */
export const VICTIMS_MAX = 32;

/** The ends that a player hears of wherever they happen: the leaders', and those that they caused. */
export class FarEnds {
  /** What the last `take` found. The board can change within one snapshot. */
  readonly taken = new Uint16Array(VICTIMS_MAX + 2 * BOARD_ROWS);
  /** Leaders who ended within the reach of one snapshot, oldest first. */
  private readonly leaders: number[] = [];
  /** By id: the snakes that have ended on it since its last snapshot, in a row of VICTIMS_MAX. */
  private readonly victims: Uint16Array;
  private readonly victimCounts: Uint8Array;

  constructor(private readonly world: World, private readonly standings: Standings) {
    this.victims = new Uint16Array(world.capacity * VICTIMS_MAX);
    this.victimCounts = new Uint8Array(world.capacity);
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
      if (killer === id || victimCounts[killer] === VICTIMS_MAX) continue;
      this.victims[killer * VICTIMS_MAX + victimCounts[killer]++] = id;
    }
  }

  /** A new connection is owed nothing. */
  forget(viewer: number): void {
    this.victimCounts[viewer] = 0;
  }

  /**
   * Fills `taken` with what a viewer has not heard of, and returns how many. `sinceTick` is that of
   * its last snapshot, or NEVER in a reset.
   */
  take(viewer: number, sinceTick: number): number {
    const { leaders } = this, { endOther, endTick } = this.world;
    let count = 0;
    for (let i = 0; i < this.victimCounts[viewer]; i++) {
      const id = this.victims[viewer * VICTIMS_MAX + i];
      // During a stall, the id may have ended again or gone to someone else.
      if (endOther[id] === viewer && endTick[id] !== NEVER) count = this.add(id, count);
    }
    this.forget(viewer);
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
