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
import { readStep, writeSeries } from "./steps.ts";

/** The step that takes the fewest bits, at the index `turn << 2 | gearChange + 1`. */
const STEPS = /* @__PURE__ */ (() =>
  Uint8Array.from(
    { length: 1024 },
    (_, i) => packStep(turnBetween(0, i >> 2), (i & 3) - 1, 1),
  ))();

/** Call `begin` with the tail, `point` for each later point, then `end`. Reusable. */
export class PathWriter {
  private out!: Writer;
  private heading = 0;
  private gear = 0;
  private count = 0;
  private readonly steps = new Uint8Array(BODY_POINTS_MAX);

  begin(out: Writer, points: number, tail: Pose): void {
    out.uint(points);
    out.int(tail.x);
    out.int(tail.y);
    out.byte(this.heading = tail.heading);
    out.byte(this.gear = tail.gear);
    this.out = out;
    this.count = 0;
  }

  point(heading: number, gear: number): void {
    this.steps[this.count++] = STEPS[(heading - this.heading & 255) << 2 | gear - this.gear + 1];
    this.heading = heading;
    this.gear = gear;
  }

  end(): void {
    writeSeries(this.out, this.steps, this.count);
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
