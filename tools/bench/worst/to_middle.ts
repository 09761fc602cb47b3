import {
  CRUISE_GEAR,
  headingOf,
  SPEEDS_MM,
  TICK_HZ,
  TICK_MS,
  TURN_MAX,
} from "../../../protocol/motion/motion.ts";
import { INPUTS_PER_S } from "../shared/crowd/steering.ts";
import { Watcher } from "./watcher.ts";

/**
 * Steers a client to the middle of the arena, and there in a circle. One core cannot decode every
 * stream, so it reads only until it has seen where it starts, and works out the rest from its speed.
 */
export class ToMiddle {
  arrivesAtMs = 0;
  private heading = 0;
  private watcher: Watcher | undefined;

  constructor(welcome: Uint8Array) {
    this.watcher = new Watcher(welcome, "grow");
  }

  see(snapshot: Uint8Array): void {
    this.watcher?.see(snapshot);
    if (!this.watcher?.trail) return;
    const { x, y } = this.watcher.trail.pose;
    this.heading = headingOf(-x, -y);
    this.arrivesAtMs = performance.now() + Math.hypot(x, y) / SPEEDS_MM[CRUISE_GEAR] * TICK_MS;
    this.watcher = undefined;
  }

  nextHeading(): number {
    if (performance.now() >= this.arrivesAtMs) this.heading += TURN_MAX * TICK_HZ / INPUTS_PER_S;
    return this.heading & 255;
  }
}
