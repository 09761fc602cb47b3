import { eatReachMm, headOf } from "../../../../protocol/modes/merge/chain.ts";
import type { KnownFood } from "../../../../protocol/modes/merge/mirror.ts";
import { SPEED_MAX_MM } from "../../../../protocol/motion/motion.ts";
import { SNAPSHOT_TICKS_MAX } from "../../../../protocol/wire/snapshot.ts";
import type { Actor } from "../../../game/session/actor.ts";
import { length } from "../../../looks/maths.ts";

export const GULP_MS = 150;
/** Food that the player's head took, and the arena did not confirm in this time, comes back. */
export const CONFIRM_MS = 900;
/** Overflow, as on a hidden page, lets food vanish where it lies. */
const MEALS_MAX = 64;
/** An eater has moved on by the time that its snapshot is sent. */
const MOVED_ON_MM = SNAPSHOT_TICKS_MAX * SPEED_MAX_MM;

export interface Meal {
  food: KnownFood;
  eater: Actor;
  /** The food lies still until the eater is shown at this tick. */
  tick: number;
  /** When it began to fly into the head, or Infinity before that. */
  gulpMs: number;
}

/**
 * Food on its way into a head. The player's head is shown early, so it takes food before the arena
 * says so. Other heads are shown late, so their food waits for them.
 */
export class Meals {
  readonly active: Meal[] = [];
  /** What the player's head has lately taken, oldest first. */
  private readonly taken: { food: KnownFood; atMs: number }[] = [];

  /** Whether food that the arena still has should be shown. The player's head takes what it can. */
  shows(food: KnownFood, own: Actor | undefined, ownHead: number, nowMs: number): boolean {
    if (this.isTaken(food, nowMs)) return false;
    if (!own || food.value > ownHead) return true;
    if (length(food.x - own.x, food.y - own.y) >= eatReachMm(ownHead, food.value)) return true;
    this.taken.push({ food, atMs: nowMs });
    this.add({ food, eater: own, tick: 0, gulpMs: nowMs });
    return false;
  }

  /** The arena says that food went in the snapshot of `tick`, but not who ate it. */
  gone(food: KnownFood, actors: Actor[], tick: number, nowMs: number): void {
    if (this.isTaken(food, nowMs)) return;
    let eater: Actor | undefined, nearestMm = MOVED_ON_MM;
    for (const actor of actors) {
      const { trail: { pose }, value } = actor.snake;
      const awayMm = length(food.x - pose.x, food.y - pose.y) - eatReachMm(value, food.value);
      if (awayMm >= nearestMm || food.value > headOf(value)) continue;
      eater = actor;
      nearestMm = awayMm;
    }
    if (eater) this.add({ food, eater, tick: tick - 1, gulpMs: Infinity });
  }

  update(shownTick: number, nowMs: number): void {
    while (this.taken.length > 0 && nowMs - this.taken[0].atMs >= CONFIRM_MS) this.taken.shift();
    for (let i = this.active.length - 1; i >= 0; i--) {
      const meal = this.active[i];
      if (shownTick >= meal.tick) meal.gulpMs = Math.min(meal.gulpMs, nowMs);
      if (nowMs - meal.gulpMs >= GULP_MS) this.active.splice(i, 1);
    }
  }

  private isTaken(food: KnownFood, nowMs: number): boolean {
    for (const one of this.taken) {
      if (one.food === food && nowMs - one.atMs < CONFIRM_MS) return true;
    }
    return false;
  }

  private add(meal: Meal): void {
    if (this.active.push(meal) > MEALS_MAX) this.active.shift();
  }
}
