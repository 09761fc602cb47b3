import type { Controls } from "../input/controls.ts";
import { BOOST_PX, RING_PX } from "../input/stick.ts";
import { INK, PAPER, SUN } from "../../looks/colours.ts";
import { circle, fill, type Pen, stroke } from "../../looks/canvas.ts";

const DASHES = [2, 9], SOLID: number[] = [];

/** Draws in screen pixels. The dotted ring, where boost begins, shows as the finger nears it. */
export function drawJoystick(pen: Pen, { stick, boost }: Controls): void {
  if (!stick) return;
  pen.globalAlpha = 0.3;
  pen.beginPath();
  circle(pen, stick.baseX, stick.baseY, RING_PX);
  fill(pen, PAPER);
  stroke(pen, INK, 3);
  if (stick.reachPx > RING_PX) {
    pen.beginPath();
    circle(pen, stick.baseX, stick.baseY, BOOST_PX);
    pen.setLineDash(DASHES);
    pen.lineDashOffset = 0;
    pen.stroke();
    pen.setLineDash(SOLID);
  }
  pen.globalAlpha = 0.7;
  pen.beginPath();
  circle(pen, stick.x, stick.y, 20);
  fill(pen, boost ? SUN : PAPER);
  pen.stroke();
  pen.globalAlpha = 1;
}
