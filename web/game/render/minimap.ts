import { CROWD_SIDE } from "../../../protocol/wire/board.ts";
import type { Session } from "../session/session.ts";
import { coloursOf, CORAL, INK, SAND } from "../../looks/colours.ts";
import { heart } from "./friend.ts";
import { circle, crown, fill, type Pen, stroke } from "../../looks/canvas.ts";

/** The board's map is 256 across. The rest is sea. */
export const MINIMAP_SPAN = 296;
const MIDDLE = 128, CELL = 2 * MIDDLE / CROWD_SIDE, CROWD = "#f5a76c";

/** Draws all but the player, in the board's map units. */
export function drawMinimap(pen: Pen, { mirror }: Session): void {
  const { board, friends, leaders, ownId, wall } = mirror;
  pen.beginPath();
  circle(pen, MIDDLE, MIDDLE, MIDDLE);
  if (wall.targetMm < wall.radiusMm) {
    fill(pen, CORAL);
    pen.beginPath();
    circle(pen, MIDDLE, MIDDLE, Math.min(MIDDLE - 10, MIDDLE * wall.targetMm / wall.radiusMm));
  }
  fill(pen, SAND);

  pen.save();
  pen.clip();
  pen.beginPath();
  for (let y = 0; y < CROWD_SIDE; y++) {
    for (let x = 0; x < CROWD_SIDE; x++) {
      if (board.crowd[y] >> x & 1) circle(pen, (x + 0.5) * CELL, (y + 0.5) * CELL, CELL * 0.8);
    }
  }
  fill(pen, CROWD);
  pen.restore();

  for (let row = leaders.length - 1; row >= 0; row--) {
    if (leaders[row].id === ownId) continue;
    if (row === 0) {
      crown(pen, board.mapX[row], board.mapY[row] + 16, 25);
      continue;
    }
    pen.beginPath();
    circle(pen, board.mapX[row], board.mapY[row], 7);
    fill(pen, coloursOf(leaders[row].skin)[0]);
    stroke(pen, INK, 3);
  }
  for (const { mapX, mapY } of friends) heart(pen, mapX, mapY, 20);
}
