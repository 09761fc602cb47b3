import { levelOf } from "../../../../protocol/modes/merge/chain.ts";
import { FONT, INK } from "../../../looks/colours.ts";
import { inkPath, type Pen } from "../../../looks/canvas.ts";
import {
  bake,
  type Job,
  makeNow,
  sizeFor,
  type Sprite,
  SpriteCache,
} from "../../../game/render/sprites.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import { spoken } from "../../../text/choice.ts";
import { inksOf, labelOf, OUTLINES } from "./look.ts";
import type { Standing } from "./standing.ts";

/** Twice what a round shows on a large screen. */
const PIXELS_MAX = 8e6;
/** By the number of characters, in hundredths of a block's radius. */
const FONT_SIZES = [0, 138, 112, 88, 71], LABEL_WIDTH = 148;
const LINE = 0.13, SHADE = "#2a1f3d2e", SHINE = "#ffffff59", SHADOW_X = 0.1, SHADOW_Y = 0.24;

/** The layers of a block. A sprite holds those that turn together. */
export const SHADOW = 1, FACE = 2, GLINT = 4, LABEL = 8;
const LAYER_SETS = 16, SIZE_KEYS = 128;
const STANDINGS: Record<Standing, number> = { own: 0, prey: 1, solid: 2, threat: 3 };
/** How far each outline reaches. */
const REACH: Record<Standing, number> = { own: 1, prey: 1.04, solid: 1.08, threat: 1.7 };

const silhouettes: Partial<Record<Standing, Path2D>> = {};
export const sprites = new SpriteCache<number>(PIXELS_MAX);
spoken.subscribe(() => sprites.clear());

/** Where a block is drawn. */
export interface Place {
  x: number;
  y: number;
  angle: number;
  radius: number;
}

/** A block, and its label unless that is to go over something else. Call `viewport.leave` afterwards. */
export function stampBlock(
  viewport: Viewport,
  { x, y, angle, radius }: Place,
  value: number,
  standing: Standing,
  labelled = true,
): void {
  const size = sizeFor(radius * viewport.scale), upright = labelled ? GLINT | LABEL : GLINT;
  if (angle === 0 || standing === "prey") {
    return viewport.stamp(spriteOf(SHADOW | FACE | upright, value, standing, size), x, y, radius);
  }
  if (!viewport.lean) {
    // One flat colour costs no more script than a sprite, and is far quicker to paint.
    const dx = radius * Math.cos(angle), dy = radius * Math.sin(angle);
    viewport.enter(x + SHADOW_X * radius, y + SHADOW_Y * radius, dx, dy);
    paintShadow(viewport.pen, standing);
  }
  viewport.stamp(spriteOf(FACE, value, standing, size), x, y, radius, angle);
  viewport.stamp(spriteOf(upright, labelled ? value : 2, "own", size), x, y, radius);
}

/** Always upright. Call `viewport.leave` afterwards. */
export function stampValue(viewport: Viewport, { x, y, radius }: Place, value: number): void {
  viewport.stamp(spriteOf(LABEL, value, "own", sizeFor(radius * viewport.scale)), x, y, radius);
}

/** `size` is under SIZE_KEYS. */
export function keyOf(layers: number, value: number, standing: Standing, size: number): number {
  return ((levelOf(value) * 4 + STANDINGS[standing]) * LAYER_SETS + layers) * SIZE_KEYS + size;
}

export function spriteOf(layers: number, value: number, standing: Standing, size: number): Sprite {
  const key = keyOf(layers, value, standing, size);
  return sprites.get(key) ??
    sprites.keep(key, makeNow(bakeLayers(layers, value, standing, 2 ** size)));
}

/** Cut close, since an empty pixel takes as long to paint as any. */
export function bakeLayers(
  layers: number,
  value: number,
  standing: Standing,
  px: number,
): Job<Sprite> {
  const paint = paintLayers.bind(null, layers, value, standing), reach = REACH[standing];
  if (layers === GLINT) return bake(0.26, 0.26, px, paint, -0.48, -0.48);
  if (!(layers & FACE)) return bake(0.8, layers & GLINT ? 0.75 : 0.66, px, paint);
  const x = layers & SHADOW ? SHADOW_X / 2 : 0, y = layers & SHADOW ? SHADOW_Y / 2 : 0;
  return bake(reach + x, reach + y, px, paint, x, y);
}

function paintShadow(pen: Pen, standing: Standing): void {
  const { face, rim } = OUTLINES[standing];
  pen.fillStyle = SHADE;
  pen.fill(silhouettes[standing] ??= new Path2D(rim?.path ?? face));
}

function paintLayers(layers: number, value: number, standing: Standing, pen: Pen): void {
  const { face, rim } = OUTLINES[standing], [faceInk, labelInk] = inksOf(value);
  if (layers & SHADOW) {
    pen.translate(SHADOW_X, SHADOW_Y);
    paintShadow(pen, standing);
    pen.translate(-SHADOW_X, -SHADOW_Y);
  }
  if (layers & FACE) {
    if (rim) inkPath(pen, new Path2D(rim.path), rim.colour, INK, LINE);
    inkPath(pen, new Path2D(face), faceInk, INK, LINE);
  }
  pen.lineWidth = LINE;
  pen.strokeStyle = SHINE;
  if (layers & GLINT) pen.stroke(new Path2D("M-.66-.3A.72.72 0 0 1-.3-.66"));
  if (!(layers & LABEL)) return;
  const label = labelOf(value),
    fontSize = FONT_SIZES[Math.min(label.length, FONT_SIZES.length - 1)];
  pen.scale(0.01, 0.01);
  pen.font = `900 ${fontSize}px ${FONT}`;
  pen.textAlign = "center";
  pen.fillStyle = labelInk;
  pen.fillText(label, 0, fontSize * 0.36, LABEL_WIDTH);
}
