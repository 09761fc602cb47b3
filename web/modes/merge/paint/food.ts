import { foodRadiusMm } from "../../../../protocol/modes/merge/chain.ts";
import type { KnownFood } from "../../../../protocol/modes/merge/mirror.ts";
import { calm } from "../../../ui/animation.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import { clamp, lerp } from "../../../looks/maths.ts";
import { GULP_MS, Meals } from "./meals.ts";
import type { MergeSession } from "../session.ts";
import { relationOfBlock } from "./look.ts";
import type { Painter } from "./painter.ts";

/** New food grows to its size in this time. Old food has done so before it comes on screen. */
const SPROUT_TICKS = 8;

/** Draws the food that lies about, and the food that is being eaten. */
export class Food {
  private readonly meals = new Meals();
  /** The food of this connection, and the tick at which it was first drawn. */
  private first?: { food: MergeSession["food"]; tick: number };

  constructor(private readonly viewport: Viewport, private readonly session: MergeSession) {
    session.onFoodGone = (food) =>
      this.meals.gone(food, session.cast.actors, session.mirror.tick, session.nowMs);
  }

  draw(painter: Painter, ownHead: number, nowMs: number): void {
    const { meals, session, viewport } = this, { steered } = session.cast;
    const tick = session.clock.arrivingTick(nowMs);
    const grownTick = calm() ? Infinity : tick - SPROUT_TICKS;
    if (this.first?.food !== session.food && session.food.size > 0) {
      this.first = { food: session.food, tick: session.mirror.tick };
    }
    const paint = ({ value }: KnownFood, x: number, y: number, swell: number): void => {
      const relation = relationOfBlock(value, ownHead), radius = foodRadiusMm(value);
      painter.block(viewport, { x, y, radius, swell, angle: 0, value, relation });
    };
    for (const food of session.food.values()) {
      if (!viewport.camera.sees(food.x, food.y, 2 * foodRadiusMm(food.value))) continue;
      if (!meals.shows(food, steered, ownHead, nowMs)) continue;
      // What a connection starts with is there at once, since a paused arena has no ticks to grow
      // in.
      const old = food.tick <= this.first!.tick;
      const young = old ? 0 : Math.min(1, (food.tick - grownTick) / SPROUT_TICKS);
      const scale = young > 0 ? 1 + young * young * (2 - 3 * young) : 1;
      paint(food, food.x, food.y, scale);
    }
    meals.update(session.clock.shownTick(nowMs), nowMs);
    for (const { food, eater, gulpMs } of meals.active) {
      const gulp = clamp((nowMs - gulpMs) / GULP_MS, 0, 1);
      const x = lerp(food.x, eater.x, gulp), y = lerp(food.y, eater.y, gulp);
      paint(food, x, y, 1 - gulp / 2);
    }
  }
}
