import { INK } from "../../looks/colours.ts";
import { fill, type Pen, stroke } from "../../looks/canvas.ts";

export const FRIEND = "#12e0a0";

/** A friend's mark, which reaches `size` from its middle. */
export function heart(pen: Pen, x: number, y: number, size: number): void {
  pen.beginPath();
  pen.arc(x - size / 2, y - size / 3, size / 2, 0.75 * Math.PI, 0);
  pen.arc(x + size / 2, y - size / 3, size / 2, Math.PI, 0.25 * Math.PI);
  pen.lineTo(x, y + size);
  pen.closePath();
  fill(pen, FRIEND);
  stroke(pen, INK, size / 5);
}
