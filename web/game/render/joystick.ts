import type { Controls } from "../input/controls.ts";
import { BOOST_PX, RING_PX } from "../input/stick.ts";
import { INK, PAPER, SUN } from "../../looks/palette.ts";
import { circle, type Context, fill, stroke } from "../../looks/canvas.ts";

/** Draws in screen pixels. The dotted ring, where boost begins, shows as the finger nears it. */
export function drawJoystick(ctx: Context, { stick, boost }: Controls): void {
  if (!stick) return;
  ctx.globalAlpha = 0.3;
  ctx.beginPath();
  circle(ctx, stick.baseX, stick.baseY, RING_PX);
  fill(ctx, PAPER);
  stroke(ctx, INK, 3);
  if (stick.reachPx > RING_PX) {
    ctx.beginPath();
    circle(ctx, stick.baseX, stick.baseY, BOOST_PX);
    ctx.setLineDash([2, 9]);
    ctx.lineDashOffset = 0;
    ctx.stroke();
    ctx.setLineDash([]);
  }
  ctx.globalAlpha = 0.7;
  ctx.beginPath();
  circle(ctx, stick.x, stick.y, 20);
  fill(ctx, boost ? SUN : PAPER);
  ctx.stroke();
  ctx.globalAlpha = 1;
}
