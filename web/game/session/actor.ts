import type { KnownSnake, MirrorEvent } from "../../../protocol/mirror.ts";
import { turnBetween } from "../../../protocol/motion/motion.ts";
import { HISTORY_TICKS } from "../../../protocol/motion/trail.ts";
import { Eased } from "./eased.ts";
import { angleOf, clamp, lerp } from "../../looks/maths.ts";
import type { Predictor } from "./predictor.ts";
import type { Spine } from "../../looks/spine.ts";

export type End = Extract<MirrorEvent, { kind: "end" }>;

/** A tail moves in whole points of the trail, and this smooths those steps. */
const LENGTH_EASE_MS = 120;
/** A correction of the predicted head fades out over this many points of the body. */
const SLIP_POINTS = 16;
/** Eyes look this many ticks into the turn. */
const GAZE_TICKS = 3;

/** A known snake as it is shown in this frame. */
export class Actor {
  x = 0;
  y = 0;
  angle = 0;
  /** Where it is steering to. */
  gaze = 0;
  gear = 0;
  lengthMm = 0;
  /** Set once the arena has ended it. It is shown until the clock reaches its last tick. */
  end?: End;
  /** The newest point of the trail that is behind the shown head. */
  point = 0;
  private predictor?: Predictor;
  private readonly body: Eased;

  constructor(readonly snake: KnownSnake) {
    this.body = new Eased(LENGTH_EASE_MS, snake.trail.bodyMm);
  }

  /** Call after each snapshot. */
  measure(nowMs: number): void {
    this.body.glide(this.snake.trail.bodyMm, nowMs);
  }

  /** Places it between two ticks of its trail. It never goes past what the arena has said. */
  interpolate(tick: number, nowMs: number): void {
    const { trail } = this.snake;
    const at = clamp(trail.head + tick - this.snake.tick, this.oldestHead, trail.head);
    const from = this.point = Math.floor(at), to = Math.min(from + 1, trail.head);
    const heading = trail.heading(from), share = at - from;
    this.x = lerp(trail.x(from), trail.x(to), share);
    this.y = lerp(trail.y(from), trail.y(to), share);
    this.angle = angleOf(heading + turnBetween(heading, trail.heading(to)) * share);
    const coming = trail.heading(Math.min(from + GAZE_TICKS, trail.head));
    this.gaze = this.angle + 2 * angleOf(turnBetween(heading, coming));
    this.gear = trail.gear(to);
    this.lengthMm = this.body.at(nowMs);
    this.predictor = undefined;
  }

  /** Places it at the predictor's head, looking towards `heading`. */
  predict(predictor: Predictor, heading: number, nowMs: number): void {
    this.x = predictor.x;
    this.y = predictor.y;
    this.angle = predictor.angle;
    this.gaze = angleOf(heading);
    this.gear = predictor.path[predictor.ahead + 1].gear;
    this.lengthMm = this.body.at(nowMs);
    this.point = this.snake.trail.head;
    this.predictor = predictor;
  }

  /** Lays `spine` along the body for `lengthMm`, or as far as the trail remembers. */
  trace(spine: Spine, spacingMm: number, lengthMm: number): void {
    const { trail } = this.snake, oldest = this.oldestPoint;
    spine.begin(this.x, this.y, spacingMm, lengthMm);
    // Every second point is enough. Always taking the even ones keeps the body from shimmering.
    for (let at = this.traceNeck(spine); spine.extend(trail.x(at), trail.y(at)) && at > oldest;) {
      at = Math.max(oldest, at - 1 & ~1);
    }
    spine.end();
  }

  /**
   * Extends a line over the part of the body that is predicted, and returns the trail's next point.
   */
  traceNeck(line: Pick<Spine, "extend">): number {
    const { predictor, point } = this, { trail } = this.snake;
    if (!predictor) return point;
    const { ahead, path, slipX, slipY } = predictor;
    const end = Math.max(this.oldestPoint - point, Math.min(0, ahead - SLIP_POINTS));
    for (let i = ahead; i > end; i--) {
      const slip = Math.max(0, 1 - (ahead - i) / SLIP_POINTS);
      const x = i > 0 ? path[i].x : trail.x(point + i), y = i > 0 ? path[i].y : trail.y(point + i);
      line.extend(x + slipX * slip, y + slipY * slip);
    }
    return point + end;
  }

  /** The first point that the trail remembers. */
  get oldestPoint(): number {
    return this.snake.trail.tailAt(this.oldestHead);
  }

  private get oldestHead(): number {
    return Math.max(0, this.snake.trail.head - HISTORY_TICKS);
  }
}
