// The plain painter's body: a few flat shapes, one over another. A wide outline would take several
// times as long to stroke as a wider shape takes to fill.
import type { Viewport } from "../../../game/render/viewport.ts";
import { type Body, lineWidthMm } from "../../../looks/body.ts";
import { circle, type Context, fill } from "../../../looks/canvas.ts";
import { lerp } from "../../../looks/maths.ts";
import { SAMPLES_MAX, type Spine } from "../../../looks/spine.ts";
import type { Snake } from "./painter.ts";

/** A shape's corners are at least two samples apart, and this many CSS pixels. Each one costs time. */
const SIDE_PX = 12;
/** With more green than this, a colour needs its outline to show against the sand. */
const PALE_GREEN = "c0";

/** Each call writes the body's radius at each sample here. */
const radii = new Float32Array(SAMPLES_MAX);

/** At minimal detail no body has markings, and only the pale and the player's have an outline. */
export function paintPlainBody(viewport: Viewport, { own }: Snake, body: Body): void {
  const { camera, ctx } = viewport, { spine, radiusMm, outfit: { line, swatch } } = body;
  const seen = (i: number): boolean => camera.sees(spine.x[i], spine.y[i], 3 * radiusMm);
  const all = cornersOf(spine, SIDE_PX / camera.pxPerMm), first = all.findIndex(seen);
  if (first < 0) return;
  const corners = all.slice(Math.max(0, first - 1), all.findLastIndex(seen) + 2);
  const from = corners[0], to = corners.at(-1)!;
  for (let i = from; i <= to; i++) radii[i] = body.radiusAt!(spine.backMm(i));

  const detailed = viewport.detail !== "minimal", pale = swatch[0].slice(3, 5) > PALE_GREEN;
  const lineMm = detailed || own || pale ? lineWidthMm(radiusMm / 2) : 0;
  const paintShape = (widerMm: number, colour: string): void => {
    const corner = (i: number, side: number): void => {
      const outMm = side * Math.max(0, radii[i] + widerMm);
      ctx.lineTo(spine.x[i] + spine.acrossX[i] * outMm, spine.y[i] + spine.acrossY[i] * outMm);
    };
    ctx.beginPath();
    for (const i of corners) corner(i, 1);
    for (let at = corners.length - 1; at >= 0; at--) corner(corners[at], -1);
    fill(ctx, colour);
  };
  if (lineMm > 0) paintShape(0, line);
  paintShape(-lineMm, swatch[0]);
  if (detailed) paintMarkings(ctx, body, from, to, lineMm);
}

/** The samples that have a corner. They are counted from the head, so that none shimmers. */
function cornersOf(spine: Spine, sideMm: number): number[] {
  const corners = [0], last = spine.count - 1;
  for (let i = 2; i < last; i++) {
    if (spine.backMm(i) - spine.backMm(corners.at(-1)!) >= sideMm) corners.push(i++);
  }
  return [...corners, last];
}

function paintMarkings(ctx: Context, body: Body, from: number, to: number, lineMm: number): void {
  const { spine, outfit: { dashes: { length, period, width }, swatch } } = body;
  const halfAt = (at: number): number => width * Math.max(0, radii[Math.round(at)] - lineMm);
  ctx.beginPath();
  for (let front = Math.ceil(from / period) * period; front + length < to; front += period) {
    if (length === 0) {
      circle(ctx, ...beside(spine, front, 0), halfAt(front));
      continue;
    }
    const middle = front + length / 2, back = front + length;
    ctx.moveTo(...beside(spine, front, halfAt(front)));
    for (const at of [middle, back]) ctx.lineTo(...beside(spine, at, halfAt(at)));
    for (const at of [back, middle, front]) ctx.lineTo(...beside(spine, at, -halfAt(at)));
  }
  fill(ctx, swatch[1]);
}

/** The place that is `outMm` to the side of a sample, which may have a fraction. */
function beside({ x, y, acrossX, acrossY }: Spine, at: number, outMm: number): [number, number] {
  const i = Math.floor(at), between = (of: Float32Array): number => lerp(of[i], of[i + 1], at - i);
  return [between(x) + between(acrossX) * outMm, between(y) + between(acrossY) * outMm];
}
