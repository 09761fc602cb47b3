// The sprites of Merge's blocks, in block radii, for both painters.
import { levelOf } from "../../../../protocol/modes/merge/chain.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import { type Context, inkPath } from "../../../looks/canvas.ts";
import { clamp } from "../../../looks/maths.ts";
import { FONT, INK, PAPER } from "../../../looks/palette.ts";
import { createSprite, type Extent, type Sprite, SpriteCache } from "../../../looks/sprites.ts";
import { spoken } from "../../../text/choice.ts";
import { HALO, inksOf, labelOf, LINE, OUTLINES, type Relation } from "./look.ts";
import type { Block } from "./painter.ts";

/** Twice what a round shows on a large screen. */
const PIXELS_MAX = 8e6;
/** By the number of characters, in hundredths of a block's radius. */
const FONT_SIZES = [0, 138, 112, 88, 71], LABEL_WIDTH = 148;
/** In the same hundredths. A label has an edge of its block's colour, to part it from a hat. */
const LABEL_EDGE = 20;
const SHADE = "#2a1f3d2e", SHINE = "#ffffff66";
export const SHADOW_X = 0.08, SHADOW_Y = 0.18;

/** The layers of a block. A sprite holds those that turn together. */
export const SHADOW = 1, PLATE = 2, GLINT = 4, LABEL = 8;
const LAYER_SETS = 16;
/** Sprites come in this many sizes to a doubling, so that one is within 3% of any size. */
const SIZES_PER_DOUBLING = 12, SIZE_KEYS = 256;
const RELATIONS: Record<Relation, number> = { own: 0, prey: 1, solid: 2, threat: 3 };
/** How far each outline reaches. */
const REACH: Record<Relation, number> = { own: 1, prey: 1, solid: 1, threat: 1.38 };

/** A sprite that is scaled has from 8 to 256 pixels in its radius, which the replay can need. */
const SCALABLE_MIN = 3, SCALABLE_MAX = 8;

const halo = new Path2D(HALO);
const silhouettes: Partial<Record<Relation, Path2D>> = {};
const sprites = new SpriteCache<number>(PIXELS_MAX);
spoken.subscribe(() => sprites.clear());

/** The `size` of sprite to scale to `px` pixels in a radius. These double, so few are made. */
export function scalableSize(px: number): number {
  return clamp(Math.ceil(Math.log2(px)), SCALABLE_MIN, SCALABLE_MAX);
}

/** Some `layers` of a block, with close to `2 ** size` pixels in its radius. */
export function blockSprite(
  layers: number,
  value: number,
  relation: Relation,
  size: number,
): Sprite {
  const steps = Math.max(0, Math.round(size * SIZES_PER_DOUBLING));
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

export function paintShadow(ctx: Context, relation: Relation): void {
  const { face, rim } = OUTLINES[relation];
  ctx.fillStyle = SHADE;
  ctx.fill(silhouettes[relation] ??= new Path2D(rim?.path ?? face));
}

/** The white edge that only the player's blocks have. */
export function paintHalo(viewport: Viewport, { x, y, radius, swell }: Block, angle: number): void {
  viewport.enter(x, y, radius * swell * Math.cos(angle), radius * swell * Math.sin(angle));
  viewport.ctx.fillStyle = PAPER;
  viewport.ctx.fill(halo);
  viewport.leave();
}

function paintLayers(ctx: Context, layers: number, value: number, relation: Relation): void {
  const { face, rim, room } = OUTLINES[relation], [faceInk, labelInk] = inksOf(value);
  if (layers & SHADOW) {
    ctx.translate(SHADOW_X, SHADOW_Y);
    paintShadow(ctx, relation);
    ctx.translate(-SHADOW_X, -SHADOW_Y);
  }
  if (layers & PLATE) {
    if (rim) inkPath(ctx, new Path2D(rim.path), rim.colour, INK, LINE);
    inkPath(ctx, new Path2D(face), faceInk, INK, LINE);
  }
  // A head's label comes by itself, and is sized by its painter.
  if (layers !== LABEL) ctx.scale(room, room);
  ctx.lineWidth = LINE;
  ctx.strokeStyle = SHINE;
  if (layers & GLINT) ctx.stroke(new Path2D("M-.66-.3A.72.72 0 0 1-.3-.66"));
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
