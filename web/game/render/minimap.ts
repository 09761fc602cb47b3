import { CROWD_SIDE } from "../../../protocol/wire/board.ts";
import { crowned } from "../session/moments.ts";
import type { Session } from "../session/session.ts";
import { coloursOf } from "../../looks/outfit.ts";
import { CORAL, INK, SAND } from "../../looks/palette.ts";
import { heart } from "./friend.ts";
import { circle, type Context, crown, fill, stroke } from "../../looks/canvas.ts";

/** The board's map is 256 across. The rest is sea. */
export const MINIMAP_SPAN = 296;
const MIDDLE = 128, CELL = 2 * MIDDLE / CROWD_SIDE, CROWD = "#f5a76c";

/** Draws all but the followed snake, in the board's map units. */
export function drawMinimap(ctx: Context, { mirror }: Session): void {
  const { board, friends, leaders, ownId, wall } = mirror;
  ctx.beginPath();
  circle(ctx, MIDDLE, MIDDLE, MIDDLE);
  if (wall.targetMm < wall.radiusMm) {
    fill(ctx, CORAL);
    ctx.beginPath();
    circle(ctx, MIDDLE, MIDDLE, Math.min(MIDDLE - 10, MIDDLE * wall.targetMm / wall.radiusMm));
  }
  fill(ctx, SAND);

  ctx.save();
  ctx.clip();
  ctx.beginPath();
  for (let y = 0; y < CROWD_SIDE; y++) {
    for (let x = 0; x < CROWD_SIDE; x++) {
      if (board.crowd[y] >> x & 1) circle(ctx, (x + 0.5) * CELL, (y + 0.5) * CELL, CELL * 0.8);
    }
  }
  fill(ctx, CROWD);
  ctx.restore();

  for (let row = leaders.length - 1; row >= 0; row--) {
    if (leaders[row].id === ownId) continue;
    if (leaders[row] === crowned(mirror)) {
      crown(ctx, board.mapX[row], board.mapY[row] + 16, 25);
      continue;
    }
    ctx.beginPath();
    circle(ctx, board.mapX[row], board.mapY[row], 7);
    fill(ctx, coloursOf(leaders[row].skin)[0]);
    stroke(ctx, INK, 3);
  }
  for (const { mapX, mapY } of friends) heart(ctx, mapX, mapY, 20);
}
