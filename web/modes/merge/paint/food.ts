import { levelOf } from "../../../../protocol/modes/merge/chain.ts";
import type { KnownFood } from "../../../../protocol/modes/merge/mirror.ts";
import { calm } from "../../../ui/animation.ts";
import { leanPainters } from "../../../game/render/lean.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import { clamp, length, lerp } from "../../../looks/maths.ts";
import { type Place, stampBlock } from "./block.ts";
import { GULP_MS, Meals } from "./meals.ts";
import type { MergeSession } from "../session.ts";
import { standingOfBlock } from "./standing.ts";

/** Food grows with its value, but stays smaller than a snake's block. */
const RADIUS_MM = 310, RADIUS_PER_LEVEL_MM = 22, RADIUS_MAX_MM = 470;
/** Food that was already lying there is known well before it shows, so it has sprouted by then. */
const SPROUT_TICKS = 8;
const SLACK_MM = 1000;

export function foodRadiusMm(value: number): number {
  return Math.min(RADIUS_MAX_MM, RADIUS_MM + RADIUS_PER_LEVEL_MM * levelOf(value));
}

/** Draws the food that lies about, and the food that is being eaten. */
export class FoodLayer {
  private readonly meals = new Meals();
  private readonly near = { food: [] as KnownFood[], tick: -1, x: 0, y: 0 };
  private readonly place: Place = { x: 0, y: 0, angle: 0, radius: 0 };

  constructor(private readonly viewport: Viewport, private readonly session: MergeSession) {
    session.onFoodGone = (food) =>
      this.meals.gone(food, session.cast.actors, session.mirror.tick, performance.now());
  }

  draw(ownHead: number, nowMs: number): void {
    const { meals, session } = this, { own } = session.cast;
    const tick = session.clock.arrivingTick(nowMs),
      grownTick = calm() ? Infinity : tick - SPROUT_TICKS;
    this.viewport.pen.beginPath();
    for (const food of this.findNear()) {
      if (!this.viewport.camera.sees(food.x, food.y, 2 * RADIUS_MAX_MM)) continue;
      if (!meals.leaves(food, own, ownHead, nowMs)) continue;
      const young = Math.min(1, (food.tick - grownTick) / SPROUT_TICKS);
      const scale = young > 0 ? 1 + young * young * (2 - 3 * young) : 1;
      this.paint(food, food.x, food.y, scale, ownHead);
    }
    meals.update(session.clock.shownTick(nowMs), nowMs);
    for (const { food, eater, gulpMs } of meals.served) {
      const gulp = clamp((nowMs - gulpMs) / GULP_MS, 0, 1);
      const x = lerp(food.x, eater.x, gulp), y = lerp(food.y, eater.y, gulp);
      this.paint(food, x, y, 1 - gulp / 2, ownHead);
    }
    this.viewport.leave();
  }

  /** Most of the known food is far off the screen, and is looked at only once for each snapshot. */
  private findNear(): KnownFood[] {
    const { near, session, viewport: { camera } } = this, { tick } = session.mirror;
    if (tick === near.tick && length(camera.x - near.x, camera.y - near.y) < SLACK_MM) {
      return near.food;
    }
    near.food.length = 0;
    for (const food of session.food.values()) {
      if (camera.sees(food.x, food.y, SLACK_MM + 2 * RADIUS_MAX_MM)) near.food.push(food);
    }
    near.tick = tick;
    near.x = camera.x;
    near.y = camera.y;
    return near.food;
  }

  private paint({ value }: KnownFood, x: number, y: number, scale: number, ownHead: number): void {
    const { place, viewport } = this, standing = standingOfBlock(value, ownHead);
    if (viewport.lean && leanPainters.food) {
      return leanPainters.food(viewport, x, y, value, standing, scale);
    }
    place.x = x;
    place.y = y;
    place.radius = scale * foodRadiusMm(value);
    stampBlock(viewport, place, value, standing);
  }
}
