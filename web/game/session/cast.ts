import type { KnownSnake, MirrorEvent } from "../../../protocol/mirror.ts";
import { HISTORY_TICKS } from "../../../protocol/motion/trail.ts";
import { Actor, type End } from "./actor.ts";

/** The snakes on show: the mirror's, and ended ones that are still playing out. */
export class Cast {
  actors: Actor[] = [];
  /** The snake that the camera follows, while it lives: the player's, unless they are watching. */
  own?: Actor;
  /** Called when an end is shown, just before its actor goes. An end out of view has no actor. */
  onEnd?: (actor: Actor | undefined, end: End) => void;

  /** `playerId` is the snake that this client steers, if there is one. */
  constructor(private readonly playerId: number) {}

  /** The player's living snake, which is predicted where all others are interpolated. */
  get steered(): Actor | undefined {
    return this.own?.snake.profile.id === this.playerId ? this.own : undefined;
  }

  /** Takes in the events of the snapshot of `tick`, whose viewer follows `ownId`. */
  apply(events: MirrorEvent[], tick: number, nowMs: number, ownId = this.playerId): void {
    for (const event of events) {
      if (event.kind === "reset") {
        this.actors = [];
      } else if (event.kind === "enter") {
        const actor = new Actor(event.snake);
        actor.interpolate(tick, nowMs);
        this.actors.push(actor);
      } else if (event.kind === "leave") {
        this.actors = this.actors.filter(({ snake }) => snake !== event.snake);
      } else if (event.kind === "end") {
        if (event.snake) this.markEnd(event.snake, event);
        else this.onEnd?.(undefined, event);
      }
    }
    // A hidden page draws no frames, so ends that nobody saw are dropped here.
    this.actors = this.actors.filter(({ snake }) => snake.tick > tick - HISTORY_TICKS);
    for (const actor of this.actors) actor.measure(nowMs);
    // A watched snake is shown late, so it is followed until its end has been shown too.
    this.own = ownId === this.playerId
      ? this.find(ownId)
      : this.actors.find(({ snake }) => snake.profile.id === ownId);
  }

  /** Places everyone but the player's living snake at `tick`. */
  update(tick: number, nowMs: number): void {
    const { steered } = this;
    for (let i = this.actors.length - 1; i >= 0; i--) {
      const actor = this.actors[i], { end, snake } = actor;
      if (actor === steered) continue;
      // The player's snake was shown ahead of its last tick, so it has nothing left to play out.
      const over = end && (tick >= snake.tick || end.victim.id === this.playerId);
      actor.interpolate(over ? snake.tick : tick, nowMs);
      if (!over) continue;
      this.onEnd?.(actor, end);
      this.actors.splice(i, 1);
      if (actor === this.own) this.own = undefined;
    }
  }

  find(id: number | undefined): Actor | undefined {
    return this.actors.find(({ end, snake }) => !end && snake.profile.id === id);
  }

  private markEnd(snake: KnownSnake, end: End): void {
    this.actors.find((actor) => actor.snake === snake)!.end = end;
  }
}
