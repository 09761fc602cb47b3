import { NECK_TICKS, radiusMm } from "../../../../protocol/modes/grow/physique.ts";
import type { Actor } from "../../../game/session/actor.ts";
import { type Context, stroke } from "../../../looks/canvas.ts";

export const FLAME = "#ff8a5c";

/** The glow under the player's neck. It throbs when they `need` a snake to hit it. */
export function paintNeck(ctx: Context, actor: Actor, need: boolean, nowMs: number): void {
  const { trail } = actor.snake, radius = radiusMm(actor.lengthMm);
  let left = Math.min(NECK_TICKS, trail.head - trail.tail);
  const extend = (x: number, y: number): boolean => {
    if (left-- > 0) ctx.lineTo(x, y);
    return left > 0;
  };
  ctx.beginPath();
  ctx.moveTo(actor.x, actor.y);
  let point = actor.traceNeck({ extend });
  while (point >= trail.tail && extend(trail.x(point), trail.y(point))) point--;
  ctx.globalAlpha = need ? 0.8 + 0.2 * Math.sin(nowMs / 130) : 0.75;
  stroke(ctx, FLAME, 2 * radius + (need ? 760 : 520));
  ctx.globalAlpha = 1;
}
