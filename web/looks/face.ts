// A face is drawn in units of its own, looking along +x. `timeMs` sets when it blinks and flicks.
import { paintArt } from "./skins.ts";
import type { Mask } from "./faces.ts";
import type { Swatch } from "./swatches.ts";
import { TAU } from "./maths.ts";
import { CORAL, INK, PAPER } from "./colours.ts";
import { decalsOf } from "./decal.ts";
import { circle, inkPath, type Pen } from "./canvas.ts";

export type Mood = "calm" | "fierce" | "afraid" | "asleep";

const TONGUE = new Path2D("M0 0H.7L1.05-.26M.7 0L1.05.26");
const BROWS = new Path2D("M-.3-.1-.85-1.1M-.3.1-.85 1.1");
const LIDS = new Path2D("M-.2-1.05Q.1-.66-.2-.27M-.2 1.05Q.1.66-.2.27");
const EYE_X = -0.15, EYE_Y = 0.66, EYE_RADIUS = 0.6;
const WHITES = pair(EYE_RADIUS);
/** Pupils are ready-made for this many directions. */
const LOOKS = 64, PUPILS = looks(0.32), PINPRICKS = looks(0.18);
/** An outline's width is a whole number of these. */
export const LINE_STEP = 0.02;
const SHUT = 1, FROWNING = 2, EXPRESSIONS = 4;
const BLINK_EVERY_MS = 4300, BLINK_MS = 130, FLICK_EVERY_MS = 2700, FLICK_MS = 380;

function pair(radius: number, dx = 0, dy = 0): Path2D {
  const path = new Path2D();
  circle(path, EYE_X + dx, dy - EYE_Y, radius);
  circle(path, EYE_X + dx, dy + EYE_Y, radius);
  return path;
}

function looks(radius: number): Path2D[] {
  return Array.from(
    { length: LOOKS },
    (_, i) => pair(radius, 0.22 * Math.cos(i * TAU / LOOKS), 0.22 * Math.sin(i * TAU / LOOKS)),
  );
}

export function paintTongue(pen: Pen, timeMs: number): void {
  const flick = timeMs % FLICK_EVERY_MS / FLICK_MS;
  if (flick < 1) {
    const out = 0.1 + Math.sin(flick * Math.PI);
    pen.translate(out, 0);
    pen.strokeStyle = CORAL;
    pen.lineWidth = 0.22;
    pen.stroke(TONGUE);
    pen.translate(-out, 0);
  }
}

/** The eyes, and what is worn with them. `look` is the angle from straight ahead. */
export function paintFace(
  pen: Pen,
  { mask, swatch, line: ink }: { mask: Mask; swatch: Swatch; line: string },
  look: number,
  mood: Mood,
  line: number,
  timeMs: number,
  px: number,
): void {
  if (mask.under) paintArt(pen, mask.under, swatch, timeMs, px);
  if (!mask.eyeless) {
    const shut = mood === "asleep" || timeMs % BLINK_EVERY_MS < BLINK_MS;
    const expression = (shut ? SHUT : 0) | (mood === "fierce" ? FROWNING : 0);
    eyesOf(PAPER, ink, Math.round(line / LINE_STEP) * EXPRESSIONS + expression).draw(pen, px);
    if (!shut) {
      pen.fillStyle = INK;
      pen.fill(
        (mood === "afraid" ? PINPRICKS : PUPILS)[Math.round(look / TAU * LOOKS) & LOOKS - 1],
      );
    }
  }
  if (mask.over) paintArt(pen, mask.over, swatch, timeMs, px);
}

/** All but the pupils. */
const eyesOf = decalsOf([0.82, 1.38, -0.22, 0], (pen, white, ink, variant) => {
  inkPath(pen, WHITES, white, ink, Math.floor(variant / EXPRESSIONS) * LINE_STEP);
  if (variant & SHUT) pen.stroke(LIDS);
  pen.lineWidth = 0.34;
  if (variant & FROWNING) pen.stroke(BROWS);
});
