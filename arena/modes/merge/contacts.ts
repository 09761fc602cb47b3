import { BLOCK_RADIUS_MM, headOf } from "../../../protocol/modes/merge/chain.ts";
import { BOUNCE_TURN, headingOf, turnBetween } from "../../../protocol/motion/motion.ts";
import { distanceMm } from "../../world/bodies.ts";
import { holdShield, mayEarn, SHIELD_GAP_MM, shieldParts } from "../../world/shield.ts";
import { Life, type World } from "../../world/world.ts";
import { Blocks } from "./blocks.ts";

export const NOBODY = -1;
const TOUCH_MM = 2 * BLOCK_RADIUS_MM;

/**
 * What each head meets in this tick, by id. Finding it changes no total, so join order cannot
 * matter. It does set the bounces, which nothing reads until the next move.
 */
export class Contacts {
  /** Each head's value as the tick began. */
  readonly head: Float64Array;
  /** The larger head that takes this snake, or NOBODY. */
  readonly eater: Int32Array;
  /** The snake whose tail this head bites, or NOBODY; which block; and from how far. */
  readonly bitten: Int32Array;
  readonly bittenBlock: Uint8Array;
  readonly biteMm: Int32Array;
  /** 1 if the head ran into the wall. */
  readonly hitWall: Uint8Array;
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
    this.blocks = new Blocks(world);
  }

  find(): void {
    const { idLimit, life, value } = this.world;
    for (let id = 0; id < idLimit; id++) {
      this.head[id] = headOf(value[id]);
      this.eater[id] = this.bitten[id] = NOBODY;
      this.hitWall[id] = 0;
    }
    for (let id = 0; id < idLimit; id++) if (life[id] === Life.alive) this.findFor(id);
  }

  private findFor(id: number): void {
    const { world } = this, { bodies } = world, x = bodies.x[id], y = bodies.y[id];
    const count = bodies.near(x, y, BLOCK_RADIUS_MM + SHIELD_GAP_MM, id);
    this.pushX = this.pushY = 0;
    for (let i = 0; i < count; i++) {
      const other = bodies.nearIds[i];
      // Only the smaller snake's shield is held. Holding the larger's would stop it from earning.
      if (this.head[id] > this.head[other]) holdShield(world, other);
      if (shieldParts(world, id, other) || bodies.nearGapsMm[i] >= BLOCK_RADIUS_MM) continue;
      if (bodies.apartMm(id, other) < TOUCH_MM) this.meetHead(id, other);
      else this.meetTail(id, other);
    }
    // The wall's push outweighs any other, so that nobody is shoved through it.
    const atWall = distanceMm(x, y) + BLOCK_RADIUS_MM > world.wall.radiusMm;
    if (atWall) this.hitWall[id] = +this.bounce(id, -x, -y);
    else if (this.pushX !== 0 || this.pushY !== 0) this.bounce(id, this.pushX, this.pushY);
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

  private meetTail(id: number, other: number): void {
    const { blocks, world } = this, { bodies } = world, x = bodies.x[id], y = bodies.y[id];
    blocks.lay(other);
    const block = blocks.nearest(x, y, 1);
    const awayMm = block < 0 ? TOUCH_MM : blocks.distanceMm(block, x, y);
    if (awayMm >= TOUCH_MM) return;
    if (blocks.value[block] > this.head[id] || !mayEarn(world, id)) {
      return this.push(id, blocks.x[block], blocks.y[block]);
    }
    const nearer = this.bitten[id] === NOBODY || awayMm < this.biteMm[id] ||
      (awayMm === this.biteMm[id] && bodies.comesFirst(other, this.bitten[id]));
    if (!nearer) return;
    this.bitten[id] = other;
    this.bittenBlock[id] = block;
    this.biteMm[id] = awayMm;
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
