// Merge's plain painter: a body with simple markings and no items, upright blocks with no shadow,
// and a still face.
import type { Viewport } from "../../../game/render/viewport.ts";
import type { Actor } from "../../../game/session/actor.ts";
import type { Body } from "../../../looks/body.ts";
import { Decal } from "../../../looks/decal.ts";
import { EYE_X, EYE_Y, eyeSprite, FACE_LINE, type Mood, paintFace } from "../../../looks/head.ts";
import type { Outfit } from "../../../looks/outfit.ts";
import { STILL_MS } from "../../../ui/animation.ts";
import { type Block, GLINT, LABEL, paintHalo, paintUpright, PLATE } from "./block.ts";
import {
  layoutOf,
  moodOf,
  type Painter,
  paintHeadLabel,
  paintMuzzle,
  type Snake,
} from "./painter.ts";
import { paintPlainBody } from "./plain_body.ts";

const stillFaces = new WeakMap<Outfit, Partial<Record<Mood, Decal>>>();

export const plain: Painter = {
  body: paintSkin,
  block: paintBlock,
  head: paintHead,
  marker: paintBlock,
};

function paintSkin(viewport: Viewport, snake: Snake, body: Body): void {
  for (const block of snake.own ? snake.blocks : []) paintHalo(viewport, block, 0);
  paintPlainBody(viewport, snake, body);
}

function paintBlock(viewport: Viewport, block: Block): void {
  paintUpright(viewport, block, PLATE | GLINT | LABEL);
}

function paintHead(viewport: Viewport, block: Block, actor: Actor, outfit: Outfit): void {
  const { x, y, radius, swell, angle, relation } = block, mood = moodOf(actor, relation);
  const { size, ahead } = layoutOf(outfit);
  const dx = radius * swell * Math.cos(angle), dy = radius * swell * Math.sin(angle);
  const px = size * radius * viewport.scale;
  paintUpright(viewport, block, PLATE | GLINT);
  if (outfit.face || mood === "asleep") {
    viewport.enter(x + ahead * dx, y + ahead * dy, size * dx, size * dy);
    stillFaceFor(outfit, mood).draw(viewport.ctx, px);
    viewport.leave();
  } else {
    // Round eyes need no turning, so they too are only copied.
    const eye = eyeSprite(px, angle), along = ahead + size * EYE_X, aside = size * EYE_Y;
    viewport.copy(eye, x + along * dx - aside * dy, y + along * dy + aside * dx);
    viewport.copy(eye, x + along * dx + aside * dy, y + along * dy - aside * dx);
  }
  paintHeadLabel(viewport, block, outfit);
}

/** A face and its muzzle, as one decal. */
function stillFaceFor(outfit: Outfit, mood: Mood): Decal {
  const decals = stillFaces.get(outfit) ?? stillFaces.set(outfit, {}).get(outfit)!;
  return decals[mood] ??= new Decal((ctx) => {
    paintMuzzle(ctx, outfit);
    paintFace(ctx, outfit, 0, mood, FACE_LINE, STILL_MS, 0);
  });
}
