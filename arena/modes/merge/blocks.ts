import { BLOCK_SPACING_MM, headOf } from "../../../protocol/modes/merge/chain.ts";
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
    let point = bodies.head[id], backMm = 0;
    bodies.read(id, point, pose);
    this.count = 0;
    for (let rest = value[id]; rest > 0; rest -= this.value[this.count++]) {
      while (backMm < this.count * BLOCK_SPACING_MM && point > tail) {
        backMm += SPEEDS_MM[pose.gear];
        bodies.read(id, --point, pose);
      }
      this.value[this.count] = headOf(rest);
      this.x[this.count] = pose.x;
      this.y[this.count] = pose.y;
    }
  }

  distanceMm(block: number, x: number, y: number): number {
    return distanceMm(this.x[block] - x, this.y[block] - y);
  }

  /** The block from `first` on that is nearest to a point, or -1 if there is none. */
  nearest(x: number, y: number, first: number): number {
    let best = -1, bestMm = Infinity;
    for (let block = first; block < this.count; block++) {
      const awayMm = this.distanceMm(block, x, y);
      if (awayMm >= bestMm) continue;
      best = block;
      bestMm = awayMm;
    }
    return best;
  }
}
