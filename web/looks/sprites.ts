// A frame's script time goes with its number of canvas calls, so what repeats is drawn once on a
// canvas of its own, and then costs one call.
import type { Context } from "./canvas.ts";
import { clamp } from "./maths.ts";

/** A picture that was drawn once, in units of its own. */
export interface Sprite {
  image: HTMLCanvasElement;
  pxPerUnit: number;
  width: number;
  height: number;
  /** Where the picture's origin is in the image. */
  originX: number;
  originY: number;
}

/** The rectangle that a picture stays within, in its own units. */
export type Extent = [halfWidth: number, halfHeight: number, middleX?: number, middleY?: number];

/** Sprites come in sizes that double, from the least to the greatest of these powers of two. */
const SIZE_MIN = 3, SIZE_MAX = 7;
export const SIZES = SIZE_MAX + 1;

/** The size of sprite to use where a unit covers `px` pixels. It has `2 ** size` pixels a unit. */
export function sizeFor(px: number): number {
  return clamp(Math.ceil(Math.log2(px * 0.9)), SIZE_MIN, SIZE_MAX);
}

/** A context whose canvas is on no page. */
export function createContext(): Context {
  // This keeps hundreds of small canvases from each taking a surface on the GPU.
  return document.createElement("canvas").getContext("2d", { willReadFrequently: true })!;
}

/** Keep the extent tight, since an empty pixel takes as long to paint as any other. */
export function createSprite(
  [halfWidth, halfHeight, middleX = 0, middleY = 0]: Extent,
  pxPerUnit: number,
  paint: (ctx: Context) => void,
): Sprite {
  const px = (units: number): number => Math.ceil(units * pxPerUnit) + 1;
  const originX = px(halfWidth - middleX), originY = px(halfHeight - middleY);
  const width = originX + px(halfWidth + middleX), height = originY + px(halfHeight + middleY);
  const ctx = createContext(), image = Object.assign(ctx.canvas, { width, height });
  ctx.setTransform(pxPerUnit, 0, 0, pxPerUnit, originX, originY);
  ctx.lineCap = ctx.lineJoin = "round";
  paint(ctx);
  return { image, pxPerUnit, width, height, originX, originY };
}

/** Draws a sprite upright, with its origin at (x, y) and each of its units `size` long. */
export function drawSprite(ctx: Context, sprite: Sprite, x = 0, y = 0, size = 1): void {
  const { image, originX, originY, width, height } = sprite, pixel = size / sprite.pxPerUnit;
  ctx.drawImage(image, x - originX * pixel, y - originY * pixel, width * pixel, height * pixel);
}

export const SWEEP_MS = 10_000;

/**
 * Sprites by key, up to a number of pixels in all. Overflow discards the oldest. While new ones
 * come, those that nobody has asked for between two sweeps go too.
 */
export class SpriteCache<Key, Kept extends Sprite = Sprite> {
  private readonly kept = new Map<Key, { sprite: Kept; asked: boolean }>();
  private sweptMs = -Infinity;
  private pixels = 0;

  constructor(private readonly pixelsMax: number) {}

  get(key: Key): Kept | undefined {
    const entry = this.kept.get(key);
    if (entry) entry.asked = true;
    return entry?.sprite;
  }

  /** Replaces what the key had, and returns `sprite`. */
  keep(key: Key, sprite: Kept, nowMs = performance.now()): Kept {
    if (nowMs >= this.sweptMs + SWEEP_MS) this.sweep(nowMs);
    this.discard(key);
    this.pixels += sprite.width * sprite.height;
    for (const oldest of this.kept.keys()) {
      if (this.pixels <= this.pixelsMax) break;
      this.discard(oldest);
    }
    this.kept.set(key, { sprite, asked: true });
    return sprite;
  }

  clear(): void {
    for (const key of this.kept.keys()) this.discard(key);
  }

  private sweep(nowMs: number): void {
    this.sweptMs = nowMs;
    for (const [key, entry] of this.kept) {
      if (!entry.asked) this.discard(key);
      entry.asked = false;
    }
  }

  private discard(key: Key): void {
    const sprite = this.kept.get(key)?.sprite;
    if (!sprite) return;
    this.pixels -= sprite.width * sprite.height;
    // iOS counts a canvas's memory until it is shrunk.
    sprite.image.width = 0;
    this.kept.delete(key);
  }
}
