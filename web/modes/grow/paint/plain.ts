// Grow's plain painter: one line stroked three times, for the outline, the colour and the markings,
// and two decals for the head. At minimal detail, other snakes have no markings and no skull.
import { Polyline, STRAY_PX } from "../../../game/render/polyline.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import { lineWidthMm } from "../../../looks/body.ts";
import { stroke } from "../../../looks/canvas.ts";
import { skullFor, stillFaceFor } from "../../../looks/head.ts";
import { PAPER } from "../../../looks/palette.ts";
import { type Snake, spacingOf } from "./painter.ts";

/** On a thinner snake a dot is too small to look round, and a square is far quicker to paint. */
const ROUND_DOTS_RADIUS_PX_MIN = 5;

const polyline = new Polyline();

export function paintPlain(viewport: Viewport, snake: Snake): void {
  const { camera, ctx } = viewport, { actor, own, radiusMm, outfit, mood } = snake;
  const { x, y, backMm } = polyline, lineMm = lineWidthMm(radiusMm);
  const detailed = own || viewport.detail !== "minimal";
  polyline.lay(actor, actor.lengthMm, STRAY_PX / camera.pxPerMm);

  // Each part of the line that is on screen is stroked by itself, from the tail on.
  for (let i = polyline.count - 2, from = -1; i >= -1; i--) {
    if (i >= 0 && camera.sees(x[i], y[i], backMm[i + 1] - backMm[i] + 1.5 * radiusMm)) {
      if (from < 0) {
        from = i + 1;
        ctx.beginPath();
        ctx.moveTo(x[from], y[from]);
      }
      ctx.lineTo(x[i], y[i]);
    } else if (from >= 0) {
      if (own) stroke(ctx, PAPER, 2 * radiusMm + 4 * lineMm);
      stroke(ctx, outfit.line, 2 * radiusMm);
      stroke(ctx, outfit.swatch[0], 2 * (radiusMm - lineMm));
      if (detailed) strokeMarkings(viewport, snake, backMm[from]);
      from = -1;
    }
  }
  if (!mood) return;
  const { angle } = actor, px = radiusMm * viewport.scale;
  viewport.enter(actor.x, actor.y, radiusMm * Math.cos(angle), radiusMm * Math.sin(angle));
  if (detailed) skullFor(outfit, radiusMm).draw(ctx, px);
  stillFaceFor(outfit, mood).draw(ctx, px);
  viewport.leave();
}

/**
 * The path starts `backMm` behind the head. Dashes are counted from the head, to travel with it.
 */
function strokeMarkings({ camera, ctx }: Viewport, snake: Snake, backMm: number): void {
  const { actor, radiusMm, outfit: { dashes: { length, period, width }, swatch } } = snake;
  const round = length === 0 && radiusMm * camera.pxPerMm >= ROUND_DOTS_RADIUS_PX_MIN;
  const spacingMm = spacingOf(actor);
  const dashMm = round ? 0 : length * spacingMm || width * radiusMm * 1.3;
  ctx.setLineDash([dashMm, period * spacingMm - dashMm]);
  ctx.lineDashOffset = -backMm;
  ctx.lineCap = round ? "round" : "butt";
  stroke(ctx, swatch[1], 2 * (radiusMm - lineWidthMm(radiusMm)) * width);
  ctx.lineCap = "round";
  ctx.setLineDash([]);
}
