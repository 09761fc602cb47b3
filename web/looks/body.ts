// Paints a spine as a patterned ribbon. It goes in pieces from tail to head, so that a snake lies
// over itself where it crosses, and pieces off the screen cost nothing.
import { type Art, paintArt } from "./art.ts";
import { circle, type Context, fill, shift, stroke, unshift } from "./canvas.ts";
import { lerp } from "./maths.ts";
import type { Outfit } from "./outfit.ts";
import { INK, PAPER } from "./palette.ts";
import { BEAD_SAMPLES, paintLayer, type Surface } from "./pattern.ts";
import { SAMPLES_MAX, type Spine } from "./spine.ts";

/** A piece is too short to cross itself in the tightest turn. Every skin's period divides it. */
export const PIECE_SAMPLES = 16;
const SHOULDER_SAMPLE = 4;
/** In radii. The whole body collides at full width, so the taper is kept short. */
const TAPER = 4.2;
/** A body that narrows all the way has the outline and the tail that suit it this far along. */
const SLIM_SHARE = 0.7;
/** Radians times samples. A ribbon's side strays from the body by an eighth of this, in samples. */
const BEND_MAX = 0.25;
const SHADOW = `${INK}26`;

/** Every call of `paintBody` writes its widths here. */
const halves = new Float32Array(SAMPLES_MAX);

export interface Body {
  spine: Spine;
  /** To the outer edge of its outline. */
  radiusMm: number;
  /** Its radius at each distance from the head, if it narrows all the way from `radiusMm`. */
  radiusAt?(backMm: number): number;
  outfit: Outfit;
  /** A `flat` body casts no shadow. The player's `own` also has a white edge. */
  finish: "flat" | "shadowed" | "own";
  timeMs?: number;
  boosting?: boolean;
  /** Without it, the whole body is painted. */
  view?: { sees(x: number, y: number, marginMm: number): boolean };
  /** The pixels in a radius. Without it, wings and tails use no sprites. */
  px?: number;
  /** Without them, the body is painted shape by shape, which looks the same and is slower. */
  strips?: Strips;
}

/** Paints the body, its outline and the layers that do not move from a ready-made picture. */
export interface Strips {
  /**
   * How many of the skin's layers the picture has. If that is all, it has the shape's ridge too.
   */
  layers: number;
  /** Between two samples, at full width. */
  lay(surface: Surface, from: number, to: number): void;
  /** From a sample to the tip, with no outline. */
  layTaper(surface: Surface, from: number): void;
}

/** Neighbouring pieces that are painted together, by their samples. */
type Stretch = { front: number; back: number };

export function lineWidthMm(radiusMm: number): number {
  return 26 + radiusMm * 0.12;
}

export function paintBody(ctx: Context, body: Body): void {
  const { spine, radiusMm, radiusAt, outfit, finish, timeMs = 0, strips } = body;
  const { shape } = outfit, stretches = findStretches(body), last = spine.count - 1;
  if (stretches.length === 0) return;
  const slimMm = radiusAt?.(SLIM_SHARE * spine.lengthMm) ?? radiusMm, lineMm = lineWidthMm(slimMm);
  const surface = { spine, outfit, radiusMm, halves, lineMm, timeMs };
  for (let i = 0; i <= last; i++) {
    const backMm = Math.min(spine.lengthMm, spine.backMm(i));
    const left = Math.min(1, (spine.lengthMm - backMm) / (TAPER * radiusMm));
    halves[i] = radiusAt
      ? Math.max(0, radiusAt(backMm) - lineMm / 2)
      : (radiusMm - lineMm / 2) * (1 - 0.92 * (1 - left) * (1 - left));
  }

  if (finish !== "flat") {
    const dropMm = slimMm * (finish === "own" ? 0.8 : 0.5);
    traceRibbons(ctx, surface, stretches, { dropMm, stride: 2 });
    fill(ctx, SHADOW);
  }
  if (finish === "own") {
    traceRibbons(ctx, surface, stretches);
    stroke(ctx, PAPER, lineMm * 5);
  }
  if (shape.fringe) {
    for (const { front, back } of stretches) paintLayer(ctx, surface, shape.fringe, front, back);
  }
  const neckSeen = stretches.at(-1)!.front === 0 && last > SHOULDER_SAMPLE;
  if (neckSeen) paintArtAt(ctx, body, SHOULDER_SAMPLE, shape.shoulders);
  const taper = Math.max(0, Math.floor((spine.lengthMm - TAPER * radiusMm) / spine.spacingMm));
  if (strips && !shape.beaded && stretches[0].back > taper) {
    strips.layTaper(surface, taper);
    traceRibbons(ctx, surface, [{ front: taper, back: last }]);
    stroke(ctx, outfit.line, lineMm);
  }
  for (const stretch of stretches) paintStretch(ctx, surface, stretch, taper, strips);
  if (stretches[0].back + PIECE_SAMPLES >= last) {
    paintArtAt(ctx, body, Math.max(0, spine.sampleAt(spine.lengthMm) - 1), shape.tail, slimMm);
  }
  if (neckSeen) paintArtAt(ctx, body, SHOULDER_SAMPLE, outfit.wings);
}

/** `taper` is the sample at which the tail begins to narrow. */
function paintStretch(
  ctx: Context,
  surface: Surface,
  { front, back }: Stretch,
  taper: number,
  strips?: Strips,
): void {
  const { outfit, lineMm } = surface, { shape, layers } = outfit, last = surface.spine.count - 1;
  // Reaching one sample into the stretch behind hides the line across its end.
  const to = Math.min(last, back + 1);
  // Beads that narrow cannot come from a picture.
  if (shape.beaded && to > taper) strips = undefined;
  if (strips) {
    strips.lay(surface, front, Math.min(taper, back));
    if (strips.layers === layers.length) return;
  } else if (shape.beaded) {
    paintBeads(ctx, surface, front, to);
  } else {
    // A wider ribbon under the body is far quicker to paint than a line around it. The body reaches
    // further than that ribbon does, so that no ink shows at its end.
    traceRibbons(ctx, surface, [{ front, back: to }], { widerMm: lineMm / 2 });
    fill(ctx, outfit.line);
    traceRibbons(ctx, surface, [{ front, back: to + 1 }], { widerMm: -lineMm / 2 });
    fill(ctx, outfit.swatch[0]);
  }
  // The extra samples cover part of the pattern's next repeat, so that repeat is painted again.
  const reach = back + outfit.period;
  for (const layer of layers.slice(strips?.layers)) paintLayer(ctx, surface, layer, front, reach);
  if (shape.beaded) paintSeams(ctx, surface, front, Math.min(last, reach + BEAD_SAMPLES));
  if (shape.ridge) paintLayer(ctx, surface, shape.ridge, front, reach + 1);
}

function paintArtAt(
  ctx: Context,
  body: Body,
  along: number,
  art: Art | undefined,
  radiusMm = body.radiusMm,
): void {
  if (!art) return;
  const { spine: { x, y, acrossX, acrossY, count }, timeMs = 0, px = 0 } = body;
  const i = Math.min(count - 2, Math.floor(along)), share = along - i;
  const dx = acrossY[i] * radiusMm, dy = -acrossX[i] * radiusMm;
  const atX = lerp(x[i], x[i + 1], share), atY = lerp(y[i], y[i + 1], share);
  if (dx === 0 && dy === 0) return;
  ctx.beginPath();
  shift(ctx, atX, atY, dx, dy);
  paintArt(ctx, art, body.outfit.swatch, timeMs, px, body.boosting);
  unshift(ctx, atX, atY, dx, dy);
}

/** Each bead is as wide as the ribbon would be. */
function paintBeads(ctx: Context, surface: Surface, from: number, to: number): void {
  const { spine: { x, y }, outfit, halves, lineMm } = surface;
  ctx.beginPath();
  for (let i = from; i <= to; i += BEAD_SAMPLES) {
    circle(ctx, x[i], y[i], Math.max(lineMm, halves[i] - lineMm / 2));
  }
  stroke(ctx, outfit.line, 2 * lineMm);
  fill(ctx, outfit.swatch[0]);
}

/** The back of each bead, where it lies on the next. */
function paintSeams(ctx: Context, surface: Surface, from: number, to: number): void {
  const { spine: { x, y, acrossX, acrossY }, outfit, halves, lineMm } = surface;
  ctx.beginPath();
  for (let i = from; i <= to; i += BEAD_SAMPLES) {
    const start = Math.atan2(acrossY[i], acrossX[i]);
    ctx.moveTo(x[i] + acrossX[i] * halves[i], y[i] + acrossY[i] * halves[i]);
    ctx.arc(x[i], y[i], halves[i], start, start + Math.PI);
  }
  stroke(ctx, outfit.line, lineMm);
}

/** The pieces on screen, tail first. Neighbours are joined while they are too straight to cross. */
function findStretches({ spine, radiusMm, outfit, view }: Body): Stretch[] {
  const last = spine.count - 1, marginMm = (PIECE_SAMPLES / 2 + 1) * spine.spacingMm + 2 * radiusMm;
  const stretches: Stretch[] = [];
  for (let front = last - 1 - (last - 1) % PIECE_SAMPLES; front >= 0; front -= PIECE_SAMPLES) {
    const middle = Math.min(last, front + PIECE_SAMPLES / 2), back = front + PIECE_SAMPLES;
    if (view && !view.sees(spine.x[middle], spine.y[middle], marginMm)) continue;
    const behind = stretches.at(-1);
    // Beads are strips up to the taper and shapes from there, so their pieces stay apart.
    const joins = behind?.front === back && !outfit.shape.beaded &&
      staysWithinRightAngle(spine, front, Math.min(last, behind.back));
    if (joins) behind.front = front;
    else stretches.push({ front, back });
  }
  return stretches;
}

function staysWithinRightAngle({ acrossX, acrossY }: Spine, from: number, to: number): boolean {
  for (let i = from; i < to; i += 2) {
    if (acrossX[i] * acrossX[to] + acrossY[i] * acrossY[to] <= 0) return false;
  }
  return true;
}

/**
 * Begins a path that goes up one side of each stretch and down the other, open at the tail's end.
 * `dropMm` shifts it, for a shadow, and `stride` makes it coarser.
 */
function traceRibbons(
  ctx: Context,
  surface: Surface,
  stretches: Stretch[],
  { dropMm = 0, stride = 1, widerMm = 0 } = {},
): void {
  const { spine: { count, x, y, acrossX, acrossY }, halves } = surface;
  const half = (i: number): number => Math.max(0, halves[i] + widerMm);
  const edgeX = (i: number, side: number): number =>
    x[i] + side * acrossX[i] * half(i) + dropMm / 2;
  const edgeY = (i: number, side: number): number => y[i] + side * acrossY[i] * half(i) + dropMm;
  ctx.beginPath();
  for (const { front, back } of stretches) {
    const to = Math.min(count - 1, back), corners = findCorners(surface, front, to, stride);
    ctx.moveTo(edgeX(to, 1), edgeY(to, 1));
    for (let at = corners.length - 2; at >= 0; at--) {
      ctx.lineTo(edgeX(corners[at], 1), edgeY(corners[at], 1));
    }
    for (const i of corners) ctx.lineTo(edgeX(i, -1), edgeY(i, -1));
  }
}

/** One sample in every `stride`, but none where the body is straight and keeps its width. */
function findCorners(surface: Surface, from: number, to: number, stride: number): number[] {
  const { spine: { acrossX, acrossY }, halves } = surface, corners = [from];
  for (let i = from + stride, corner = from; i < to; i += stride) {
    const next = Math.min(to, i + stride);
    const turn = Math.abs(acrossX[corner] - acrossX[next]) +
      Math.abs(acrossY[corner] - acrossY[next]);
    if (turn * (next - corner) > BEND_MAX * stride * stride || halves[next] !== halves[corner]) {
      corners.push(corner = i);
    }
  }
  corners.push(to);
  return corners;
}
