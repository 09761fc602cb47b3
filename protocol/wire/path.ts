// A whole body on the wire, tail first: the number of points, the tail's x and y (signed), its
// heading (1 byte) and gear (1 byte), then the steps to the head as steps.ts lays out a series.
// What those steps say of the tail means nothing here.
import { MalformedMessage, type Reader, type Writer } from "./bytes.ts";
import {
  advance,
  packStep,
  type Pose,
  SPEEDS_MM,
  STEP_CODES,
  turnBetween,
} from "../motion/motion.ts";
import { BODY_POINTS_MAX } from "../motion/size.ts";
import { putStep, readStep, skipStep } from "./steps.ts";

/** The step that takes the fewest bits, at the index `turn << 2 | gearChange + 1`. */
const STEPS = /* @__PURE__ */ (() =>
  Uint8Array.from(
    { length: 1024 },
    (_, i) => packStep(turnBetween(0, i >> 2), (i & 3) - 1, 1),
  ))();

/** A step touches this many bytes, from the one in which it starts. */
const STEP_BYTES_MAX = 3;

/** A body kept as it goes on the wire. It can follow its snake, and be written any number of times. */
export class Path {
  private bytes = new Uint8Array(128);
  /** Where the steps from the tail to the head lie. */
  private fromBit = 0;
  private toBit = 0;
  private points = 0;
  /** The head's. */
  private heading = 0;
  private gear = 0;

  /** Starts again, with one point. */
  begin({ heading, gear }: Pose): void {
    this.fromBit = this.toBit = 0;
    this.points = 1;
    this.heading = heading;
    this.gear = gear;
  }

  /** Adds a head. */
  point(heading: number, gear: number): void {
    if ((this.toBit >> 3) + STEP_BYTES_MAX > this.bytes.length) this.makeRoom();
    const step = STEPS[(heading - this.heading & 255) << 2 | gear - this.gear + 1];
    this.toBit = putStep(this.bytes, this.toBit, step);
    this.points++;
    this.heading = heading;
    this.gear = gear;
  }

  /** Drops points from the tail. At least one must stay. */
  drop(count: number): void {
    for (let i = 0; i < count; i++) this.fromBit = skipStep(this.bytes, this.fromBit);
    this.points -= count;
  }

  write(out: Writer, tail: Pose): void {
    out.uint(this.points);
    out.int(tail.x);
    out.int(tail.y);
    out.byte(tail.heading);
    out.byte(tail.gear);
    const from = this.bytes, to = out.bytes, shift = this.fromBit & 7;
    const bits = this.toBit - this.fromBit, end = out.at + (bits + 7 >> 3);
    for (let at = out.at, next = this.fromBit >> 3, low = from[next]; at < end; at++) {
      const high = from[++next];
      to[at] = (low | high << 8) >> shift;
      low = high;
    }
    // The padding is zeros.
    to[end - 1] &= 255 >> (-bits & 7);
    out.at = end;
  }

  /** Moves the steps to the start, of a buffer twice as long if they fill over half of this one. */
  private makeRoom(): void {
    const { bytes } = this, start = this.fromBit >> 3;
    if (2 * start >= bytes.length) bytes.copyWithin(0, start);
    else (this.bytes = new Uint8Array(2 * bytes.length)).set(bytes.subarray(start));
    this.fromBit -= 8 * start;
    this.toBit -= 8 * start;
  }
}

/** Calls `visit` with each pose from tail to head. The pose is reused between calls. */
export function readPath(reader: Reader, visit: (pose: Pose) => void): void {
  const points = reader.uint();
  if (points < 1 || points > BODY_POINTS_MAX) {
    throw new MalformedMessage(`Cannot read a body of ${points} points`);
  }
  const pose = { x: reader.int(), y: reader.int(), heading: reader.byte(), gear: reader.byte() };
  visit(checked(pose));
  for (let point = 1; point < points; point++) {
    const step = readStep(reader);
    if (step >= STEP_CODES) throw new MalformedMessage(`Cannot read a body with step ${step}`);
    advance(pose, step);
    visit(checked(pose));
  }
}

/** Returns a pose that came from the wire, or throws if no snake can have it. */
export function checked(pose: Pose): Pose {
  if (pose.gear in SPEEDS_MM) return pose;
  throw new MalformedMessage(`Cannot move in gear ${pose.gear}`);
}
