// What any mode draws around a head, in world millimetres.
import type { Actor } from "../session/actor.ts";
import { INK, PAPER } from "../../looks/colours.ts";
import { idleMs } from "../../ui/animation.ts";
import { circle, fill, type Pen, stroke } from "../../looks/canvas.ts";

/** A chevron before the head, on the side that the player is steering to. */
export function paintAim(pen: Pen, { x, y, gaze }: Actor, radius: number, beyondMm = 0): void {
  pen.beginPath();
  for (let side = -1; side <= 1; side++) {
    const awayMm = beyondMm + radius * (side === 0 ? 4.3 : 3.6);
    const angle = gaze + side * 0.8 * radius / awayMm;
    pen.lineTo(x + awayMm * Math.cos(angle), y + awayMm * Math.sin(angle));
  }
  stroke(pen, PAPER, radius * 0.7);
  stroke(pen, INK, radius * 0.3);
}

/** A new snake's shield. */
export function paintBubble(pen: Pen, { x, y }: Actor, radiusMm: number, nowMs: number): void {
  const sizeMm = radiusMm * (1 + 0.055 * Math.sin(idleMs(nowMs) / 90));
  pen.beginPath();
  circle(pen, x, y, sizeMm);
  fill(pen, "#bfeaff55");
  stroke(pen, "#6cc0ee", sizeMm * 0.08);
  pen.beginPath();
  pen.arc(x, y, sizeMm * 0.76, -2.6, -1.8);
  stroke(pen, PAPER, sizeMm * 0.12);
}
