// A head is drawn in radii, facing along +x.
import { type Decal, decalsOf } from "./decal.ts";
import { LINE_STEP, type Mood, paintFace, paintTongue } from "./face.ts";
import { inkPath, type Pen, shift, unshift } from "./canvas.ts";
import { angleBetween } from "./maths.ts";
import { lineWidthMm } from "./body.ts";
import { paintArt, type Skin } from "./skins.ts";

export interface Face {
  x: number;
  y: number;
  angle: number;
  gaze: number;
}

/** Open at the neck. The snout ends close to one radius, where it collides. */
const SKULL = new Path2D(
  "M-1.5-.88C-1.1-.95-.9-1.2-.3-1.2C.5-1.2 1.15-.7 1.15 0C1.15.7.5 1.2-.3 1.2C-.9 1.2-1.1.95-1.5.88",
);

const skullOf = decalsOf(
  [1.5, 1.38, -0.18, 0],
  (pen, colour, line, steps) => inkPath(pen, SKULL, colour, line, steps * LINE_STEP),
);

export function skullFor({ head, swatch, line }: Skin, radiusMm: number): Decal {
  return skullOf(head ?? swatch[0], line, Math.round(lineWidthMm(radiusMm) / radiusMm / LINE_STEP));
}

/**
 * `timeMs` should differ between snakes, so that they do not all blink together. With `scale`, the
 * pixels in a millimetre, it is drawn from decals.
 */
export function paintHead(
  pen: Pen,
  { x, y, angle, gaze }: Face,
  radiusMm: number,
  skin: Skin,
  mood: Mood,
  timeMs: number,
  scale = 0,
): void {
  const line = lineWidthMm(radiusMm) / radiusMm, px = radiusMm * scale;
  const dx = radiusMm * Math.cos(angle), dy = radiusMm * Math.sin(angle);
  pen.beginPath();
  shift(pen, x, y, dx, dy);

  if (mood !== "asleep") paintTongue(pen, timeMs);
  if (skin.shape.horns) paintArt(pen, skin.shape.horns, skin.swatch, timeMs, px);
  skullFor(skin, radiusMm).draw(pen, px);
  paintFace(pen, skin, angleBetween(angle, gaze), mood, line * 0.7, timeMs, px);
  unshift(pen, x, y, dx, dy);
}
