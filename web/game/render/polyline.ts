import { turnBetween } from "../../../protocol/motion/motion.ts";
import type { Actor } from "../session/actor.ts";
import { angleOf, length, lerp, type Point } from "../../looks/maths.ts";
import { SAMPLES_MAX } from "../../looks/spine.ts";

/** How far a polyline may stray from the true line without it showing, in CSS pixels. */
export const STRAY_PX = 0.6;
/** A side ends on a point of the trail whose number divides by a power of two, up to this. */
const SPAN_MAX = 16;
/** About how far a snake goes in a tick, for judging how far a side strays. */
const USUAL_STEP_MM = 120;

/**
 * A body's centre line for the plain painters, in as few straight sides as keep close to it.
 * Its corners are points of the trail, so they stay put on the ground and nothing shimmers.
 */
export class Polyline {
  count = 0;
  readonly x = new Float32Array(SAMPLES_MAX);
  readonly y = new Float32Array(SAMPLES_MAX);
  /** Along the body from the head. */
  readonly backMm = new Float32Array(SAMPLES_MAX);
  private limitMm = 0;

  /** Lays it along a body for `lengthMm`, or as far as the trail remembers. */
  lay(actor: Actor, lengthMm: number, strayMm: number): void {
    const { trail } = actor.snake, { oldestPoint } = actor;
    // An arc strays from its chord by an eighth of its length times its angle.
    const bendMax = 8 * strayMm / USUAL_STEP_MM / angleOf(1);
    this.x[0] = actor.x;
    this.y[0] = actor.y;
    this.count = 1;
    this.limitMm = lengthMm;
    let at = actor.traceNeck(this), turn = 0;
    while (this.extend(trail.x(at), trail.y(at), turn) && at > oldestPoint) {
      const heading = trail.heading(at);
      let to = at - 1, span = SPAN_MAX;
      for (; span > 1; span >>= 1) {
        to = at - 1 & -span;
        if (to < oldestPoint) continue;
        const middle = trail.heading(at + to >> 1);
        turn = Math.abs(turnBetween(middle, heading)) +
          Math.abs(turnBetween(trail.heading(to), middle));
        if (turn * (at - to) <= bendMax) break;
      }
      if (span === 1) turn = 0;
      at = span === 1 ? at - 1 : to;
    }
  }

  /**
   * Adds a side, which stands for an arc through `turn` headings. Returns whether there is length
   * left.
   */
  extend(toX: number, toY: number, turn = 0): boolean {
    const { x, y, backMm, count } = this, leftMm = this.limitMm - backMm[count - 1];
    if (count > 1 && leftMm < 1 || count === SAMPLES_MAX) return false;
    const dx = toX - x[count - 1], dy = toY - y[count - 1];
    const angle = angleOf(turn), arcMm = length(dx, dy) * (1 + angle * angle / 24);
    const share = arcMm > leftMm ? leftMm / arcMm : 1;
    x[count] = x[count - 1] + dx * share;
    y[count] = y[count - 1] + dy * share;
    backMm[this.count++] = backMm[count - 1] + arcMm * share;
    return share === 1;
  }

  /** The place that is so far along the body, or else the body's end. */
  locate(wantedMm: number): Point {
    const { x, y, backMm } = this;
    let i = 1;
    while (i < this.count - 1 && backMm[i] <= wantedMm) i++;
    const share = Math.min(1, (wantedMm - backMm[i - 1]) / (backMm[i] - backMm[i - 1] || 1));
    return { x: lerp(x[i - 1], x[i], share), y: lerp(y[i - 1], y[i], share) };
  }
}
