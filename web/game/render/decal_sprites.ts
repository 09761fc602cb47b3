import type { Decal, Extent } from "../../looks/decal.ts";
import type { Pen } from "../../looks/canvas.ts";
import {
  bake,
  type Job,
  load,
  makeInTime,
  ready,
  scratch,
  sizeFor,
  SIZES,
  type Sprite,
  SpriteCache,
} from "./sprites.ts";

/** Every face, tail and head, at the size of a large screen. */
const PIXELS_MAX = 4e6;
/** A picture's extent is found on a coarse trial, which reaches this many units from the origin. */
const TRIAL_REACH = 4, TRIAL_PX = 5;

const sprites = new SpriteCache<number>(PIXELS_MAX);

/** Draws a decal from a sprite, which it makes if the frame has time. */
export function stampDecal(pen: Pen, decal: Decal, px: number): void {
  const sprite = spriteOfDecal(decal, sizeFor(px));
  if (!sprite) return decal.paint(pen);
  load(pen, sprite);
  blitDecal(pen, sprite);
}

/** Absent until a frame has time to make it. */
export function spriteOfDecal(decal: Decal, size: number): Sprite | undefined {
  const key = decal.id * SIZES + size, kept = sprites.get(key);
  if (kept) return kept;
  makeInTime(keepSprite.bind(null, decal, size, key));
  return sprites.get(key);
}

function* keepSprite(decal: Decal, size: number, key: number): Job {
  const [halfWidth, halfHeight, x, y] = decal.extent ??= yield* measure(decal), unit = 2 ** -size;
  const sprite = yield* bake(halfWidth, halfHeight, 1 / unit, decal.paint, x, y);
  const { originX, originY } = sprite;
  sprite.pattern?.setTransform({ a: unit, d: unit, e: -originX * unit, f: -originY * unit });
  sprites.keep(key, sprite);
}

/** With the pen in the decal's own units. Call `load` first. */
export function blitDecal(pen: Pen, sprite: Sprite): void {
  const { pattern, pxPerUnit } = sprite;
  const left = -sprite.originX / pxPerUnit, top = -sprite.originY / pxPerUnit;
  const width = sprite.width / pxPerUnit, height = sprite.height / pxPerUnit;
  if (pattern) pen.fillRect(left, top, width, height);
  else pen.drawImage(sprite.image!, left, top, width, height);
}

function* measure({ paint }: Decal): Job<Extent> {
  const pen = scratch(), origin = TRIAL_REACH * TRIAL_PX, side = 2 * origin;
  ready(pen, side, side, TRIAL_PX, origin, origin);
  paint(pen);
  const { data } = pen.getImageData(0, 0, side, side);
  yield;
  let left = side, right = 0, top = side, bottom = 0;
  for (let i = 0; i < side * side; i++) {
    if (data[4 * i + 3] === 0) continue;
    left = Math.min(left, i % side);
    right = Math.max(right, i % side + 1);
    bottom = Math.floor(i / side) + 1;
    top = Math.min(top, bottom - 1);
  }
  yield;
  // The spare half pixel is for a tip too thin to show in the trial.
  const span = 2 * TRIAL_PX, x = left + right - side, y = top + bottom - side;
  return [(right - left + 1) / span, (bottom - top + 1) / span, x / span, y / span];
}
