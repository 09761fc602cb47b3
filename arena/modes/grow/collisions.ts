import { BUBBLE } from "../../../protocol/modes/grow/bubble.ts";
import { CRUISE_GEAR, strideX, strideY, turnBetween } from "../../../protocol/motion/motion.ts";
import { Cause } from "../../../protocol/wire/snapshot.ts";
import { distanceMm } from "../../world/bodies.ts";
import { PREFETCH_IDS } from "../../world/prefetch.ts";
import { holdShield, SHIELD_GAP_MM, shieldIsDue, shieldParts } from "../../world/shield.ts";
import { Life, type World } from "../../world/world.ts";
import type { Growth } from "./growth.ts";
import { GLANCING_TURN, GRAZE_MM, HEAD_ON_RATIO } from "./rules.ts";

export const SURVIVES = 255;

/** About how far `touched` searches from a head. */
const USUAL_SEARCH_MM = 2100;

/** What each head touches in this tick. Finding it changes nothing, so join order cannot matter. */
export class Collisions {
  /** By id: a Cause, or SURVIVES. */
  readonly fate: Uint8Array;
  /** By id: the snake that it dies on or bounces off, or itself. */
  readonly other: Int32Array;
  /** By id: 1 if its head passes close to another snake. */
  readonly close: Uint8Array;

  constructor(private readonly world: World, private readonly growth: Growth) {
    this.fate = new Uint8Array(world.capacity);
    this.other = new Int32Array(world.capacity);
    this.close = new Uint8Array(world.capacity);
  }

  find(): void {
    const { bodies, idLimit, life, marks, wall } = this.world;
    for (let id = 0; id < idLimit; id++) {
      if (id % PREFETCH_IDS === 0) bodies.grid.prefetchAround(bodies, id, USUAL_SEARCH_MM);
      this.fate[id] = SURVIVES;
      if (life[id] !== Life.alive) continue;
      const other = this.other[id] = this.touched(id);
      if (other !== id && !(marks[id] & BUBBLE)) {
        const headOn = this.headsMeet(id, other) && !this.leads(other, id);
        this.fate[id] = headOn ? Cause.headOn : Cause.body;
      } else if (distanceMm(bodies.x[id], bodies.y[id]) + bodies.radiusMm[id] > wall.radiusMm) {
        this.fate[id] = Cause.wall;
      }
    }
  }

  /** The snake that this head is deepest in, or `id` if none. */
  private touched(id: number): number {
    const { world } = this, { bodies } = world;
    const x = bodies.x[id], y = bodies.y[id], radiusMm = bodies.radiusMm[id];
    let touched = id, deepestMm = 0;
    this.close[id] = 0;
    if (world.marks[id] & world.safeMarks && bodies.piledAt(x, y)) {
      // A pile has too many pairs to try. Holding this head's own shield is enough to protect both.
      const held = shieldIsDue(world, id) && bodies.anyNear(x, y, radiusMm + SHIELD_GAP_MM, id);
      if (held) holdShield(world, id);
      return id;
    }
    for (let i = bodies.findPieces(x, y, radiusMm + SHIELD_GAP_MM) - 1; i >= 0; i--) {
      const other = bodies.ownerOfFound(i);
      if (other === id) continue;
      const parted = shieldParts(world, id, other);
      if (parted && !shieldIsDue(world, id) && !shieldIsDue(world, other)) continue;
      // After one close pass, only a touch is news.
      const reachMm = parted ? SHIELD_GAP_MM : this.close[id] ? 0 : GRAZE_MM;
      const gapMm = bodies.gapToFound(i, x, y, radiusMm + reachMm) - radiusMm;
      if (gapMm === reachMm) continue;
      if (parted) {
        holdShield(world, id);
        holdShield(world, other);
        continue;
      }
      if (world.marks[other] & BUBBLE && this.growth.isBig(id)) continue;
      this.close[id] = 1;
      if (gapMm >= 0 || this.headsMeet(id, other) && this.wins(id, other)) continue;
      if (gapMm < deepestMm || (gapMm === deepestMm && bodies.comesFirst(other, touched))) {
        touched = other;
        deepestMm = gapMm;
      }
    }
    return touched;
  }

  private headsMeet(a: number, b: number): boolean {
    const { bodies } = this.world;
    return bodies.apartMm(a, b) < bodies.radiusMm[a] + bodies.radiusMm[b];
  }

  /** Whether a head survives meeting another. At most one of the two does. */
  private wins(id: number, other: number): boolean {
    const { lengthUm } = this.growth;
    if (lengthUm[other] >= HEAD_ON_RATIO * lengthUm[id]) return false;
    return lengthUm[id] >= HEAD_ON_RATIO * lengthUm[other] || this.leads(id, other);
  }

  /** Whether two heads are glancing, with this one in front along the way that both are going. */
  private leads(id: number, other: number): boolean {
    const { bodies } = this.world, own = bodies.heading(id), others = bodies.heading(other);
    if (Math.abs(turnBetween(own, others)) > GLANCING_TURN) return false;
    const wayX = strideX(own, CRUISE_GEAR) + strideX(others, CRUISE_GEAR);
    const wayY = strideY(own, CRUISE_GEAR) + strideY(others, CRUISE_GEAR);
    return wayX * (bodies.x[id] - bodies.x[other]) + wayY * (bodies.y[id] - bodies.y[other]) > 0;
  }
}
