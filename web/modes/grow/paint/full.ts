// Grow's full painter: a patterned body with its shadow and its items, and a head that moves.
import type { Viewport } from "../../../game/render/viewport.ts";
import { paintBody } from "../../../looks/body.ts";
import { type Context, stroke } from "../../../looks/canvas.ts";
import { paintHead } from "../../../looks/head.ts";
import type { Spine } from "../../../looks/spine.ts";
import { idleMs } from "../../../ui/animation.ts";
import { type Snake, spineOf } from "./painter.ts";
import { stripsOf } from "./strips.ts";

export function paintFull(viewport: Viewport, snake: Snake, nowMs: number): void {
  const { ctx, camera: view } = viewport, { actor, own, radiusMm, outfit, boosting, mood } = snake;
  const spine = spineOf(actor), strips = stripsOf(viewport, snake), px = radiusMm * viewport.scale;
  const finish = own ? "own" : snake.state === "ghost" ? "flat" : "shadowed";
  const timeMs = idleMs(nowMs + actor.snake.profile.id * 977);
  if (boosting && mood) paintStreaks(ctx, spine, radiusMm, idleMs(nowMs));
  paintBody(ctx, { spine, radiusMm, outfit, finish, timeMs, boosting, view, px, strips });
  if (mood) paintHead(ctx, actor, radiusMm, outfit, mood, timeMs, px);
}

/** Speed lines that stream back along both flanks. */
function paintStreaks(ctx: Context, spine: Spine, radius: number, nowMs: number): void {
  const { x, y, acrossX, acrossY } = spine, reach = Math.min(spine.count - 3, 18);
  if (reach < 1) return;
  ctx.beginPath();
  for (let streak = 0; streak < 6; streak++) {
    const from = Math.floor((nowMs / 260 + streak * 0.37) % 1 * reach);
    const outMm = radius * (1.9 + streak % 3 * 0.45) * (streak % 2 ? 1 : -1);
    ctx.moveTo(x[from] + acrossX[from] * outMm, y[from] + acrossY[from] * outMm);
    for (let i = from + 1; i <= from + 3; i++) {
      ctx.lineTo(x[i] + acrossX[i] * outMm, y[i] + acrossY[i] * outMm);
    }
  }
  stroke(ctx, "#c98f4b", radius * 0.24);
}
