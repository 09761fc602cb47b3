import type { Context } from "./canvas.ts";
import { createSprite, drawSprite, type Extent, sizeFor, SIZES, SpriteCache } from "./sprites.ts";

/** Every face, tail and head, at the size of a large screen. */
const PIXELS_MAX = 4e6;
/** A picture's extent is read from a coarse copy, which reaches this many units from the origin. */
const TRIAL_REACH = 4, TRIAL_PX = 5;

const sprites = new SpriteCache<number>(PIXELS_MAX);

/** A small picture that never changes, such as a skull. It makes a sprite for each size in use. */
export class Decal {
  private static count = 0;
  private readonly id = Decal.count++;

  /** Without an `extent`, the picture is measured when it is first drawn. */
  constructor(private readonly paint: (ctx: Context) => void, private extent?: Extent) {}

  /** Draws it at the origin, where a unit covers `px` pixels. With 0, it uses no sprite. */
  draw(ctx: Context, px: number): void {
    if (px === 0) return this.paint(ctx);
    const size = sizeFor(px), key = this.id * SIZES + size;
    const sprite = sprites.get(key) ??
      sprites.keep(key, createSprite(this.extent ??= measure(this.paint), 2 ** size, this.paint));
    drawSprite(ctx, sprite);
  }
}

/**
 * A family of decals that differ by two colours and a small number. Snakes that match share one.
 */
export function decalsOf(
  extent: Extent,
  paint: (ctx: Context, fill: string, line: string, variant: number) => void,
): (fill: string, line: string, variant?: number) => Decal {
  const kept: Record<string, Record<string, Decal[]>> = {};
  return (fill, line, variant = 0) =>
    ((kept[fill] ??= {})[line] ??= [])[variant] ??= new Decal(
      (ctx) => paint(ctx, fill, line, variant),
      extent,
    );
}

function measure(paint: (ctx: Context) => void): Extent {
  const { image, width: side } = createSprite([TRIAL_REACH, TRIAL_REACH], TRIAL_PX, paint);
  const { data } = image.getContext("2d")!.getImageData(0, 0, side, side);
  let left = side, right = 0, top = side, bottom = 0;
  for (let i = 0; i < side * side; i++) {
    if (data[4 * i + 3] === 0) continue;
    left = Math.min(left, i % side);
    right = Math.max(right, i % side + 1);
    bottom = Math.floor(i / side) + 1;
    top = Math.min(top, bottom - 1);
  }
  // The spare half pixel is for a tip that is too thin to show in the coarse copy.
  const span = 2 * TRIAL_PX, x = left + right - side, y = top + bottom - side;
  return [(right - left + 1) / span, (bottom - top + 1) / span, x / span, y / span];
}
