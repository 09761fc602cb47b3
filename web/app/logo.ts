// The game's name, spelled by four snakes.
import { INK, PAPER, SUN } from "../looks/colours.ts";
import { everyFrame, idleMs } from "../ui/animation.ts";
import { circle, fill, keepSharp, stroke } from "../looks/canvas.ts";
import { Spine } from "../looks/spine.ts";
import { lineWidthMm, paintBody } from "../looks/body.ts";
import { paintHead } from "../looks/head.ts";
import { skinOf } from "../looks/skins.ts";

const WIDTH_MM = 9000, RADIUS_MM = 330, STEPS = 60;
const EVERYWHERE = { sees: (): boolean => true };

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
  const pen = canvas.getContext("2d")!, spine = new Spine();
  keepSharp(canvas, signal, () => {
    pen.scale(canvas.width / WIDTH_MM, canvas.width / WIDTH_MM);
    pen.lineCap = pen.lineJoin = "round";
  });

  everyFrame(signal, (frameMs) => {
    const nowMs = idleMs(frameMs), lineMm = lineWidthMm(RADIUS_MM);
    pen.clearRect(0, 0, WIDTH_MM, WIDTH_MM);
    LETTERS.forEach((letter, index) => {
      for (let step = 0; step <= STEPS; step++) {
        const at = step / STEPS, sway = 45 * Math.sin(nowMs / 420 - at * 6 + index);
        const x = letter.x(at) + sway, y = letter.y(at) + sway / 2;
        if (step === 0) spine.begin(x, y, RADIUS_MM * 0.5, Infinity);
        else spine.extend(x, y);
      }
      spine.end();
      const angle = Math.atan2(-spine.acrossX[0], spine.acrossY[0]), skin = skinOf(letter.skin);
      const face = { x: spine.x[0], y: spine.y[0], angle, gaze: 1 + 1.5 * Math.sin(nowMs / 1300) };
      pen.beginPath();
      circle(pen, face.x, face.y, RADIUS_MM * 1.3 + 2 * lineMm);
      fill(pen, PAPER);
      paintBody(pen, EVERYWHERE, spine, RADIUS_MM, skin, "own");
      paintHead(pen, face, RADIUS_MM, skin, "calm", nowMs + index * 977);
    });
    pen.beginPath();
    circle(pen, 6550, 880 + 70 * Math.sin(nowMs / 300), 320);
    stroke(pen, PAPER, lineMm * 5);
    fill(pen, SUN);
    stroke(pen, INK, lineMm);
  });
}
