// On a lean viewport a block is one upright sprite, of just the size that it is shown at, so that its
// pixels are only copied.
import {
  type Job,
  load,
  makeInTime,
  sizeFor,
  SIZES,
  type Sprite,
} from "../../../game/render/sprites.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import { bakeLayers, FACE, GLINT, keyOf, LABEL, spriteOf, sprites } from "./block.ts";
import type { Standing } from "./standing.ts";

const WHOLE = FACE | GLINT | LABEL;
/** Fitted sprites come in this many sizes to a doubling, so one is within 3% of any size. */
const FITS = 12;

/** The blocks that share a sprite. */
interface Kind {
  value: number;
  standing: Standing;
  /** x and y by turns, up to `end`. */
  places: number[];
  end: number;
}

type Swollen = { x: number; y: number; value: number; standing: Standing; swell: number };

/**
 * Blocks that wait to be drawn, the smallest values first. Those of one kind are drawn together,
 * since taking up another sprite costs as much as a stamp.
 */
export class BlockLayer {
  /** In order of value. There are four at most to a level. */
  private readonly kinds: Kind[] = [];
  private readonly swollen: Swollen[] = [];

  constructor(private readonly radiusOf: (value: number) => number) {}

  /** `swell` scales it for a moment, which is not worth a sprite. It then goes over the rest. */
  add(x: number, y: number, value: number, standing: Standing, swell: number): void {
    if (swell !== 1) return void this.swollen.push({ x, y, value, standing, swell });
    const kind = this.kindOf(value, standing);
    kind.places[kind.end++] = x | 0;
    kind.places[kind.end++] = y | 0;
  }

  draw(viewport: Viewport): void {
    for (const kind of this.kinds) {
      const { value, standing, places, end } = kind;
      if (end === 0) continue;
      kind.end = 0;
      const radius = this.radiusOf(value),
        sprite = fitted(radius * viewport.scale, value, standing);
      if (sprite) load(viewport.pen, sprite);
      for (let at = 0; at < end; at += 2) {
        if (sprite) viewport.copy(sprite, places[at], places[at + 1]);
        else stampLeanBlock(viewport, places[at], places[at + 1], radius, value, standing);
      }
    }
    while (this.swollen.length > 0) {
      const { x, y, value, standing, swell } = this.swollen.pop()!;
      stampLeanBlock(viewport, x, y, this.radiusOf(value), value, standing, swell);
    }
  }

  private kindOf(value: number, standing: Standing): Kind {
    const { kinds } = this;
    let i = 0;
    for (; i < kinds.length && kinds[i].value <= value; i++) {
      if (kinds[i].value === value && kinds[i].standing === standing) return kinds[i];
    }
    kinds.splice(i, 0, { value, standing, places: [], end: 0 });
    return kinds[i];
  }
}

/** At once, and at any size. Call `viewport.leave` afterwards. */
export function stampLeanBlock(
  viewport: Viewport,
  x: number,
  y: number,
  radius: number,
  value: number,
  standing: Standing,
  swell = 1,
): void {
  const sprite = spriteOf(WHOLE, value, standing, sizeFor(radius * viewport.scale));
  viewport.stamp(sprite, x, y, radius * swell);
}

/** Absent until a frame has time to make it. */
function fitted(px: number, value: number, standing: Standing): Sprite | undefined {
  const fit = Math.round(Math.log2(px) * FITS), key = keyOf(WHOLE, value, standing, SIZES + fit);
  const sprite = sprites.get(key);
  if (!sprite) makeInTime(keepFitted.bind(null, key, value, standing, 2 ** (fit / FITS)));
  return sprite;
}

function* keepFitted(key: number, value: number, standing: Standing, px: number): Job {
  sprites.keep(key, yield* bakeLayers(WHOLE, value, standing, px));
}
