// The sprites of Merge's blocks, in block radii, for both painters.
import { levelOf } from "../../../../protocol/modes/merge/chain.ts";
import { type Context, inkPath } from "../../../looks/canvas.ts";
import { FONT, INK } from "../../../looks/palette.ts";
import { createSprite, type Extent, type Sprite, SpriteCache } from "../../../looks/sprites.ts";
import { spoken } from "../../../text/choice.ts";
import { inksOf, labelOf, OUTLINES, type Relation } from "./look.ts";

/** Twice what a round shows on a large screen. */
const PIXELS_MAX = 8e6;
/** By the number of characters, in hundredths of a block's radius. */
const FONT_SIZES = [0, 138, 112, 88, 71], LABEL_WIDTH = 148;
const LINE = 0.13, SHADE = "#2a1f3d2e", SHINE = "#ffffff59";
export const SHADOW_X = 0.1, SHADOW_Y = 0.24;

/** The layers of a block. A sprite holds those that turn together. */
export const SHADOW = 1, PLATE = 2, GLINT = 4, LABEL = 8;
const LAYER_SETS = 16;
/** Sprites come in this many sizes to a doubling, so that one is within 3% of any size. */
const SIZES_PER_DOUBLING = 12, SIZE_KEYS = 256;
const RELATIONS: Record<Relation, number> = { own: 0, prey: 1, solid: 2, threat: 3 };
/** How far each outline reaches. */
const REACH: Record<Relation, number> = { own: 1, prey: 1.04, solid: 1.08, threat: 1.7 };

const silhouettes: Partial<Record<Relation, Path2D>> = {};
const sprites = new SpriteCache<number>(PIXELS_MAX);
spoken.subscribe(() => sprites.clear());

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
  if (layers === GLINT) return [0.26, 0.26, -0.48, -0.48];
  if (!(layers & PLATE)) return [0.8, layers & GLINT ? 0.75 : 0.66];
  const x = layers & SHADOW ? SHADOW_X / 2 : 0, y = layers & SHADOW ? SHADOW_Y / 2 : 0;
  return [REACH[relation] + x, REACH[relation] + y, x, y];
}

export function paintShadow(ctx: Context, relation: Relation): void {
  const { face, rim } = OUTLINES[relation];
  ctx.fillStyle = SHADE;
  ctx.fill(silhouettes[relation] ??= new Path2D(rim?.path ?? face));
}

function paintLayers(ctx: Context, layers: number, value: number, relation: Relation): void {
  const { face, rim } = OUTLINES[relation], [faceInk, labelInk] = inksOf(value);
  if (layers & SHADOW) {
    ctx.translate(SHADOW_X, SHADOW_Y);
    paintShadow(ctx, relation);
    ctx.translate(-SHADOW_X, -SHADOW_Y);
  }
  if (layers & PLATE) {
    if (rim) inkPath(ctx, new Path2D(rim.path), rim.colour, INK, LINE);
    inkPath(ctx, new Path2D(face), faceInk, INK, LINE);
  }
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
  ctx.fillText(label, 0, fontSize * 0.36, LABEL_WIDTH);
}
