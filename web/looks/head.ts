// A head is drawn in radii, facing along +x. `timeMs` sets when it blinks and flicks its tongue,
// and `px` is the pixels in a radius, or 0 to use no sprites.
import { STILL_MS } from "../ui/animation.ts";
import { paintArt } from "./art.ts";
import { lineWidthMm } from "./body.ts";
import { circle, type Context, fill, inkPath, shift, stroke, unshift } from "./canvas.ts";
import { Decal, decalsOf } from "./decal.ts";
import { angleBetween, TAU } from "./maths.ts";
import type { Outfit } from "./outfit.ts";
import { CORAL, INK, PAPER } from "./palette.ts";
import { createSprite, type Sprite, SpriteCache } from "./sprites.ts";

export type Mood = "calm" | "fierce" | "afraid" | "asleep";

export interface Head {
  x: number;
  y: number;
  angle: number;
  /** The angle that its eyes look along. */
  gaze: number;
}

/** Open at the neck. The snout ends close to one radius, where it collides. */
const SKULL = new Path2D(
  "M-1.5-.88C-1.1-.95-.9-1.2-.3-1.2C.5-1.2 1.15-.7 1.15 0C1.15.7.5 1.2-.3 1.2C-.9 1.2-1.1.95-1.5.88",
);
const TONGUE = new Path2D("M0 0H.7L1.05-.26M.7 0L1.05.26");
const BROWS = new Path2D("M-.3-.1-.85-1.1M-.3.1-.85 1.1");
const LIDS = new Path2D("M-.2-1.05Q.1-.66-.2-.27M-.2 1.05Q.1.66-.2.27");
export const EYE_X = -0.15, EYE_Y = 0.66;
const EYE_RADIUS = 0.6, PUPIL_RADIUS = 0.32, GLANCE = 0.22;
/** A lone eye's sprite looks one of this many ways. */
const EYE_WAYS = 8, EYE_PIXELS_MAX = 1e6;
/** An outline's width is rounded to a whole number of these, so that few decals are needed. */
const LINE_STEP = 0.02;
/** The width of the eyes' outline on a face that is not on a skull. */
export const FACE_LINE = 0.17;
const SHUT = 1, FROWNING = 2, EXPRESSIONS = 4;
const BLINK_EVERY_MS = 4300, BLINK_MS = 130, FLICK_EVERY_MS = 2700, FLICK_MS = 380;

const skullOf = decalsOf(
  [1.5, 1.38, -0.18, 0],
  (ctx, colour, line, steps) => inkPath(ctx, SKULL, colour, line, steps * LINE_STEP),
);

/** All of the eyes but the pupils. */
const eyesOf = decalsOf([0.82, 1.38, -0.22, 0], (ctx, white, ink, variant) => {
  traceEyes(ctx, EYE_RADIUS);
  fill(ctx, white);
  stroke(ctx, ink, Math.floor(variant / EXPRESSIONS) * LINE_STEP);
  if (variant & SHUT) ctx.stroke(LIDS);
  ctx.lineWidth = 0.34;
  if (variant & FROWNING) ctx.stroke(BROWS);
});

const eyes = new SpriteCache<number>(EYE_PIXELS_MAX);
const stillFaces = new WeakMap<Outfit, Partial<Record<Mood, Decal>>>();

/** Give each snake a different `timeMs`, so that they do not all blink together. */
export function paintHead(
  ctx: Context,
  { x, y, angle, gaze }: Head,
  radiusMm: number,
  outfit: Outfit,
  mood: Mood,
  timeMs: number,
  px = 0,
): void {
  const line = lineWidthMm(radiusMm) / radiusMm;
  const dx = radiusMm * Math.cos(angle), dy = radiusMm * Math.sin(angle);
  ctx.beginPath();
  shift(ctx, x, y, dx, dy);
  if (mood !== "asleep") paintTongue(ctx, timeMs);
  if (outfit.shape.horns) paintArt(ctx, outfit.shape.horns, outfit.swatch, timeMs, px);
  skullFor(outfit, radiusMm).draw(ctx, px);
  paintFace(ctx, outfit, angleBetween(angle, gaze), mood, line * 0.7, timeMs, px);
  unshift(ctx, x, y, dx, dy);
}

export function skullFor({ head, line }: Outfit, radiusMm: number): Decal {
  return skullOf(head, line, Math.round(lineWidthMm(radiusMm) / radiusMm / LINE_STEP));
}

export function paintTongue(ctx: Context, timeMs: number): void {
  const flick = timeMs % FLICK_EVERY_MS / FLICK_MS;
  if (flick < 1) {
    const out = 0.1 + Math.sin(flick * Math.PI);
    ctx.translate(out, 0);
    ctx.strokeStyle = CORAL;
    ctx.lineWidth = 0.22;
    ctx.stroke(TONGUE);
    ctx.translate(-out, 0);
  }
}

/** The eyes, and what is worn with them. `look` is the angle from straight ahead. */
export function paintFace(
  ctx: Context,
  { face, swatch, line }: Outfit,
  look: number,
  mood: Mood,
  lineWidth: number,
  timeMs: number,
  px: number,
): void {
  if (face?.under) paintArt(ctx, face.under, swatch, timeMs, px);
  if (!face?.eyeless) {
    const shut = mood === "asleep" || timeMs % BLINK_EVERY_MS < BLINK_MS;
    const expression = (shut ? SHUT : 0) | (mood === "fierce" ? FROWNING : 0);
    eyesOf(PAPER, line, Math.round(lineWidth / LINE_STEP) * EXPRESSIONS + expression).draw(ctx, px);
    if (!shut) {
      const radius = mood === "afraid" ? 0.18 : PUPIL_RADIUS;
      traceEyes(ctx, radius, GLANCE * Math.cos(look), GLANCE * Math.sin(look));
      fill(ctx, INK);
    }
  }
  if (face?.over) paintArt(ctx, face.over, swatch, timeMs, px);
}

/** The whole face as one decal, for the plain painters. It looks ahead and never blinks. */
export function stillFaceFor(outfit: Outfit, mood: Mood): Decal {
  const decals = stillFaces.get(outfit) ?? stillFaces.set(outfit, {}).get(outfit)!;
  return decals[mood] ??= new Decal((ctx) =>
    paintFace(ctx, outfit, 0, mood, FACE_LINE, STILL_MS, 0)
  );
}

/** One open eye about its middle, looking along `angle`, to be copied pixel for pixel. */
export function eyeSprite(px: number, angle: number): Sprite {
  const size = Math.max(1, Math.round(px)), way = Math.round(angle / TAU * EYE_WAYS) & EYE_WAYS - 1;
  const key = size * EYE_WAYS + way, reach = EYE_RADIUS + FACE_LINE / 2;
  return eyes.get(key) ?? eyes.keep(
    key,
    createSprite([reach, reach], size, (ctx) => {
      circle(ctx, 0, 0, EYE_RADIUS);
      fill(ctx, PAPER);
      stroke(ctx, INK, FACE_LINE);
      ctx.rotate(way * TAU / EYE_WAYS);
      ctx.beginPath();
      circle(ctx, GLANCE, 0, PUPIL_RADIUS);
      fill(ctx, INK);
    }),
  );
}

function traceEyes(ctx: Context, radius: number, dx = 0, dy = 0): void {
  ctx.beginPath();
  circle(ctx, EYE_X + dx, dy - EYE_Y, radius);
  circle(ctx, EYE_X + dx, dy + EYE_Y, radius);
}
