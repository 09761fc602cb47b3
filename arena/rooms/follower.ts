import { TICK_HZ } from "../../protocol/motion/motion.ts";
import type { Writer } from "../../protocol/wire/bytes.ts";
import type { Order } from "../../protocol/wire/orders.ts";
import { FOLLOW, FOLLOWING, type Following } from "../../protocol/wire/snapshot.ts";
import type { Snapshots } from "../stream/snapshots.ts";
import type { Viewer } from "../stream/viewer.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { Life, NEVER, type Run } from "../world/world.ts";

/** Each turn to another snake costs a reset, so turns are this far apart whatever is ordered. */
export const TURN_TICKS = TICK_HZ / 2;
/** A leader is shown for at least this long, so that a close race does not flicker. */
export const LEAD_TICKS = 5 * TICK_HZ;
/** The view stays where a snake died for this long, which outlasts a respawn that is automatic. */
export const AFTERMATH_TICKS = 3.5 * TICK_HZ;

/** Decides whom a spectator's viewer follows: the snake that they chose, or else the leader. */
export class Follower {
  protected following: Following = "nobody";
  /** The key tells the chosen snake's holder from a later holder of the same id. */
  private chosen: { id: number; key: string } | undefined;
  /** An order has come that has yet to be carried out. */
  private ordered = true;
  private told = false;
  private turnedTick = NEVER;

  constructor(
    protected readonly world: ReadonlyWorld,
    private readonly snapshots: Snapshots,
    readonly viewer: Viewer,
  ) {}

  /** Only notes the order, so a flood of them costs nothing. Returns whether it was taken. */
  obey(order: Order): boolean {
    const { holders, life } = this.world;
    if (order.kind === "follow_leader") this.chosen = undefined;
    else if (order.kind === "follow" && life[order.id] > Life.vacant) {
      this.chosen = { id: order.id, key: holders[order.id].key };
    } else return false;
    return this.ordered = true;
  }

  /** Call before each of the viewer's snapshots. */
  aim(): void {
    const { chosen } = this, { holders, life, tick } = this.world;
    if (tick < this.turnedTick + TURN_TICKS) return;
    if (chosen && life[chosen.id] === Life.alive && holders[chosen.id].key === chosen.key) {
      this.turn(chosen.id, "chosen");
    } else if (this.ordered || !this.stays()) {
      const leader = this.leader();
      if (leader >= 0) this.turn(leader, "leader");
      else this.turn(this.viewer.follows, "nobody");
    }
    this.ordered = false;
  }

  /** Call after each of the viewer's snapshots, to add to it. */
  write(out: Writer): void {
    if (!this.told) FOLLOW.write(out, this.viewer.follows, FOLLOWING.indexOf(this.following));
    this.told = true;
  }

  protected turn(id: number, following: Following): void {
    const { viewer } = this, { ackSequence, ackTick, follows } = viewer;
    this.told &&= id === follows && following === this.following;
    if (!this.told) this.turnedTick = this.world.tick;
    this.following = following;
    if (id === follows) return;
    this.snapshots.follow(viewer, id);
    Object.assign(viewer, { ackSequence, ackTick });
  }

  /** Whether the snake that is shown is worth showing for a while yet. */
  private stays(): boolean {
    const { bornTick, endTick, life, tick } = this.world, id = this.viewer.follows;
    if (this.following === "nobody") return false;
    if (life[id] !== Life.alive) return tick < endTick[id] + AFTERMATH_TICKS;
    const sameSnake = bornTick[id] <= this.turnedTick;
    return this.following === "leader" && sameSnake && tick < this.turnedTick + LEAD_TICKS;
  }

  /** The living snake with the best score, or -1. A tie goes to the one that is shown. */
  private leader(): number {
    const { idLimit, life, score } = this.world, { ids, rows } = this.snapshots.standings.board;
    let best = life[this.viewer.follows] === Life.alive ? this.viewer.follows : -1;
    for (let row = 0; row < rows; row++) {
      const id = ids[row];
      if (life[id] === Life.alive && (best < 0 || score[id] > score[best])) best = id;
    }
    // The board is up to a second old, so it lacks the first snakes of a round.
    for (let id = 0; best < 0 && id < idLimit; id++) if (life[id] === Life.alive) best = id;
    return best;
  }
}

/** A player follows others only while dead, and is turned back as soon as there is news of their own. */
export class PlayerFollower extends Follower {
  protected override following: Following = "own";
  private readonly ownId = this.viewer.follows;
  private roaming = false;
  /** The player's own last run that they have been told of. */
  private toldRun: Run | undefined;

  override obey(order: Order): boolean {
    const goesBack = order.kind === "follow" && order.id === this.ownId;
    if (!goesBack && !super.obey(order)) return false;
    this.roaming = !goesBack;
    return true;
  }

  override aim(): void {
    const { ownId, viewer } = this, { endTick, lastRun, life } = this.world;
    const atHome = this.following === "own";
    if (atHome) this.toldRun = viewer.run;
    const uninformed = lastRun[ownId] !== this.toldRun || atHome && viewer.tick < endTick[ownId];
    if (life[ownId] === Life.alive || uninformed && !atHome) this.roaming = false;
    if (this.roaming && !uninformed) return super.aim();
    if (atHome) return;
    this.turn(ownId, "own");
    viewer.run = this.toldRun;
  }
}
