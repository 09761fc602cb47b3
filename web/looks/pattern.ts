// Lays the layers of a skin or a shape along a body.
import { tint } from "./art.ts";
import { circle, type Context, fill, stroke } from "./canvas.ts";
import { clamp, lerp, type Point } from "./maths.ts";
import type { Layer } from "./motif.ts";
import type { Outfit } from "./outfit.ts";
import { INK } from "./palette.ts";
import type { Spine } from "./spine.ts";

export const BEAD_SAMPLES = 2;
const INK_MS = 130, RIPPLE_MS = 90;

/** A body that is being painted. */
export interface Surface {
  spine: Spine;
  outfit: Outfit;
  radiusMm: number;
  /** Half its width at each sample, to the middle of its outline. */
  halves: Float32Array;
  /** The width of its outline. */
  lineMm: number;
  timeMs: number;
}

/** Paints every repeat of a layer that has a part between two samples. */
export function paintLayer(
  ctx: Context,
  surface: Surface,
  layer: Layer,
  from: number,
  to: number,
): void {
  const { spine, outfit, timeMs } = surface;
  const { inks, patches = [], spots = [], period = outfit.period, flow = 0, ripple = 0 } = layer;
  const shift = flow * timeMs / 1000 % period;
  const first = Math.floor((from - shift) / period) * period + shift;
  ctx.beginPath();
  for (let start = first; start < Math.min(to, spine.count - 1); start += period) {
    const swing = ripple * Math.sin(timeMs / RIPPLE_MS - start * 0.8);
    for (const corners of patches) {
      corners.forEach(([along, across], i) => {
        const { x, y } = locate(surface, start + along + swing * (Math.abs(across) - 1), across);
        if (i === 0) ctx.moveTo(x, y);
        else ctx.lineTo(x, y);
      });
      if (layer.outlined) ctx.closePath();
    }
    for (const [along, across, radius] of spots) {
      const { x, y, halfMm } = locate(surface, start + along, across);
      circle(ctx, x, y, halfMm * radius);
    }
  }
  fill(ctx, tint(inks[Math.floor(timeMs / INK_MS) % inks.length], outfit.swatch));
  if (layer.outlined) stroke(ctx, INK, surface.lineMm * 0.6);
}

/** Where a place on the skin is in the world, and half the body's width there. */
function locate(surface: Surface, wanted: number, across: number): Point & { halfMm: number } {
  const { spine: { count, x, y, acrossX, acrossY }, halves, lineMm, outfit } = surface;
  const along = clamp(wanted, 0, count - 1), i = Math.min(count - 2, Math.floor(along));
  const share = along - i, halfMm = Math.max(0, lerp(halves[i], halves[i + 1], share) - lineMm / 2);
  // Between two beads the body has a waist.
  const waist = outfit.shape.beaded ? 0.68 + 0.3 * Math.abs(along % BEAD_SAMPLES - 1) : 1;
  const outMm = across * halfMm * waist;
  return {
    x: lerp(x[i], x[i + 1], share) + lerp(acrossX[i], acrossX[i + 1], share) * outMm,
    y: lerp(y[i], y[i + 1], share) + lerp(acrossY[i], acrossY[i + 1], share) * outMm,
    halfMm,
  };
}
