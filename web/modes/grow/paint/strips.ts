// How the full painter draws a body in few canvas calls: a straight length of its skin is drawn
// once, and laid along the spine in short strips. Only what moves is still drawn shape by shape.
import type { Viewport } from "../../../game/render/viewport.ts";
import { paintBody, PIECE_SAMPLES, type Strips } from "../../../looks/body.ts";
import { length, lerp } from "../../../looks/maths.ts";
import type { Layer } from "../../../looks/motif.ts";
import type { Outfit } from "../../../looks/outfit.ts";
import type { Surface } from "../../../looks/pattern.ts";
import { Spine } from "../../../looks/spine.ts";
import { createSprite, sizeFor, type Sprite, SpriteCache } from "../../../looks/sprites.ts";
import type { Snake } from "./painter.ts";

/** Some 200 skins at the size of a new player's screen. */
const PIXELS_MAX = 6e6;
/** The distance between two samples, in radii. It is about the same at every length. */
const SPACING = 0.7;
/** A thick snake's outline is thinner for its size, so each step of radius has its own picture. */
const RADIUS_STEP_MM = 80;
/** In samples. Strips overlap by enough to close the gap outside the tightest turn. */
const OVERLAP = 0.2, TAPER_OVERLAP = 0.07;
/** A strip ends before it turns this many radians, or strays this far from the spine. */
const TURN_MAX = 0.24, STRAY_PX = 0.8;

const sprites = new SpriteCache<string>(PIXELS_MAX);
const straight = new Spine();

/**
 * Absent for a beaded snake whose skin moves, since the seams between beads lie over the pattern.
 */
export function stripsOf(viewport: Viewport, snake: Snake): Strips | undefined {
  const { actor, outfit, radiusMm, state } = snake, moving = outfit.layers.findIndex(moves);
  if (outfit.shape.beaded && moving >= 0) return;
  const layers = moving < 0 ? outfit.layers.length : moving;
  const size = sizeFor(radiusMm * viewport.scale);
  const roundedMm = Math.round(radiusMm / RADIUS_STEP_MM) * RADIUS_STEP_MM;
  const key = `${actor.snake.profile.skin} ${state} ${roundedMm} ${size}`;
  const sprite = sprites.get(key) ??
    sprites.keep(key, createPiece(outfit, layers, roundedMm, 2 ** size));
  return new SpriteStrips(viewport, sprite, layers);
}

function moves({ flow, inks }: Layer): boolean {
  return !!flow || inks.length > 1;
}

/** One piece of a straight body whose tail lies along +x, and a little of its two neighbours. */
function createPiece(worn: Outfit, layers: number, radiusMm: number, px: number): Sprite {
  const { beaded, ridge } = worn.shape;
  const shape = { beaded, ridge: layers === worn.layers.length ? ridge : undefined };
  const outfit = { ...worn, layers: worn.layers.slice(0, layers), shape, wings: undefined };
  const spacingMm = SPACING * radiusMm, pieceMm = PIECE_SAMPLES * spacingMm;
  straight.begin(-1.5 * pieceMm, 0, spacingMm, 3 * pieceMm);
  straight.extend(2 * pieceMm, 0);
  straight.end();
  return createSprite([(PIECE_SAMPLES / 2 + 1) * SPACING, 1], px, (ctx) => {
    ctx.scale(1 / radiusMm, 1 / radiusMm);
    paintBody(ctx, { spine: straight, radiusMm, outfit, finish: "flat" });
  });
}

class SpriteStrips implements Strips {
  constructor(
    private readonly viewport: Viewport,
    private readonly sprite: Sprite,
    readonly layers: number,
  ) {}

  lay(surface: Surface, from: number, to: number): void {
    const { viewport } = this, { spine } = surface, { acrossX, acrossY } = spine;
    const bendMax = 8 * STRAY_PX / (spine.spacingMm * viewport.scale);
    for (let back = to, front; back > from; back = front) {
      // The picture is one piece long.
      const first = back - 1 - (back - 1) % PIECE_SAMPLES;
      for (front = back - 1; front > first; front--) {
        const turn = Math.abs(
          acrossX[back] * acrossY[front - 1] - acrossY[back] * acrossX[front - 1],
        );
        if (turn > TURN_MAX || turn * (back - front + 1) > bendMax) break;
      }
      this.strip(surface, front, back, OVERLAP, 1, this.sprite.originY);
    }
    viewport.leave();
  }

  layTaper(surface: Surface, from: number): void {
    const { spine, radiusMm, halves, lineMm } = surface;
    const last = spine.count - 1, fullMm = radiusMm - lineMm / 2;
    const halfPx = this.sprite.pxPerUnit * fullMm / radiusMm;
    const halfAt = (at: number): number => (halves[Math.floor(at)] + halves[Math.ceil(at)]) / 2;
    // The outline hides a step in width of about its own thickness.
    const stepMm = lineMm * 0.8 + STRAY_PX / this.viewport.scale;
    for (let front = from, back; front < last; front = back) {
      const end = Math.min(last, front + 1.5, front - front % PIECE_SAMPLES + PIECE_SAMPLES);
      for (back = front + 0.5; back < end && halfAt(front) - halfAt(back + 0.5) < stepMm;) {
        back += 0.5;
      }
      const girth = (halfAt(front) + halfAt(back)) / 2 / fullMm;
      this.strip(surface, front, back, TAPER_OVERLAP * (1 + girth), girth, halfPx);
    }
    this.viewport.leave();
  }

  /**
   * Draws the strip between two places of one piece. `girth` is its share of the body's full width,
   * and `halfPx` is half the width to take from the picture.
   */
  private strip(
    { spine: { x, y }, radiusMm }: Surface,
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
    const stretch = girth * radiusMm / pxPerUnit / length(dx, dy);
    const frontPx = originX + (front % PIECE_SAMPLES - PIECE_SAMPLES / 2) * samplePx;
    const overlapPx = overlap * samplePx, width = spanPx + 2 * overlapPx, height = 2 * halfPx;
    const left = frontPx - overlapPx, top = originY - halfPx;
    viewport.enter(frontX, frontY, dx, dy, stretch);
    viewport.ctx.drawImage(
      sprite.image,
      left,
      top,
      width,
      height,
      -overlapPx,
      -halfPx,
      width,
      height,
    );
  }
}
