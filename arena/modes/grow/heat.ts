import { HEAT_MAX } from "../../../protocol/modes/grow/gauges.ts";
import { NECK_TICKS } from "../../../protocol/modes/grow/physique.ts";
import { BOOST_GEARS, type Pose, SPEED_MAX_MM } from "../../../protocol/motion/motion.ts";
import { distanceMm } from "../../world/bodies.ts";
import type { World } from "../../world/world.ts";
import {
  BOOSTED_CUT_HEAT_TICKS,
  COIL_GAP_MM,
  COLD_LOSS_RISE,
  COLD_TICKS_MAX,
  CUT_HEAT_TICKS,
  HEAT_TICKS,
} from "./rules.ts";

/** A neck runs on into the body, so this many points behind it are not taken for a coil. */
const NAPE_TICKS = 10;

/**
 * The rule that makes hunting beat playing safe. Only cutting a snake off keeps a snake warm, and
 * that cannot be done from behind its own body. A cold snake shrinks, so its shelter falls apart.
 */
export class Heat {
  static readonly unsaved = ["pose"];

  /** By id: the tick at which the snake turns cold. */
  private readonly coldTick: Float64Array;
  private readonly pose: Pose = { x: 0, y: 0, heading: 0, gear: 0 };

  constructor(private readonly world: World) {
    this.coldTick = new Float64Array(world.capacity);
  }

  fill(id: number): void {
    this.coldTick[id] = this.world.tick + HEAT_TICKS;
  }

  /** Call for each kill that pays. */
  reward(killer: number, victim: number): void {
    if (!this.wasCutOff(victim, killer)) return;
    const { tick } = this.world, ticksLeft = Math.max(0, this.coldTick[killer] - tick);
    const addedTicks = this.neckWasBoosted(killer) ? BOOSTED_CUT_HEAT_TICKS : CUT_HEAT_TICKS;
    this.coldTick[killer] = tick + Math.min(HEAT_TICKS, ticksLeft + addedTicks);
  }

  /** From HEAT_MAX down to 0, which is cold. */
  level(id: number): number {
    return Math.max(0, Math.ceil((this.coldTick[id] - this.world.tick) * HEAT_MAX / HEAT_TICKS));
  }

  /** The share of its length that the snake loses in this tick: 0 unless it is cold. */
  loss(id: number): number {
    const coldTicks = this.world.tick + 1 - this.coldTick[id];
    return coldTicks > 0 ? Math.min(coldTicks, COLD_TICKS_MAX) * COLD_LOSS_RISE : 0;
  }

  /** Any part of the neck will do, since a hunter lets go of the button once it is past. */
  private neckWasBoosted(id: number): boolean {
    const { bodies } = this.world, first = Math.max(bodies.tail[id], bodies.head[id] - NECK_TICKS);
    for (let point = first; point <= bodies.head[id]; point++) {
      if (bodies.read(id, point, this.pose).gear >= BOOST_GEARS) return true;
    }
    return false;
  }

  /** Whether the victim ran into the killer's neck, at a place where no older coil lay. */
  private wasCutOff(victim: number, killer: number): boolean {
    const { bodies } = this.world, napePoint = bodies.head[killer] - NECK_TICKS - NAPE_TICKS;
    const reachMm = bodies.radiusMm[victim] + bodies.radiusMm[killer] + COIL_GAP_MM;
    for (let point = bodies.tail[killer]; point < napePoint;) {
      const { x, y } = bodies.read(killer, point, this.pose);
      const gapMm = distanceMm(x - bodies.x[victim], y - bodies.y[victim]) - reachMm;
      if (gapMm < 0) return false;
      // No point before this one can have closed the gap.
      point += 1 + (gapMm / SPEED_MAX_MM | 0);
    }
    return true;
  }
}
