import type { KnownSnake, MirrorEvent } from "../../../protocol/mirror.ts";
import { HISTORY_TICKS } from "../../../protocol/motion/trail.ts";
import { coloursOf } from "../../looks/colours.ts";
import { Actor, type End } from "./actor.ts";

/** The snakes on show: the mirror's, and ended ones that are still playing out. */
export class Cast {
  actors: Actor[] = [];
  /** The player's snake, while it lives. */
  own?: Actor;
  /** Hears of each end when it is shown, just before the actor goes. One out of view has none. */
  onEnd?: (actor: Actor | undefined, end: End) => void;

  constructor(private readonly ownId: number) {}

  /** Takes in the events of the snapshot of `tick`. */
  apply(events: MirrorEvent[], tick: number, nowMs: number): void {
    for (const event of events) {
      if (event.kind === "reset") {
        this.actors = [];
        this.own = undefined;
      } else if (event.kind === "enter") {
        const actor = new Actor(event.snake);
        actor.interpolate(tick, nowMs);
        // Chromium remembers only eight colours, so snakes of one colour are drawn in a row.
        const twin = this.actors.findIndex((other) => colourOf(other) === colourOf(actor));
        this.actors.splice(twin < 0 ? this.actors.length : twin, 0, actor);
        if (event.snake.profile.id === this.ownId) this.own = actor;
      } else if (event.kind === "leave") {
        this.actors = this.actors.filter(({ snake }) => snake !== event.snake);
      } else if (event.kind === "end") {
        if (event.snake) this.markEnd(event.snake, event);
        else this.onEnd?.(undefined, event);
      }
    }
    // A hidden page draws no frames, so ends that nobody saw are dropped here.
    for (let i = this.actors.length - 1; i >= 0; i--) {
      if (this.actors[i].snake.tick > tick - HISTORY_TICKS) this.actors[i].measure(nowMs);
      else this.actors.splice(i, 1);
    }
  }

  /** Places everyone but the player's living snake at `tick`. */
  update(tick: number, nowMs: number): void {
    for (let i = this.actors.length - 1; i >= 0; i--) {
      const actor = this.actors[i], { end, snake } = actor;
      if (actor === this.own) continue;
      // The player's snake was shown ahead of its last tick, so it has nothing left to play out.
      const over = end && (tick >= snake.tick || end.victim.id === this.ownId);
      actor.interpolate(over ? snake.tick : tick, nowMs);
      if (!over) continue;
      this.onEnd?.(actor, end);
      this.actors.splice(i, 1);
    }
  }

  find(id: number | undefined): Actor | undefined {
    return this.actors.find(({ end, snake }) => !end && snake.profile.id === id);
  }

  private markEnd(snake: KnownSnake, end: End): void {
    const actor = this.actors.find((actor) => actor.snake === snake)!;
    actor.end = end;
    if (actor === this.own) this.own = undefined;
  }
}

function colourOf({ snake }: Actor): string {
  return coloursOf(snake.profile.skin)[0];
}
