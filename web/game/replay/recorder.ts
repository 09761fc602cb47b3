import type { KnownSnake } from "../../../protocol/mirror.ts";
import { packStep, turnBetween } from "../../../protocol/motion/motion.ts";
import { HISTORY_TICKS, MEMORY_TICKS, Trail } from "../../../protocol/motion/trail.ts";
import type { Actor } from "../session/actor.ts";
import type { Cast } from "../session/cast.ts";

/** The longest replay, and the snapshots that can come before it is cut. */
export const RECORDED_TICKS = MEMORY_TICKS;

/** What a trail does not record about its snake, from `tick` on. */
type Note = Pick<KnownSnake, "tick" | "marks" | "value">;

/** One snake's last ticks: the snake as it was before them, and what it did in each. */
export class Clip {
  private readonly ticks: { step: number; marks: number; value: number }[] = [];
  private readonly start: KnownSnake;

  /** It goes back no further than the first of the `notes`. */
  constructor(readonly actor: Actor, notes: Note[]) {
    const { snake } = actor, { trail } = snake;
    let tick = Math.max(notes[0].tick, snake.tick - RECORDED_TICKS);
    // A snapshot does not say when in its ticks a value changed, so the change shows after them.
    const noted = (): Note => notes.findLast((note) => note.tick <= tick)!;
    const first = trail.head - (snake.tick - tick);
    this.start = { ...snake, ...noted(), tick, trail: copyOf(trail, first) };
    for (let at = first; at < trail.head; at++, tick++) {
      const step = packStep(
        turnBetween(trail.heading(at), trail.heading(at + 1)),
        trail.gear(at + 1) - trail.gear(at),
        trail.tailAt(at + 1) - trail.tailAt(at),
      );
      this.ticks.push({ ...noted(), step });
    }
  }

  /** In ticks. */
  get length(): number {
    return this.ticks.length;
  }

  get lastTick(): number {
    return this.start.tick + this.ticks.length;
  }

  /** A fresh copy of the snake, at the clip's first tick. */
  rewind(): KnownSnake {
    const { trail } = this.start;
    return { ...this.start, trail: copyOf(trail, trail.head) };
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

/** Keeps every snake that the client has lately known. Their trails record where they went. */
export class Recorder {
  private readonly notes = new Map<Actor, Note[]>();
  private cast?: Cast;
  private tick = -1;

  /**
   * Call at each frame, with the mirror's tick. It starts anew after a gap, as on a hidden page,
   * and with each connection, which has a new cast.
   */
  record(cast: Cast, tick: number): void {
    const gap = tick - this.tick;
    if (gap === 0 && cast === this.cast) return;
    if (cast !== this.cast || gap < 0 || gap > HISTORY_TICKS) this.notes.clear();
    this.cast = cast;
    this.tick = tick;
    for (const actor of cast.actors) {
      const { snake } = actor, notes = this.notes.get(actor), last = notes?.[notes.length - 1];
      if (last?.marks === snake.marks && last.value === snake.value) continue;
      const note = { tick: snake.tick, marks: snake.marks, value: snake.value };
      if (!notes) this.admit(actor, note);
      else if (notes.push(note) > RECORDED_TICKS + 1) notes.shift();
    }
  }

  /** Hands over the clips, and starts anew. */
  cut(): Clip[] {
    this.dropOldSnakes();
    const clips = Array.from(this.notes, ([actor, notes]) => new Clip(actor, notes));
    this.notes.clear();
    return clips;
  }

  private admit(actor: Actor, note: Note): void {
    this.dropOldSnakes();
    this.notes.set(actor, [note]);
  }

  private dropOldSnakes(): void {
    for (const actor of this.notes.keys()) {
      if (actor.snake.tick < this.tick - RECORDED_TICKS) this.notes.delete(actor);
    }
  }
}

/** The body as it was when `head` was its head. */
function copyOf(from: Trail, head: number): Trail {
  const trail = new Trail(), pose = { ...from.pose };
  for (let at = from.tailAt(head); at <= head; at++) {
    pose.x = from.x(at);
    pose.y = from.y(at);
    pose.heading = from.heading(at);
    pose.gear = from.gear(at);
    trail.push(pose);
  }
  return trail;
}
