// Lays a skin's layers on a spine.
import { INK } from "./colours.ts";
import { circle, fill, type Pen, stroke } from "./canvas.ts";
import type { Layer } from "./motif.ts";
import { clamp, lerp } from "./maths.ts";
import { SAMPLES_MAX, type Spine } from "./spine.ts";

export const BEAD_SAMPLES = 2;
const INK_MS = 130, RIPPLE_MS = 90;

/** The body that is being painted. */
export const surface = {
  /** Half its width at each sample, to the middle of its outline. */
  halves: new Float32Array(SAMPLES_MAX),
  lineMm: 0,
  beaded: false,
  timeMs: 0,
};

/** The place on the skin that `locate` last found. */
const place = { x: 0, y: 0, halfMm: 0 };

function locate(spine: Spine, wanted: number, across: number): void {
  const last = spine.count - 1, along = clamp(wanted, 0, last), { halves, lineMm } = surface;
  const i = Math.min(last - 1, Math.floor(along)), share = along - i;
  const { x, y, acrossX, acrossY } = spine;
  place.halfMm = Math.max(0, lerp(halves[i], halves[i + 1], share) - lineMm / 2);
  // Between two beads the body has a waist.
  const waist = surface.beaded ? 0.68 + 0.3 * Math.abs(along % BEAD_SAMPLES - 1) : 1;
  const outMm = across * place.halfMm * waist;
  place.x = lerp(x[i], x[i + 1], share) + lerp(acrossX[i], acrossX[i + 1], share) * outMm;
  place.y = lerp(y[i], y[i + 1], share) + lerp(acrossY[i], acrossY[i + 1], share) * outMm;
}

/** Paints every repeat of a layer that has a part between two samples. */
export function paintLayer(
  pen: Pen,
  spine: Spine,
  layer: Layer,
  skinPeriod: number,
  from: number,
  to: number,
): void {
  const { inks, patches, spots, period = skinPeriod, flow = 0, ripple = 0 } = layer;
  const { timeMs } = surface, shift = flow * timeMs / 1000 % period;
  const first = Math.floor((from - shift) / period) * period + shift;
  pen.beginPath();
  for (let start = first; start < Math.min(to, spine.count - 1); start += period) {
    const swing = ripple && ripple * Math.sin(timeMs / RIPPLE_MS - start * 0.8);
    for (let patch = 0; patches && patch < patches.length; patch++) {
      const corners = patches[patch];
      for (let i = 0; i < corners.length; i++) {
        const across = corners[i][1];
        locate(spine, start + corners[i][0] + swing * (Math.abs(across) - 1), across);
        if (i === 0) pen.moveTo(place.x, place.y);
        else pen.lineTo(place.x, place.y);
      }
      if (layer.outlined) pen.closePath();
    }
    for (let spot = 0; spots && spot < spots.length; spot++) {
      locate(spine, start + spots[spot][0], spots[spot][1]);
      circle(pen, place.x, place.y, place.halfMm * spots[spot][2]);
    }
  }
  fill(pen, inks[Math.floor(timeMs / INK_MS) % inks.length]);
  if (layer.outlined) stroke(pen, INK, surface.lineMm * 0.6);
}
