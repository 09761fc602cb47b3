import { INK } from "../../looks/palette.ts";
import { type Context, fill, stroke } from "../../looks/canvas.ts";

export const FRIEND = "#12e0a0";

/** A friend's mark, which reaches `size` from its middle. */
export function heart(ctx: Context, x: number, y: number, size: number): void {
  ctx.beginPath();
  ctx.arc(x - size / 2, y - size / 3, size / 2, 0.75 * Math.PI, 0);
  ctx.arc(x + size / 2, y - size / 3, size / 2, Math.PI, 0.25 * Math.PI);
  ctx.lineTo(x, y + size);
  ctx.closePath();
  fill(ctx, FRIEND);
  stroke(ctx, INK, size / 5);
}
