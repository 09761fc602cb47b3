import { MalformedMessage } from "../wire/bytes.ts";
import { advance, type Pose, SPEEDS_MM, STEP_CODES, tailAdvanceOf } from "./motion.ts";
import { checked } from "../wire/path.ts";
import { BODY_POINTS_MAX } from "./size.ts";

/** Play shows a body as it was up to this many ticks ago. */
export const HISTORY_TICKS = 30;
/** A trail remembers this many, for the replay of a death. */
export const MEMORY_TICKS = 90;

const X = 0, Y = 1, HEADING = 2, GEAR = 3, TAIL = 4, FIELDS = 5;

/**
 * A client's copy of one body, with its recent past. Points are numbered from 0, one for each
 * tick, so the head of k ticks ago is point `head - k` and its body began at `tailAt(head - k)`.
 */
export class Trail {
  head = -1;
  tail = 0;
  /** The length from tail to head, the same number that the arena has. */
  bodyMm = 0;
  /** The head's pose. */
  readonly pose: Pose = { x: 0, y: 0, heading: 0, gear: 0 };
  private ring = new Int32Array(256 * FIELDS);
  private mask = 255;

  x(point: number): number {
    return this.field(point, X);
  }

  y(point: number): number {
    return this.field(point, Y);
  }

  heading(point: number): number {
    return this.field(point, HEADING);
  }

  gear(point: number): number {
    return this.field(point, GEAR);
  }

  /** The tail's point at the time when `point` was the head. */
  tailAt(point: number): number {
    return this.field(point, TAIL);
  }

  /** Adds a head and leaves the tail where it is. */
  push(pose: Pose): void {
    const oldest = this.head > MEMORY_TICKS ? this.tailAt(this.head - MEMORY_TICKS) : 0;
    if (this.head - oldest >= this.mask) this.widen();
    const at = (++this.head & this.mask) * FIELDS;
    this.ring[at + X] = this.pose.x = pose.x;
    this.ring[at + Y] = this.pose.y = pose.y;
    this.ring[at + HEADING] = this.pose.heading = pose.heading;
    this.ring[at + GEAR] = this.pose.gear = pose.gear;
    this.ring[at + TAIL] = this.tail;
    if (this.head > 0) this.bodyMm += SPEEDS_MM[pose.gear];
  }

  /** Applies one tick's step. */
  step(step: number): void {
    const tail = this.tail + tailAdvanceOf(step), points = this.head + 2 - tail;
    if (step >= STEP_CODES || points < 1 || points > BODY_POINTS_MAX) {
      throw new MalformedMessage(`Cannot apply step ${step}, which leaves ${points} points`);
    }
    advance(this.pose, step);
    this.push(checked(this.pose));
    while (this.tail < tail) this.bodyMm -= SPEEDS_MM[this.gear(++this.tail)];
    this.ring[(this.head & this.mask) * FIELDS + TAIL] = tail;
  }

  private field(point: number, field: number): number {
    return this.ring[(point & this.mask) * FIELDS + field];
  }

  /** Two copies end to end keep every point at its place under the wider mask. */
  private widen(): void {
    const ring = new Int32Array(this.ring.length * 2);
    ring.set(this.ring);
    ring.set(this.ring, this.ring.length);
    this.ring = ring;
    this.mask = this.mask * 2 + 1;
  }
}
