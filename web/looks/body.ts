// Paints a spine as a patterned ribbon. It goes in pieces from tail to head, so that a snake lies
// over itself where it crosses, and pieces off the screen cost nothing.
import { INK, PAPER } from "./colours.ts";
import { circle, fill, type Pen, shift, stroke, unshift } from "./canvas.ts";
import type { Art } from "./art.ts";
import type { Camera } from "../game/render/camera.ts";
import { lerp } from "./maths.ts";
import { SAMPLES_MAX, type Spine } from "./spine.ts";
import { BEAD_SAMPLES, paintLayer, surface } from "./pattern.ts";
import { paintArt, type Skin } from "./skins.ts";

/** Too short to cross itself in the tightest turn. Every skin's period divides it. */
export const PIECE_SAMPLES = 16;
const SHOULDER_SAMPLE = 4;
/** In radii. The whole body collides at full width, so the taper is kept short. */
const TAPER = 4.2;
/** Radians times samples. A ribbon's side strays from the body by an eighth of this, in samples. */
const BEND_MAX = 0.25;
const SHADOW = `${INK}26`;

const { halves } = surface;
/** The head-most sample of each run of pieces on screen, and where it ends. Tail first. */
const fronts = new Int32Array(SAMPLES_MAX / PIECE_SAMPLES), backs = fronts.slice();
const corners = new Int32Array(SAMPLES_MAX);

/** A `flat` body casts no shadow. The player's `own` snake is cut out with a white edge. */
export type Finish = "plain" | "flat" | "own";

/** Paints the body, its outline and its first `layers` from a picture. */
export interface Strips {
  layers: number;
  /** Whether the picture has the shape's ridge too. */
  ridged: boolean;
  /** The pixels in a millimetre. */
  scale: number;
  /** Between two samples, at full width. */
  lay(spine: Spine, from: number, to: number): void;
  /** From a sample to the tip, with no outline. */
  layTaper(spine: Spine, from: number): void;
  /** Call between laying and any other drawing. */
  lift(): void;
}

export function lineWidthMm(radiusMm: number): number {
  return 26 + radiusMm * 0.12;
}

/** The outline's outer edge is at `radiusMm`. */
export function paintBody(
  pen: Pen,
  view: Pick<Camera, "sees">,
  spine: Spine,
  radiusMm: number,
  skin: Skin,
  finish: Finish,
  timeMs = 0,
  boosting = false,
  strips?: Strips,
): void {
  const count = findRuns(view, spine, radiusMm, !!skin.shape.beaded), last = spine.count - 1;
  if (count === 0) return;
  const lineMm = surface.lineMm = lineWidthMm(radiusMm);
  surface.beaded = skin.shape.beaded === true;
  surface.timeMs = timeMs;
  const px = radiusMm * (strips?.scale ?? 0);
  for (let i = 0; i <= last; i++) {
    const left = Math.max(0, spine.lengthMm - i * spine.spacingMm) / (TAPER * radiusMm);
    halves[i] = (radiusMm - lineMm / 2) * (left < 1 ? 1 - 0.92 * (1 - left) * (1 - left) : 1);
  }

  if (finish !== "flat") {
    addRuns(pen, spine, count, radiusMm * (finish === "own" ? 0.8 : 0.5), 2);
    fill(pen, SHADOW);
  }
  if (finish === "own") {
    addRuns(pen, spine, count, 0, 1);
    stroke(pen, PAPER, lineMm * 5);
  }
  const { shape, layers, period } = skin, neck = fronts[count - 1] === 0 && last > SHOULDER_SAMPLE;
  for (let run = 0; shape.fringe && run < count; run++) {
    paintLayer(pen, spine, shape.fringe, period, fronts[run], backs[run]);
  }
  if (neck) paintAt(pen, spine, SHOULDER_SAMPLE, radiusMm, skin, shape.shoulders, px, boosting);
  const taper = Math.max(0, Math.floor((spine.lengthMm - TAPER * radiusMm) / spine.spacingMm));
  if (strips && !shape.beaded && backs[0] > taper) {
    strips.layTaper(spine, taper);
    strips.lift();
    addRibbon(pen, spine, taper, last, 0, 1);
    stroke(pen, skin.line, lineMm);
  }
  for (let run = 0; run < count; run++) {
    // Reaching one sample into the run before hides the line across its end.
    const from = fronts[run], back = backs[run], to = Math.min(last, back + 1);
    const laid = shape.beaded && to > taper ? undefined : strips;
    laid?.lay(spine, from, Math.min(taper, back));
    if (laid?.layers === layers.length && (laid.ridged || !shape.ridge)) continue;
    if (laid) {
      laid.lift();
    } else if (shape.beaded) {
      paintBeads(pen, spine, from, to, skin);
    } else {
      pen.beginPath();
      addRibbon(pen, spine, from, to, 0, 1);
      fill(pen, skin.swatch[0]);
      stroke(pen, skin.line, lineMm);
    }
    // That covers part of the next repeat, so all of that repeat is painted again.
    const reach = back + period;
    for (let i = laid?.layers ?? 0; i < layers.length; i++) {
      paintLayer(pen, spine, layers[i], period, from, reach);
    }
    if (shape.beaded && !laid) {
      paintSeams(pen, spine, from, Math.min(last, reach + BEAD_SAMPLES), skin);
    }
    if (shape.ridge) paintLayer(pen, spine, shape.ridge, period, from, reach + 1);
  }
  strips?.lift();
  const tail = Math.max(0, spine.lengthMm / spine.spacingMm - 1);
  if (backs[0] + PIECE_SAMPLES >= last) {
    paintAt(pen, spine, tail, radiusMm, skin, shape.tail, px, boosting);
  }
  if (neck) paintAt(pen, spine, SHOULDER_SAMPLE, radiusMm, skin, skin.wings, px, boosting);
}

function paintAt(
  pen: Pen,
  { x, y, acrossX, acrossY, count }: Spine,
  along: number,
  radiusMm: number,
  skin: Skin,
  art: Art | undefined,
  px: number,
  boosting: boolean,
): void {
  if (!art) return;
  const i = Math.min(count - 2, Math.floor(along)), share = along - i;
  const dx = acrossY[i] * radiusMm, dy = -acrossX[i] * radiusMm;
  const atX = lerp(x[i], x[i + 1], share), atY = lerp(y[i], y[i + 1], share);
  if (dx === 0 && dy === 0) return;
  pen.beginPath();
  shift(pen, atX, atY, dx, dy);
  paintArt(pen, art, skin.swatch, surface.timeMs, px, boosting);
  unshift(pen, atX, atY, dx, dy);
}

/** Each bead is as wide as the ribbon would be. */
function paintBeads(pen: Pen, { x, y }: Spine, from: number, to: number, skin: Skin): void {
  const { lineMm } = surface;
  pen.beginPath();
  for (let i = from; i <= to; i += BEAD_SAMPLES) {
    circle(pen, x[i], y[i], Math.max(lineMm, halves[i] - lineMm / 2));
  }
  stroke(pen, skin.line, 2 * lineMm);
  fill(pen, skin.swatch[0]);
}

/** The back of each bead, where it lies on the next. */
function paintSeams(pen: Pen, spine: Spine, from: number, to: number, skin: Skin): void {
  const { x, y, acrossX, acrossY } = spine;
  pen.beginPath();
  for (let i = from; i <= to; i += BEAD_SAMPLES) {
    const start = Math.atan2(acrossY[i], acrossX[i]);
    pen.moveTo(x[i] + acrossX[i] * halves[i], y[i] + acrossY[i] * halves[i]);
    pen.arc(x[i], y[i], halves[i], start, start + Math.PI);
  }
  stroke(pen, skin.line, surface.lineMm);
}

/** Neighbouring pieces make one run while they keep within a right angle of its end's way. */
function findRuns(
  view: Pick<Camera, "sees">,
  spine: Spine,
  radiusMm: number,
  beaded: boolean,
): number {
  const last = spine.count - 1, marginMm = (PIECE_SAMPLES / 2 + 1) * spine.spacingMm + 2 * radiusMm;
  let count = 0;
  for (let from = last - 1 - (last - 1) % PIECE_SAMPLES; from >= 0; from -= PIECE_SAMPLES) {
    const middle = Math.min(last, from + PIECE_SAMPLES / 2);
    if (!view.sees(spine.x[middle], spine.y[middle], marginMm)) continue;
    const back = from + PIECE_SAMPLES;
    // Beads are strips up to the taper and shapes from there, so their pieces stay apart.
    const joins = count > 0 && fronts[count - 1] === back && !beaded &&
      keepsOn(spine, from, Math.min(last, backs[count - 1]));
    if (!joins) backs[count++] = back;
    fronts[count - 1] = from;
  }
  return count;
}

function keepsOn({ acrossX, acrossY }: Spine, from: number, to: number): boolean {
  for (let i = from; i < to; i += 2) {
    if (acrossX[i] * acrossX[to] + acrossY[i] * acrossY[to] <= 0) return false;
  }
  return true;
}

function addRuns(pen: Pen, spine: Spine, count: number, dropMm: number, stride: number): void {
  pen.beginPath();
  for (let run = 0; run < count; run++) {
    addRibbon(pen, spine, fronts[run], Math.min(spine.count - 1, backs[run]), dropMm, stride);
  }
}

/**
 * Up one side and down the other, open at the tail's end. `dropMm` shifts it, for a shadow. It has
 * a corner at every `stride` samples, but for those on a straight stretch.
 */
function addRibbon(
  pen: Pen,
  spine: Spine,
  from: number,
  to: number,
  dropMm: number,
  stride: number,
): void {
  const { x, y, acrossX, acrossY } = spine, dx = dropMm / 2, bendMax = BEND_MAX * stride * stride;
  let count = 0, corner = corners[count++] = from;
  for (let i = from + stride; i < to; i += stride) {
    const next = Math.min(to, i + stride);
    const turn = Math.abs(acrossX[corner] - acrossX[next]) +
      Math.abs(acrossY[corner] - acrossY[next]);
    if (turn * (next - corner) > bendMax || halves[next] !== halves[corner]) {
      corner = corners[count++] = i;
    }
  }
  corners[count++] = to;
  pen.moveTo(x[to] + acrossX[to] * halves[to] + dx, y[to] + acrossY[to] * halves[to] + dropMm);
  for (let at = count - 2; at >= 0; at--) {
    const i = corners[at];
    pen.lineTo(x[i] + acrossX[i] * halves[i] + dx, y[i] + acrossY[i] * halves[i] + dropMm);
  }
  for (let at = 0; at < count; at++) {
    const i = corners[at];
    pen.lineTo(x[i] - acrossX[i] * halves[i] + dx, y[i] - acrossY[i] * halves[i] + dropMm);
  }
}
