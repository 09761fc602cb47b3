// The quick way to paint a body: a straight length of its skin is drawn once, and laid along the
// spine in short strips. Only what moves on a skin is still drawn shape by shape.
import {
  allowance,
  bake,
  blit,
  load,
  makeNow,
  sizeFor,
  SIZES,
  type Sprite,
  SpriteCache,
} from "../../../game/render/sprites.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import type { Layer } from "../../../looks/motif.ts";
import { length, lerp } from "../../../looks/maths.ts";
import { Spine } from "../../../looks/spine.ts";
import { paintBody, PIECE_SAMPLES, type Strips } from "../../../looks/body.ts";
import { surface } from "../../../looks/pattern.ts";
import type { Skin } from "../../../looks/skins.ts";

/** Some 200 skins at the size of a new player's screen. */
const PIXELS_MAX = 6e6;
/** In radii, at every length. */
const SPACING = 0.7;
/** An outline is thinner on a thicker snake, so each this much of radius has a picture of its own. */
const GIRTH_MM = 80, GIRTHS = 16;
/** In samples. Strips overlap by enough to close the gap outside the tightest turn. */
const OVERLAP = 0.2, TAPER_OVERLAP = 0.07;
/** A strip ends before it turns this many radians, or strays this far from the spine. */
const TURN_MAX = 0.24, STRAY_PX = 0.8;

const pictures = new SpriteCache<number>(PIXELS_MAX);

class Tiler implements Strips {
  viewport!: Viewport;
  sprite!: Sprite;
  radiusMm = 0;
  layers = 0;
  ridged = false;
  scale = 0;
  private laying = false;

  lay(spine: Spine, from: number, to: number): void {
    const { viewport } = this, { acrossX, acrossY } = spine;
    const bendMax = 8 * STRAY_PX / (spine.spacingMm * viewport.scale);
    this.begin();
    for (let back = to, front; back > from; back = front) {
      // The picture is one piece long.
      const first = back - 1 - (back - 1) % PIECE_SAMPLES;
      for (front = back - 1; front > first; front--) {
        const turn = Math.abs(
          acrossX[back] * acrossY[front - 1] - acrossY[back] * acrossX[front - 1],
        );
        if (turn > TURN_MAX || turn * (back - front + 1) > bendMax) break;
      }
      this.strip(spine, front, back, OVERLAP, 1, this.sprite.originY);
    }
  }

  layTaper(spine: Spine, from: number): void {
    const { halves, lineMm } = surface, last = spine.count - 1, fullMm = this.radiusMm - lineMm / 2;
    const halfPx = this.sprite.pxPerUnit * fullMm / this.radiusMm;
    this.begin();
    const halfAt = (at: number): number => (halves[Math.floor(at)] + halves[Math.ceil(at)]) / 2;
    // The outline hides a step in width of about its own thickness.
    const stepMm = lineMm * 0.8 + STRAY_PX / this.viewport.scale;
    for (let front = from, back; front < last; front = back) {
      const end = Math.min(last, front + 1.5, front - front % PIECE_SAMPLES + PIECE_SAMPLES);
      for (back = front + 0.5; back < end && halfAt(front) - halfAt(back + 0.5) < stepMm;) {
        back += 0.5;
      }
      const girth = (halfAt(front) + halfAt(back)) / 2 / fullMm;
      this.strip(spine, front, back, TAPER_OVERLAP * (1 + girth), girth, halfPx);
    }
  }

  lift(): void {
    if (this.laying) this.viewport.leave();
    this.laying = false;
  }

  private begin(): void {
    if (this.laying) return;
    this.laying = true;
    this.viewport.pen.beginPath();
    load(this.viewport.pen, this.sprite);
  }

  /** Between two places on the spine, in one piece. `halfPx` is how much of the picture's width. */
  private strip(
    { x, y }: Spine,
    front: number,
    back: number,
    overlap: number,
    girth: number,
    halfPx: number,
  ): void {
    const { viewport, sprite } = this, { originX, originY, pxPerUnit } = sprite;
    const i = Math.floor(front), j = Math.ceil(back);
    const frontX = lerp(x[i], x[i + 1], front - i), frontY = lerp(y[i], y[i + 1], front - i);
    const samplePx = SPACING * pxPerUnit, spanPx = (back - front) * samplePx;
    const dx = (lerp(x[j], x[j - 1], j - back) - frontX) / spanPx;
    const dy = (lerp(y[j], y[j - 1], j - back) - frontY) / spanPx;
    const stretch = girth * this.radiusMm / pxPerUnit / length(dx, dy);
    const leftPx = originX + (front % PIECE_SAMPLES - PIECE_SAMPLES / 2) * samplePx;
    const upPx = originY * stretch, overlapPx = overlap * samplePx;
    viewport.enter(
      frontX - leftPx * dx + upPx * dy,
      frontY - leftPx * dy - upPx * dx,
      dx,
      dy,
      stretch,
    );
    blit(
      viewport.pen,
      sprite,
      leftPx - overlapPx,
      originY - halfPx,
      spanPx + 2 * overlapPx,
      2 * halfPx,
    );
  }
}

const tiler = new Tiler(), straight = new Spine();

/** Lasts until the next call. There are none while the picture waits for a later frame. */
export function stripsOf(
  viewport: Viewport,
  skinKey: number,
  skin: Skin,
  radiusMm: number,
): Strips | undefined {
  const moving = skin.layers.findIndex(moves);
  const { beaded } = skin.shape;
  // The seams between beads lie over the pattern.
  if (beaded && moving >= 0) return;
  const layers = moving < 0 ? skin.layers.length : moving;
  const size = sizeFor(radiusMm * viewport.scale), girth = Math.round(radiusMm / GIRTH_MM);
  const key = (skinKey * GIRTHS + girth) * SIZES + size;
  let sprite = pictures.get(key);
  if (!sprite) {
    if (allowance.bakes-- <= 0) return;
    const still = {
      ...skin,
      layers: skin.layers.slice(0, layers),
      shape: { beaded, ridge: moving < 0 ? skin.shape.ridge : undefined },
      wings: undefined,
    };
    sprite = pictures.keep(key, bakePiece(still, girth * GIRTH_MM, 2 ** size));
  }
  tiler.viewport = viewport;
  tiler.sprite = sprite;
  tiler.radiusMm = radiusMm;
  tiler.layers = layers;
  tiler.ridged = moving < 0;
  tiler.scale = viewport.scale;
  return tiler;
}

function moves({ flow, inks }: Layer): boolean {
  return !!flow || inks.length > 1;
}

/** The second piece of a straight body whose tail lies along +x, and a little of its neighbours. */
function bakePiece(skin: Skin, radiusMm: number, pxPerRadius: number): Sprite {
  const spacingMm = SPACING * radiusMm, pieceMm = PIECE_SAMPLES * spacingMm;
  straight.begin(-1.5 * pieceMm, 0, spacingMm, 3 * pieceMm);
  straight.extend(2 * pieceMm, 0);
  straight.end();
  return makeNow(bake((PIECE_SAMPLES / 2 + 1) * SPACING, 1, pxPerRadius, (pen) => {
    pen.scale(1 / radiusMm, 1 / radiusMm);
    paintBody(pen, { sees: () => true }, straight, radiusMm, skin, "flat");
  }));
}
