// A snake on a lean viewport: one line stroked three times, for its outline, its colour and its
// markings, and two stamps for its head. At the lowest step, others have no markings and no skull.
import { PAPER, SKIN_COLOUR_COUNT } from "../../../looks/colours.ts";
import { DecalLayer } from "../../../game/render/decal_layer.ts";
import type { Mood } from "../../../looks/face.ts";
import { faces, outfitOf } from "../../../game/render/outfit.ts";
import { type Pen, stroke } from "../../../looks/canvas.ts";
import { Lean } from "../../../game/render/quality.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import { SWATCHES } from "../../../looks/swatches.ts";
import type { Actor } from "../../../game/session/actor.ts";
import { Sketch, STRAY_PX } from "../../../game/render/sketch.ts";
import { lineWidthMm } from "../../../looks/body.ts";
import { skullFor } from "../../../looks/head.ts";
import type { Skin, State } from "../../../looks/skins.ts";
import { spacingOf } from "./snake.ts";

/** Its length and its period in samples, and its share of the body's width. No length makes a dot. */
type Dash = readonly [length: number, period: number, width: number];

/** What stands for each pattern of the free skins, in their order. */
const FREE: Dash[] = [
  [2, 4, 1],
  [0, 4, 0.8],
  [0, 2.7, 0.45],
  [1.3, 4, 1],
  [1.6, 2.7, 0.6],
  [0, 4, 0.7],
  [0.8, 2, 1],
  [3, 4, 0.4],
];
const BOUGHT: Record<keyof typeof SWATCHES, Dash> = {
  watermelon: [3.6, 4, 0.6],
  bee: [1.9, 4, 1],
  candy: [1.5, 4, 1],
  clownfish: [1.9, 5.3, 1],
  doughnut: [3.6, 4, 0.75],
  tiger: [0.6, 2, 1],
  koi: [0, 5.3, 0.95],
  skeleton: [0.6, 2, 0.8],
  wave: [0, 4, 0.65],
  circuit: [3, 4, 0.25],
  rainbow: [3, 6, 1],
  lava: [0.7, 2.7, 1],
  galaxy: [0, 4, 0.5],
  gold: [3, 4, 0.35],
};
const BY_SWATCH = new Map<unknown, Dash>(
  Object.entries(SWATCHES).map(([id, swatch]) => [swatch, BOUGHT[id as keyof typeof BOUGHT]]),
);

const ROUND_PX_MIN = 5;

const sketch = new Sketch(), dashes = [0.5, 0.5], SOLID: number[] = [];

const skulls = new DecalLayer();

function drawHeads(viewport: Viewport): void {
  skulls.draw(viewport);
  faces.draw(viewport);
}

/** `mood` is absent when the head is out of sight. Heads are drawn when the viewport is left. */
export function paintLeanSnake(
  viewport: Viewport,
  actor: Actor,
  own: boolean,
  radiusMm: number,
  state: State,
  mood?: Mood,
): void {
  const { camera, pen } = viewport,
    { x, y, backMm } = sketch,
    marked = own || viewport.lean < Lean.all;
  const outfit = outfitOf(actor, state), { skin } = outfit;
  const width = marked ? chooseDashes(actor, skin, radiusMm, camera.pxPerMm) : 0;
  const insideMm = 2 * (radiusMm - lineWidthMm(radiusMm));
  sketch.lay(actor, actor.lengthMm, STRAY_PX / camera.pxPerMm | 0);

  // Each run of sides that may show is stroked by itself, from the tail on.
  for (let i = sketch.count - 2, from = -1; i >= -1; i--) {
    if (i >= 0 && camera.sees(x[i], y[i], backMm[i + 1] - backMm[i] + 1.5 * radiusMm)) {
      if (from < 0) {
        from = i + 1;
        pen.beginPath();
        pen.moveTo(x[from], y[from]);
      }
      pen.lineTo(x[i], y[i]);
    } else if (from >= 0) {
      if (own) stroke(pen, PAPER, 2 * radiusMm + 4 * lineWidthMm(radiusMm));
      stroke(pen, outfit.line, 2 * radiusMm);
      stroke(pen, outfit.colour, insideMm);
      // The markings are counted from the head, so that they travel with it.
      if (marked) mark(pen, skin.swatch[1], insideMm * width, -backMm[from]);
      from = -1;
    }
  }
  if (!mood) return;
  const px = radiusMm * viewport.scale;
  const dx = radiusMm * Math.cos(actor.angle), dy = radiusMm * Math.sin(actor.angle);
  if (marked) skulls.add(skullFor(skin, radiusMm), actor.x, actor.y, dx, dy, px);
  faces.add(outfit.faces[mood], actor.x, actor.y, dx, dy, px);
  viewport.waiting = drawHeads;
}

/** Sets `dashes`, and returns their share of the body's width. */
function chooseDashes(actor: Actor, skin: Skin, radiusMm: number, pxPerMm: number): number {
  const style = Math.floor((actor.snake.profile.skin & 255) / SKIN_COLOUR_COUNT);
  const { 0: length, 1: period, 2: width } = BY_SWATCH.get(skin.swatch) ??
    FREE[style % FREE.length];
  // A dot too small to look round is a square, which is far quicker to paint.
  const square = length === 0 && radiusMm * pxPerMm < ROUND_PX_MIN, spacingMm = spacingOf(actor);
  dashes[0] = square ? width * radiusMm * 1.3 : length * spacingMm;
  dashes[1] = period * spacingMm - dashes[0];
  return width;
}

function mark(pen: Pen, colour: string, widthMm: number, offsetMm: number): void {
  const dotted = dashes[0] === 0;
  pen.setLineDash(dashes);
  pen.lineDashOffset = offsetMm;
  if (!dotted) pen.lineCap = "butt";
  stroke(pen, colour, widthMm);
  if (!dotted) pen.lineCap = "round";
  pen.setLineDash(SOLID);
}
