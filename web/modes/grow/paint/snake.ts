import { BUBBLE, isBig } from "../../../../protocol/modes/grow/bubble.ts";
import * as physique from "../../../../protocol/modes/grow/physique.ts";
import { BOOST_GEARS } from "../../../../protocol/motion/motion.ts";
import { AWAY, SHIELDED } from "../../../../protocol/wire/snapshot.ts";
import { paintShield } from "../../../game/render/indicators.ts";
import type { Painters, Viewport } from "../../../game/render/viewport.ts";
import type { Actor } from "../../../game/session/actor.ts";
import { lineWidthMm } from "../../../looks/body.ts";
import { circle, type Context, fill } from "../../../looks/canvas.ts";
import { outfitOf } from "../../../looks/outfit.ts";
import { PAPER } from "../../../looks/palette.ts";
import { paintFull } from "./full.ts";
import type { Painter, Snake } from "./painter.ts";
import { paintPlain } from "./plain.ts";

const PAINTERS: Painters<Painter> = { full: paintFull, plain: paintPlain };

/** Whether the player's head would pass through another snake. */
export function isHarmless({ snake }: Actor, player: Actor | undefined): boolean {
  if (snake.marks & SHIELDED) return true;
  return (snake.marks & BUBBLE) !== 0 && player !== undefined && isBig(player.snake.trail.bodyMm);
}

/**
 * Paints a snake in world millimetres, as `player` sees it, by default with the painter that the
 * quality allows.
 */
export function paintSnake(
  viewport: Viewport,
  actor: Actor,
  player: Actor | undefined,
  nowMs: number,
  painter = viewport.choose(PAINTERS, actor === player),
): void {
  const { ctx, camera } = viewport, { marks, profile, trail } = actor.snake;
  const radiusMm = physique.radiusMm(trail.bodyMm);
  if (!camera.sees(actor.x, actor.y, actor.lengthMm + 4 * radiusMm)) return;
  const own = actor === player, away = marks & AWAY, boosting = actor.gear >= BOOST_GEARS;
  const headSeen = camera.sees(actor.x, actor.y, 4 * radiusMm);
  const state = !own && isHarmless(actor, player) ? "ghost" : away ? "sleeper" : "awake";
  const mood = !headSeen ? undefined : away ? "asleep" : boosting ? "fierce" : "calm";
  const outfit = outfitOf(profile.skin, state);
  const snake: Snake = { actor, own, radiusMm, state, outfit, boosting, mood };
  if (own) paintHalo(ctx, actor, radiusMm);
  painter(viewport, snake, nowMs);
  if (marks & (SHIELDED | BUBBLE) && headSeen) paintShield(ctx, actor, radiusMm * 2.7, nowMs);
}

/** The white edge of the player's head. */
function paintHalo(ctx: Context, { x, y, angle }: Actor, radiusMm: number): void {
  const backX = 0.2 * radiusMm * Math.cos(angle), backY = 0.2 * radiusMm * Math.sin(angle);
  ctx.beginPath();
  circle(ctx, x - backX, y - backY, 1.35 * radiusMm + 2 * lineWidthMm(radiusMm));
  fill(ctx, PAPER);
}
