import { BOOST_GEARS } from "../../../../protocol/motion/motion.ts";
import { radiusMm } from "../../../../protocol/modes/grow/physique.ts";
import { AWAY, SHIELDED } from "../../../../protocol/wire/snapshot.ts";
import { PAPER } from "../../../looks/colours.ts";
import { idleMs } from "../../../ui/animation.ts";
import { leanPainters } from "../../../game/render/lean.ts";
import { type Pen, stroke } from "../../../looks/canvas.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import { paintBubble } from "../../../game/render/trimmings.ts";
import type { Actor } from "../../../game/session/actor.ts";
import { Spine } from "../../../looks/spine.ts";
import { lineWidthMm, paintBody } from "../../../looks/body.ts";
import { paintHead } from "../../../looks/head.ts";
import { skinOf } from "../../../looks/skins.ts";
import type { stripsOf } from "./strips.ts";

const spine = new Spine();
let findStrips: typeof stripsOf | undefined;

/** Until this is called, bodies are painted shape by shape, which looks the same and is slower. */
export function paintWith(strips: typeof stripsOf): void {
  findStrips = strips;
}

/** About 0.7 radii, but with no steps as the snake grows, which would make the pattern jump. */
export function spacingOf({ lengthMm }: Actor): number {
  return 133 + 0.56 * Math.sqrt(lengthMm);
}

/** The actor's centre line, to the tip of its round tail. It lasts until the next call. */
export function spineOf(actor: Actor): Spine {
  const spacingMm = spacingOf(actor);
  actor.trace(spine, spacingMm, actor.lengthMm + spacingMm);
  return spine;
}

/** Call `viewport.leave` afterwards. */
export function paintSnake(
  viewport: Viewport,
  actor: Actor,
  own: boolean,
  nowMs: number,
): void {
  const { pen, camera } = viewport, { marks, profile, trail } = actor.snake;
  const radius = radiusMm(trail.bodyMm);
  if (!camera.sees(actor.x, actor.y, actor.lengthMm + 4 * radius)) return;
  const shielded = (marks & SHIELDED) !== 0, ghost = shielded && !own, away = (marks & AWAY) !== 0;
  const state = ghost ? "ghost" : away ? "sleeper" : "awake";
  const boosting = actor.gear >= BOOST_GEARS, headSeen = camera.sees(actor.x, actor.y, 4 * radius);
  const mood = !headSeen ? undefined : away ? "asleep" : boosting ? "fierce" : "calm";
  if (own) {
    viewport.leave();
    paintHalo(pen, actor, radius);
  }
  if (viewport.spares(own) && leanPainters.snake) {
    leanPainters.snake(viewport, actor, own, radius, state, mood);
  } else {
    const skin = skinOf(profile.skin, state);
    const strips = findStrips?.(
      viewport,
      profile.skin * 3 + (ghost ? 1 : away ? 2 : 0),
      skin,
      radius,
    );
    spineOf(actor);
    if (boosting && headSeen) paintStreaks(pen, radius, idleMs(nowMs));
    const finish = own ? "own" : ghost ? "flat" : "plain";
    const timeMs = idleMs(nowMs + profile.id * 977);
    paintBody(pen, camera, spine, radius, skin, finish, timeMs, boosting, strips);
    if (mood) paintHead(pen, actor, radius, skin, mood, timeMs, viewport.scale);
  }
  if (!shielded || !headSeen) return;
  viewport.leave();
  paintBubble(pen, actor, radius * 2.7, nowMs);
}

/** The white edge of the player's head. */
function paintHalo(pen: Pen, { x, y, angle }: Actor, radius: number): void {
  const backX = 0.2 * radius * Math.cos(angle), backY = 0.2 * radius * Math.sin(angle);
  // As the round ends of a line, since nothing else in a lean frame needs an arc.
  pen.beginPath();
  pen.moveTo(x - backX, y - backY);
  pen.lineTo(x - backX + 1, y - backY);
  stroke(pen, PAPER, 2.7 * radius + 4 * lineWidthMm(radius));
}

/** Speed lines that stream back along both flanks. */
function paintStreaks(pen: Pen, radius: number, nowMs: number): void {
  const { x, y, acrossX, acrossY } = spine, reach = Math.min(spine.count - 3, 18);
  if (reach < 1) return;
  pen.beginPath();
  for (let streak = 0; streak < 6; streak++) {
    const from = Math.floor((nowMs / 260 + streak * 0.37) % 1 * reach);
    const outMm = radius * (1.9 + streak % 3 * 0.45) * (streak % 2 ? 1 : -1);
    pen.moveTo(x[from] + acrossX[from] * outMm, y[from] + acrossY[from] * outMm);
    for (let i = from + 1; i <= from + 3; i++) {
      pen.lineTo(x[i] + acrossX[i] * outMm, y[i] + acrossY[i] * outMm);
    }
  }
  stroke(pen, "#c98f4b", radius * 0.24);
}
