// What any mode draws around a head, in world millimetres: its aim, and its shield.
import type { Actor } from "../session/actor.ts";
import { INK, PAPER } from "../../looks/palette.ts";
import { idleMs } from "../../ui/animation.ts";
import { circle, type Context, fill, stroke } from "../../looks/canvas.ts";

/** A chevron before the head, on the side that the player is steering to. */
export function paintAim(ctx: Context, { x, y, gaze }: Actor, radius: number, beyondMm = 0): void {
  ctx.beginPath();
  for (let side = -1; side <= 1; side++) {
    const awayMm = beyondMm + radius * (side === 0 ? 4.3 : 3.6);
    const angle = gaze + side * 0.8 * radius / awayMm;
    ctx.lineTo(x + awayMm * Math.cos(angle), y + awayMm * Math.sin(angle));
  }
  stroke(ctx, PAPER, radius * 0.7);
  stroke(ctx, INK, radius * 0.3);
}

/** A bubble, for a new snake that cannot yet be hurt. */
export function paintShield(ctx: Context, { x, y }: Actor, radiusMm: number, nowMs: number): void {
  const sizeMm = radiusMm * (1 + 0.055 * Math.sin(idleMs(nowMs) / 90));
  ctx.beginPath();
  circle(ctx, x, y, sizeMm);
  fill(ctx, "#bfeaff55");
  stroke(ctx, "#6cc0ee", sizeMm * 0.08);
  ctx.beginPath();
  ctx.arc(x, y, sizeMm * 0.76, -2.6, -1.8);
  stroke(ctx, PAPER, sizeMm * 0.12);
}
