// Merge's full painter: a body with its pattern and its items, blocks that turn under their labels
// and cast shadows, and a face that moves.
import { BOOST_GEARS } from "../../../../protocol/motion/motion.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import type { Actor } from "../../../game/session/actor.ts";
import { paintArt } from "../../../looks/art.ts";
import { type Body, paintBody } from "../../../looks/body.ts";
import { FACE_LINE, paintFace, paintTongue } from "../../../looks/head.ts";
import { angleBetween } from "../../../looks/maths.ts";
import type { Outfit } from "../../../looks/outfit.ts";
import { idleMs } from "../../../ui/animation.ts";
import {
  type Block,
  GLINT,
  LABEL,
  paintHalo,
  paintTurned,
  paintUpright,
  PLATE,
  SHADOW,
} from "./block.ts";
import {
  layoutOf,
  moodOf,
  type Painter,
  paintHeadLabel,
  paintMuzzle,
  type Snake,
} from "./painter.ts";

/** In the head's radii. */
const HORNS_SIZE = 0.72, HORNS_AHEAD = 0.4;

export const full: Painter = {
  body: paintSkin,
  block: paintBlock,
  head: paintHead,
  marker: paintHead,
};

/** Each snake has a clock of its own, so that they do not all blink together. */
function clockOf({ snake }: Actor, nowMs: number): number {
  return idleMs(nowMs + snake.profile.id * 977);
}

function paintSkin(viewport: Viewport, snake: Snake, body: Body, nowMs: number): void {
  const { actor, own, blocks } = snake;
  for (const block of own ? blocks : []) paintHalo(viewport, block, block.angle);
  paintBody(viewport.ctx, {
    ...body,
    finish: own ? "own" : "shadowed",
    timeMs: clockOf(actor, nowMs),
    boosting: actor.gear >= BOOST_GEARS,
    view: viewport.camera,
    px: body.radiusMm * viewport.scale,
  });
}

/** The block turns by `angle`, and its `upright` layers do not. */
function paintBlock(
  viewport: Viewport,
  block: Block,
  angle = block.angle,
  upright = GLINT | LABEL,
): void {
  if (angle === 0 || block.relation === "prey") {
    return paintUpright(viewport, block, SHADOW | PLATE | upright);
  }
  paintTurned(viewport, block, angle);
  paintUpright(viewport, block, upright);
}

function paintHead(
  viewport: Viewport,
  block: Block,
  actor: Actor,
  outfit: Outfit,
  nowMs: number,
): void {
  const { ctx, scale } = viewport, { x, y, relation } = block, { angle, gaze } = actor;
  const radius = block.radius * block.swell, timeMs = clockOf(actor, nowMs);
  const dx = radius * Math.cos(angle), dy = radius * Math.sin(angle), px = block.radius * scale;
  if (outfit.shape.horns) {
    viewport.enter(x + HORNS_AHEAD * dx, y + HORNS_AHEAD * dy, HORNS_SIZE * dx, HORNS_SIZE * dy);
    paintArt(ctx, outfit.shape.horns, outfit.swatch, timeMs, HORNS_SIZE * px);
    viewport.leave();
  }
  paintBlock(viewport, block, relation === "threat" ? timeMs / 500 : angle, GLINT);

  const { size, ahead } = layoutOf(outfit), mood = moodOf(actor, relation);
  viewport.enter(x + ahead * dx, y + ahead * dy, size * dx, size * dy);
  paintTongue(ctx, timeMs);
  paintMuzzle(ctx, outfit);
  paintFace(ctx, outfit, angleBetween(angle, gaze), mood, FACE_LINE, timeMs, size * px);
  viewport.leave();
  paintHeadLabel(viewport, block, outfit);
}
