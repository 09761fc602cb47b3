import { boostReady, packGauges, STAMINA_FULL } from "../../../protocol/modes/merge/gauges.ts";
import type { World } from "../../world/world.ts";
import { STAMINA_COST, STAMINA_MAX, STAMINA_REGAIN, STAMINA_RESTART } from "./rules.ts";

/** What each snake has left to boost with. It is shown to the player through their gauges. */
export class Stamina {
  private readonly left: Int32Array;

  constructor(private readonly world: World) {
    this.left = new Int32Array(world.capacity);
  }

  fill(id: number): void {
    this.left[id] = STAMINA_MAX;
    this.world.gauges[id] = packGauges(STAMINA_FULL, true);
  }

  /** Call after each move. */
  update(id: number): void {
    const { bodies, gauges } = this.world, wasReady = boostReady(gauges[id]);
    // The speed is paid for as long as it lasts, or tapping the button would be a cheaper boost.
    const change = bodies.boosted(id) ? -STAMINA_COST : STAMINA_REGAIN;
    const left = this.left[id] = Math.max(0, Math.min(STAMINA_MAX, this.left[id] + change));
    const ready = wasReady ? left > 0 : left >= STAMINA_RESTART;
    gauges[id] = packGauges(left * STAMINA_FULL / STAMINA_MAX | 0, ready);
  }
}
