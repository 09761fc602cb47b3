// The game's name, spelled by four snakes.
import { INK, PAPER, SUN } from "../looks/palette.ts";
import { everyFrame, idleMs } from "../ui/animation.ts";
import { circle, fill, keepSharp, stroke } from "../looks/canvas.ts";
import { Spine } from "../looks/spine.ts";
import { lineWidthMm, paintBody } from "../looks/body.ts";
import { paintHead } from "../looks/head.ts";
import { outfitOf } from "../looks/outfit.ts";

const WIDTH_MM = 9000, RADIUS_MM = 330, STEPS = 60;

/** Each stroke runs from the head, at 0, to the tail, at 1. */
const LETTERS: { skin: number; x(at: number): number; y(at: number): number }[] = [
  {
    skin: 0,
    x: (at) => 1850 + 1300 * Math.cos(-0.85 - at * 4.9),
    y: (at) => 2350 + 1400 * Math.sin(-0.85 - at * 4.9),
  },
  {
    skin: 17,
    x: (at) => 4550 + (930 - 130 * at) * Math.cos(-1 - at * 6.9),
    y: (at) => 2830 + (950 - 130 * at) * Math.sin(-1 - at * 6.9),
  },
  { skin: 34, x: (at) => 6550 + 90 * Math.sin(at * 6), y: (at) => 2050 + at * 2150 },
  {
    skin: 51,
    x: (at) => 7680 + 70 * Math.sin(at * 7) + 1100 * Math.max(0, at * 3.4 - 2.4) ** 2,
    y: (at) => 750 + 3100 * Math.sin(Math.min(1.75, at * 1.75)),
  },
];

export function drawLogo(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const ctx = canvas.getContext("2d")!, spine = new Spine();
  keepSharp(canvas, signal, () => {
    ctx.scale(canvas.width / WIDTH_MM, canvas.width / WIDTH_MM);
    ctx.lineCap = ctx.lineJoin = "round";
  });

  everyFrame(signal, (frameMs) => {
    const nowMs = idleMs(frameMs), lineMm = lineWidthMm(RADIUS_MM);
    ctx.clearRect(0, 0, WIDTH_MM, WIDTH_MM);
    LETTERS.forEach((letter, index) => {
      for (let step = 0; step <= STEPS; step++) {
        const at = step / STEPS, sway = 45 * Math.sin(nowMs / 420 - at * 6 + index);
        const x = letter.x(at) + sway, y = letter.y(at) + sway / 2;
        if (step === 0) spine.begin(x, y, RADIUS_MM * 0.5, Infinity);
        else spine.extend(x, y);
      }
      spine.end();
      const { angle } = spine, outfit = outfitOf(letter.skin);
      const head = { x: spine.x[0], y: spine.y[0], angle, gaze: 1 + 1.5 * Math.sin(nowMs / 1300) };
      ctx.beginPath();
      circle(ctx, head.x, head.y, RADIUS_MM * 1.3 + 2 * lineMm);
      fill(ctx, PAPER);
      paintBody(ctx, { spine, radiusMm: RADIUS_MM, outfit, finish: "own" });
      paintHead(ctx, head, RADIUS_MM, outfit, "calm", nowMs + index * 977);
    });
    ctx.beginPath();
    circle(ctx, 6550, 880 + 70 * Math.sin(nowMs / 300), 320);
    stroke(ctx, PAPER, lineMm * 5);
    fill(ctx, SUN);
    stroke(ctx, INK, lineMm);
  });
}
