// Merge's blocks, in block radii, for both painters.
import { levelOf } from "../../../../protocol/modes/merge/chain.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import { type Context, inkPath } from "../../../looks/canvas.ts";
import type { Point } from "../../../looks/maths.ts";
import { FONT, INK, PAPER } from "../../../looks/palette.ts";
import {
  createSprite,
  drawSprite,
  type Extent,
  type Sprite,
  SpriteCache,
} from "../../../looks/sprites.ts";
import { spoken } from "../../../text/choice.ts";
import { HALO, inksOf, labelOf, LINE, OUTLINES, type Relation } from "./look.ts";

export interface Block extends Point {
  /** That of the circle which it collides as. */
  radius: number;
  /** How many times its radius it is for a moment, as it appears or goes. */
  swell: number;
  angle: number;
  value: number;
  relation: Relation;
}

/** The layers of a block. */
export const SHADOW = 1, PLATE = 2, GLINT = 4, LABEL = 8;
const LAYER_SETS = 16;

/** Twice what a round shows on a large screen. */
const PIXELS_MAX = 8e6;
/** Sprites come in this many sizes to a doubling, so that one is within 3% of any size. */
const SIZES_PER_DOUBLING = 12, SIZE_KEYS = 256;
/** By the number of characters, in hundredths of a block's radius. */
const FONT_SIZES = [0, 138, 112, 88, 71], LABEL_WIDTH = 148;
/** In the same hundredths. A head's label has an edge of its block's colour, to part it from a hat. */
const LABEL_EDGE = 20;
const SHADE = "#2a1f3d2e", SHINE = "#ffffff66", SHADOW_X = 0.08, SHADOW_Y = 0.18;
const RELATIONS: Record<Relation, number> = { own: 0, prey: 1, solid: 2, threat: 3 };
/** How far each outline reaches. */
const REACH: Record<Relation, number> = { own: 1, prey: 1, solid: 1, threat: 1.38 };

const paths = new Map<string, Path2D>();
const sprites = new SpriteCache<number>(PIXELS_MAX);
spoken.subscribe(() => sprites.clear());

/**
 * Some `layers` of a block, not turned. At its usual size it has a sprite of just that size, whose
 * pixels are only copied: that is sharper than scaling them, and several times as quick.
 */
export function paintUpright(viewport: Viewport, block: Block, layers: number): void {
  const { x, y, radius, swell } = block, sprite = spriteOf(block, layers, radius * viewport.scale);
  if (swell === 1) viewport.copy(sprite, x, y);
  else drawSprite(viewport.ctx, sprite, x, y, radius * swell);
}

/** A block's shadow and plate, turned. Filling them is quicker than turning a sprite. */
export function paintTurned(viewport: Viewport, block: Block, angle: number): void {
  const { ctx } = viewport, { x, y, value, relation } = block, radius = block.radius * block.swell;
  const dx = radius * Math.cos(angle), dy = radius * Math.sin(angle);
  viewport.enter(x + SHADOW_X * radius, y + SHADOW_Y * radius, dx, dy);
  paintShadow(ctx, relation);
  viewport.enter(x, y, dx, dy);
  paintPlate(ctx, value, relation);
  viewport.leave();
}

/** The white edge that only the player's blocks have. */
export function paintHalo(viewport: Viewport, { x, y, radius, swell }: Block, angle: number): void {
  viewport.enter(x, y, radius * swell * Math.cos(angle), radius * swell * Math.sin(angle));
  viewport.ctx.fillStyle = PAPER;
  viewport.ctx.fill(pathOf(HALO));
  viewport.leave();
}

function pathOf(data: string): Path2D {
  return paths.get(data) ?? paths.set(data, new Path2D(data)).get(data)!;
}

/** It has close to `px` pixels in its radius. */
function spriteOf({ value, relation }: Block, layers: number, px: number): Sprite {
  const steps = Math.max(0, Math.round(Math.log2(px) * SIZES_PER_DOUBLING));
  const key = ((levelOf(value) * 4 + RELATIONS[relation]) * LAYER_SETS + layers) * SIZE_KEYS +
    steps;
  return sprites.get(key) ?? sprites.keep(
    key,
    createSprite(
      extentOf(layers, relation),
      2 ** (steps / SIZES_PER_DOUBLING),
      (ctx) => paintLayers(ctx, layers, value, relation),
    ),
  );
}

function extentOf(layers: number, relation: Relation): Extent {
  if (layers === GLINT) return [0.28, 0.28, -0.46, -0.46];
  if (!(layers & PLATE)) return [0.86, 0.74];
  const x = layers & SHADOW ? SHADOW_X / 2 : 0, y = layers & SHADOW ? SHADOW_Y / 2 : 0;
  return [REACH[relation] + x, REACH[relation] + y, x, y];
}

function paintShadow(ctx: Context, relation: Relation): void {
  const { face, rim } = OUTLINES[relation];
  ctx.fillStyle = SHADE;
  ctx.fill(pathOf(rim?.path ?? face));
}

function paintPlate(ctx: Context, value: number, relation: Relation): void {
  const { face, rim } = OUTLINES[relation];
  if (rim) inkPath(ctx, pathOf(rim.path), rim.colour, INK, LINE);
  inkPath(ctx, pathOf(face), inksOf(value)[0], INK, LINE);
}

function paintLayers(ctx: Context, layers: number, value: number, relation: Relation): void {
  const { room } = OUTLINES[relation], [faceInk, labelInk] = inksOf(value);
  if (layers & SHADOW) {
    ctx.translate(SHADOW_X, SHADOW_Y);
    paintShadow(ctx, relation);
    ctx.translate(-SHADOW_X, -SHADOW_Y);
  }
  if (layers & PLATE) paintPlate(ctx, value, relation);
  ctx.scale(room, room);
  ctx.lineWidth = LINE;
  ctx.strokeStyle = SHINE;
  if (layers & GLINT) ctx.stroke(pathOf("M-.66-.3A.72.72 0 0 1-.3-.66"));
  if (!(layers & LABEL)) return;
  const label = labelOf(value),
    fontSize = FONT_SIZES[Math.min(label.length, FONT_SIZES.length - 1)];
  ctx.scale(0.01, 0.01);
  ctx.font = `900 ${fontSize}px ${FONT}`;
  ctx.textAlign = "center";
  ctx.fillStyle = labelInk;
  ctx.strokeStyle = faceInk;
  ctx.lineWidth = LABEL_EDGE;
  if (layers === LABEL) ctx.strokeText(label, 0, fontSize * 0.36, LABEL_WIDTH);
  ctx.fillText(label, 0, fontSize * 0.36, LABEL_WIDTH);
}
