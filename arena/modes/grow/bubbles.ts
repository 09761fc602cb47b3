import { BIG_POINTS, BUBBLE, BUBBLE_TICKS } from "../../../protocol/modes/grow/bubble.ts";
import { packBubble } from "../../../protocol/modes/grow/gauges.ts";
import {
  CRUISE_GEAR,
  type Pose,
  strideX,
  strideY,
  TICK_HZ,
} from "../../../protocol/motion/motion.ts";
import { SHIELDED } from "../../../protocol/wire/snapshot.ts";
import { distanceMm } from "../../world/bodies.ts";
import { holdShield } from "../../world/shield.ts";
import { NEVER, type World } from "../../world/world.ts";
import type { Growth } from "./growth.ts";
import { BUBBLE_RUNS, POP_CLEAR_MM } from "./rules.ts";

/** The turns that a bounce can make, gentlest first. */
const BOUNCES = [64, -64, 96, -96, 128];
/** A bounce is judged by the room that lies this many ticks along it, up to ROOM_MM. */
const BOUNCE_TICKS = 10, ROOM_MM = 1000;
/** About a metre of body. */
const POINTS_PER_CHECK = 12;

/** Gives newcomers their bubbles, which bounce them and keep them warm until they pop. */
export class Bubbles {
  static readonly unsaved = ["pose"];

  /** By id: the last tick in which the head touched a snake. */
  private readonly touchTick: Float64Array;
  private readonly pose: Pose = { x: 0, y: 0, heading: 0, gear: 0 };

  constructor(private readonly world: World, private readonly growth: Growth) {
    this.touchTick = new Float64Array(world.capacity);
  }

  isNewcomer(id: number): boolean {
    return this.world.pastRuns[id] < BUBBLE_RUNS;
  }

  /** Call for each new snake, once its other gauges are set. */
  begin(id: number): void {
    this.touchTick[id] = NEVER;
    if (!this.isNewcomer(id)) return;
    this.world.mark(id, BUBBLE, true);
    this.tend(id, false);
  }

  /** One tick of a snake that has a bubble, once its other gauges are set. */
  tend(id: number, touching: boolean): void {
    const { touchTick, world } = this, { tick } = world;
    // A head that one bounce has not freed slides on through, or it would shake on the spot.
    if (touching && tick > touchTick[id] + 1) world.bounce[id] = this.roomiestBounce(id) & 255;
    if (touching) touchTick[id] = tick;
    const ticksLeft = world.bornTick[id] + BUBBLE_TICKS - tick;
    if (ticksLeft <= 0 || world.score[id] >= BIG_POINTS) return this.pop(id);
    world.gauges[id] |= packBubble(touchTick[id] !== NEVER, Math.ceil(ticksLeft / TICK_HZ));
    this.growth.heat.fill(id);
  }

  /**
   * The snake is shielded until it is clear of others. Otherwise it could lie across a big snake's
   * way, and turn deadly there.
   */
  private pop(id: number): void {
    const { world } = this;
    if (!(world.marks[id] & SHIELDED)) world.mark(id, SHIELDED, true);
    holdShield(world, id);
    if (!this.bigHeadNear(id)) world.mark(id, BUBBLE, false);
  }

  private bigHeadNear(id: number): boolean {
    const { bodies } = this.world;
    for (let point = bodies.head[id]; point >= bodies.tail[id]; point -= POINTS_PER_CHECK) {
      const { x, y } = bodies.read(id, point, this.pose);
      if (bodies.piledAt(x, y)) return true;
      for (let i = bodies.findPieces(x, y, POP_CLEAR_MM) - 1; i >= 0; i--) {
        const other = bodies.ownerOfFound(i);
        if (other === id) continue;
        const near = distanceMm(bodies.x[other] - x, bodies.y[other] - y) < POP_CLEAR_MM;
        if (near && this.growth.isBig(other)) return true;
      }
    }
    return false;
  }

  private roomiestBounce(id: number): number {
    const { bodies, wall } = this.world;
    let best = 0, bestMm = -Infinity;
    for (const turn of BOUNCES) {
      const heading = bodies.heading(id) + turn;
      const x = bodies.x[id] + BOUNCE_TICKS * strideX(heading, CRUISE_GEAR);
      const y = bodies.y[id] + BOUNCE_TICKS * strideY(heading, CRUISE_GEAR);
      const shoreMm = wall.radiusMm - distanceMm(x, y) - ROOM_MM;
      const roomMm = Math.min(shoreMm, bodies.clearanceMm(x, y, ROOM_MM, id));
      if (roomMm <= bestMm) continue;
      best = turn;
      bestMm = roomMm;
    }
    return best;
  }
}
