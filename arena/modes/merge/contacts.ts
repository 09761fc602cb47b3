import { blockRadiusMm, headOf } from "../../../protocol/modes/merge/chain.ts";
import { BOUNCE_TURN, headingOf, turnBetween } from "../../../protocol/motion/motion.ts";
import { SHIELDED } from "../../../protocol/wire/snapshot.ts";
import { distanceMm } from "../../world/bodies.ts";
import { holdShield, mayEarn, SHIELD_GAP_MM, shieldParts } from "../../world/shield.ts";
import { Life, type World } from "../../world/world.ts";
import { Blocks } from "./blocks.ts";

export const NOBODY = -1;

/**
 * What each head meets in this tick, by id. Finding it changes no total, so join order cannot
 * matter. It does set the bounces, which nothing reads until the next move.
 */
export class Contacts {
  /** Each head's value as the tick began. */
  readonly head: Float64Array;
  /** The larger head that takes this snake, or NOBODY. */
  readonly eater: Int32Array;
  /** The snake whose tail this head bites, or NOBODY; which block; and the gap, below 0. */
  readonly bitten: Int32Array;
  readonly bittenBlock: Uint8Array;
  readonly biteMm: Int32Array;
  /** 1 if the head ran into the wall. */
  readonly hitWall: Uint8Array;
  /** Each head's radius, and the greatest of them. No part of a snake is wider than its head. */
  private readonly radiusMm: Int32Array;
  private widestMm = 0;
  /** What the last `findNear` found. */
  private readonly near: Int32Array;
  private readonly blocks: Blocks;
  /** The sum of the directions in which the head is being pushed. */
  private pushX = 0;
  private pushY = 0;

  constructor(private readonly world: World) {
    this.head = new Float64Array(world.capacity);
    this.eater = new Int32Array(world.capacity);
    this.bitten = new Int32Array(world.capacity);
    this.bittenBlock = new Uint8Array(world.capacity);
    this.biteMm = new Int32Array(world.capacity);
    this.hitWall = new Uint8Array(world.capacity);
    this.radiusMm = new Int32Array(world.capacity);
    this.near = new Int32Array(world.capacity);
    this.blocks = new Blocks(world);
  }

  find(): void {
    const { idLimit, life, value } = this.world;
    this.widestMm = 0;
    for (let id = 0; id < idLimit; id++) {
      this.head[id] = headOf(value[id]);
      this.widestMm = Math.max(this.widestMm, this.radiusMm[id] = blockRadiusMm(value[id]));
      this.eater[id] = this.bitten[id] = NOBODY;
      this.hitWall[id] = 0;
    }
    for (let id = 0; id < idLimit; id++) if (life[id] === Life.alive) this.findFor(id);
  }

  private findFor(id: number): void {
    const { world } = this, { bodies } = world, x = bodies.x[id], y = bodies.y[id];
    const radiusMm = this.radiusMm[id];
    const shielded = (world.marks[id] & SHIELDED) !== 0;
    this.pushX = this.pushY = 0;
    const count = this.findNear(id, radiusMm + (shielded ? SHIELD_GAP_MM : 0));
    for (let i = 0; i < count; i++) {
      const other = this.near[i];
      // Only the smaller snake's shield is held. Holding the larger's would stop it from earning.
      if (shielded && this.head[other] > this.head[id]) holdShield(world, id);
      if (shieldParts(world, id, other)) continue;
      if (bodies.apartMm(id, other) < radiusMm + this.radiusMm[other]) this.meetHead(id, other);
      else if (!this.meetTail(id, other)) this.meetBody(id, other);
    }
    // The wall's push outweighs any other, so that nobody is shoved through it.
    const atWall = distanceMm(x, y) + radiusMm > world.wall.radiusMm;
    if (atWall) this.hitWall[id] = +this.bounce(id, -x, -y);
    else if (this.pushX !== 0 || this.pushY !== 0) this.bounce(id, this.pushX, this.pushY);
  }

  /**
   * Lists the snakes that would be within `reachMm` of a head's middle if they were as wide all
   * along as their heads are. `bodies.near` goes by the trail's length, which lags a new head.
   */
  private findNear(id: number, reachMm: number): number {
    const { near } = this, { bodies } = this.world, x = bodies.x[id], y = bodies.y[id];
    let count = 0;
    for (let i = bodies.grid.search(x, y, reachMm + this.widestMm) - 1; i >= 0; i--) {
      const other = bodies.ownerOfFound(i);
      if (other === id || (count > 0 && near.lastIndexOf(other, count - 1) >= 0)) continue;
      const withinMm = reachMm + this.radiusMm[other] - bodies.radiusMm[other];
      if (bodies.gapToFound(i, x, y, withinMm) < withinMm) near[count++] = other;
    }
    return count;
  }

  private meetHead(id: number, other: number): void {
    const { head, world } = this, { bodies } = world, eater = this.eater[id];
    if (head[id] === head[other] || !mayEarn(world, head[id] > head[other] ? id : other)) {
      return this.push(id, bodies.x[other], bodies.y[other]);
    }
    if (head[id] > head[other]) return;
    const larger = eater === NOBODY || head[other] > head[eater] ||
      (head[other] === head[eater] && bodies.comesFirst(other, eater));
    if (larger) this.eater[id] = other;
  }

  /** Says whether the head touches one of the other's blocks. */
  private meetTail(id: number, other: number): boolean {
    const { blocks, world } = this, { bodies } = world, x = bodies.x[id], y = bodies.y[id];
    blocks.lay(other);
    const block = blocks.nearest(x, y);
    const gapMm = block < 0 ? 0 : blocks.gapMm(block, x, y) - this.radiusMm[id];
    if (gapMm >= 0) return false;
    if (blocks.value[block] > this.head[id] || !mayEarn(world, id)) {
      this.push(id, blocks.x[block], blocks.y[block]);
    } else if (
      this.bitten[id] === NOBODY || gapMm < this.biteMm[id] ||
      (gapMm === this.biteMm[id] && bodies.comesFirst(other, this.bitten[id]))
    ) {
      this.bitten[id] = other;
      this.bittenBlock[id] = block;
      this.biteMm[id] = gapMm;
    }
    return true;
  }

  private meetBody(id: number, other: number): void {
    const { x, y } = this.world.bodies;
    const touched = this.blocks.bodyTouched(other, this.head[id], x[id], y[id]);
    if (touched) this.push(id, touched.x, touched.y);
  }

  private push(id: number, fromX: number, fromY: number): void {
    this.pushX += this.world.bodies.x[id] - fromX;
    this.pushY += this.world.bodies.y[id] - fromY;
  }

  /** Reflects a head that is moving against a push, and says whether it was. */
  private bounce(id: number, pushX: number, pushY: number): boolean {
    const toPush = turnBetween(this.world.bodies.heading(id), headingOf(pushX, pushY));
    const against = Math.abs(toPush) - 64;
    if (against <= 0) return false;
    this.world.bounce[id] = Math.sign(toPush) * Math.ceil(2 * against / BOUNCE_TURN) * BOUNCE_TURN;
    return true;
  }
}
