import type { KnownSnake } from "../../protocol/mirror.ts";
import { packStep, TICK_HZ, turnBetween } from "../../protocol/motion.ts";
import { HISTORY_TICKS, Trail } from "../../protocol/trail.ts";
import type { Actor } from "../play/actor.ts";

/** The longest replay, and the snapshots that can come before it is cut. */
export const TAPE_TICKS = 3 * TICK_HZ;

/** Steps are copied this many at a time, which is far quicker than two at a time. */
const BATCH_TICKS = 8;

/** One snake's last ticks: the snake as it was before them, and what it did in each. */
export class Take {
  private readonly ticks: { step: number; marks: number; value: number }[] = [];
  private readonly start: KnownSnake;
  private marks: number;
  private value: number;

  constructor(readonly actor: Actor) {
    this.start = copyOf(actor.snake);
    ({ marks: this.marks, value: this.value } = actor.snake);
  }

  /** In ticks. */
  get length(): number {
    return this.ticks.length;
  }

  get lastTick(): number {
    return this.start.tick + this.ticks.length;
  }

  /** Whether it must catch up now, because the snake has changed or its turn has come. */
  get due(): boolean {
    const { marks, value, tick } = this.actor.snake;
    return marks !== this.marks || value !== this.value || tick - this.lastTick >= BATCH_TICKS;
  }

  /** Catches up with the snake, which must still remember the ticks between. */
  extend(): void {
    const { snake } = this.actor, { trail } = snake, { marks, value, ticks } = this;
    // A snapshot does not say when in its ticks a value changed, so the change shows after them.
    for (let at = trail.head - (snake.tick - this.lastTick); at < trail.head; at++) {
      const step = packStep(
        turnBetween(trail.heading(at), trail.heading(at + 1)),
        trail.gear(at + 1) - trail.gear(at),
        trail.tailAt(at + 1) - trail.tailAt(at),
      );
      ticks.push({ step, marks, value });
    }
    ({ marks: this.marks, value: this.value } = snake);
    for (; ticks.length > TAPE_TICKS; ticks.shift()) this.advance(this.start);
  }

  /** A snake of the caller's own, at the take's first tick. */
  rewind(): KnownSnake {
    return copyOf(this.start);
  }

  /** Moves a snake from `rewind` on by one tick. */
  advance(snake: KnownSnake): void {
    const { step, marks, value } = this.ticks[snake.tick - this.start.tick];
    snake.tick++;
    snake.trail.step(step);
    snake.marks = marks;
    snake.value = value;
  }
}

/** The last ticks of every snake that the client has known in them. */
export class Tape {
  private takes = new Map<Actor, Take>();
  private tick = -1;

  /** Call at each frame, with the mirror's tick. After a gap, as on a hidden page, it starts anew. */
  record(actors: Actor[], tick: number): void {
    const { takes } = this, gap = tick - this.tick;
    if (gap === 0) return;
    if (gap < 0 || gap > HISTORY_TICKS - BATCH_TICKS) takes.clear();
    this.tick = tick;
    for (const actor of actors) {
      const take = takes.get(actor);
      if (!take) takes.set(actor, new Take(actor));
      else if (take.due) take.extend();
    }
    for (const take of takes.values()) {
      if (take.actor.snake.tick < tick - TAPE_TICKS) takes.delete(take.actor);
    }
  }

  /** Hands over the takes, which then change no more, and starts anew. */
  cut(): Take[] {
    const takes = [...this.takes.values()];
    for (const take of takes) take.extend();
    this.takes = new Map();
    return takes;
  }
}

function copyOf(snake: KnownSnake): KnownSnake {
  const from = snake.trail, trail = new Trail(), pose = { ...from.pose };
  for (let at = from.tail; at <= from.head; at++) {
    pose.x = from.x(at);
    pose.y = from.y(at);
    pose.heading = from.heading(at);
    pose.gear = from.gear(at);
    trail.push(pose);
  }
  return { ...snake, trail };
}
