import {
  blockBackMm,
  blockRadiusMm,
  bodyRadiusMm,
  headOf,
  trailMm,
} from "../../../protocol/modes/merge/chain.ts";
import { type Pose, SPEEDS_MM } from "../../../protocol/motion/motion.ts";
import { distanceMm } from "../../world/bodies.ts";
import type { World } from "../../world/world.ts";

/** A total has at most this many binary digits. */
const BLOCKS_MAX = 53;

/**
 * Where one snake's blocks are. Only totals and trails are stored, so this is worked out on need.
 */
export class Blocks {
  count = 0;
  readonly value = new Float64Array(BLOCKS_MAX);
  readonly x = new Int32Array(BLOCKS_MAX);
  readonly y = new Int32Array(BLOCKS_MAX);
  private readonly pose: Pose = { x: 0, y: 0, heading: 0, gear: 0 };

  constructor(private readonly world: World) {}

  /** Lays out a living snake's blocks, head first. Any that its trail is too short for pile up. */
  lay(id: number): void {
    const { pose } = this, { bodies, value } = this.world, tail = bodies.tail[id];
    const head = headOf(value[id]);
    let point = bodies.head[id], backMm = 0;
    bodies.read(id, point, pose);
    this.count = 0;
    for (let rest = value[id]; rest > 0; rest -= this.value[this.count++]) {
      const placeMm = blockBackMm(head, this.value[this.count] = headOf(rest));
      while (backMm < placeMm && point > tail) {
        backMm += SPEEDS_MM[pose.gear];
        bodies.read(id, --point, pose);
      }
      this.x[this.count] = pose.x;
      this.y[this.count] = pose.y;
    }
  }

  distanceMm(block: number, x: number, y: number): number {
    return distanceMm(this.x[block] - x, this.y[block] - y);
  }

  /** From a point to a block's edge. */
  gapMm(block: number, x: number, y: number): number {
    return this.distanceMm(block, x, y) - blockRadiusMm(this.value[block]);
  }

  /** The block behind the head whose edge is nearest to a point, or -1 if there is none. */
  nearest(x: number, y: number): number {
    let best = -1, bestMm = Infinity;
    for (let block = 1; block < this.count; block++) {
      const gapMm = this.gapMm(block, x, y);
      if (gapMm >= bestMm) continue;
      best = block;
      bestMm = gapMm;
    }
    return best;
  }

  /**
   * Where a head at (x, y) presses hardest on a snake's bare body, if it does. It glides over the
   * thin part, where any block would be small enough for it to eat.
   */
  bodyTouched(id: number, head: number, x: number, y: number): Readonly<Pose> | undefined {
    const { pose } = this, { bodies, value } = this.world, radiusMm = blockRadiusMm(head);
    const thinMm = trailMm(head) + radiusMm, farMm = radiusMm + blockRadiusMm(value[id]);
    let toTipMm = trailMm(headOf(value[id])), best = -1, bestMm = radiusMm;
    for (let point = bodies.head[id]; toTipMm > thinMm && point >= bodies.tail[id]; point--) {
      bodies.read(id, point, pose);
      const dx = pose.x - x, dy = pose.y - y;
      // Most of a long body is far away, and needs no square roots.
      const far = Math.abs(dx) > farMm || Math.abs(dy) > farMm;
      const gapMm = far ? farMm : distanceMm(dx, dy) - bodyRadiusMm(toTipMm);
      toTipMm -= SPEEDS_MM[pose.gear];
      if (gapMm >= bestMm) continue;
      best = point;
      bestMm = gapMm;
    }
    return best < 0 ? undefined : bodies.read(id, best, pose);
  }
}
