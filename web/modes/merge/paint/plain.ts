// Merge's plain painter: upright blocks with no shadow and no cord, a stiff tail and a still face.
import { BLOCK_RADIUS_MM, BLOCK_SPACING_MM } from "../../../../protocol/modes/merge/chain.ts";
import { Polyline, STRAY_PX } from "../../../game/render/polyline.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import type { Actor } from "../../../game/session/actor.ts";
import { type Context, stroke } from "../../../looks/canvas.ts";
import { stillFaceFor } from "../../../looks/head.ts";
import { length } from "../../../looks/maths.ts";
import { coloursOf } from "../../../looks/outfit.ts";
import { INK, PAPER } from "../../../looks/palette.ts";
import { drawSprite, sizeFor } from "../../../looks/sprites.ts";
import { blockSprite, GLINT, LABEL, PLATE } from "./block.ts";
import type { Relation } from "./look.ts";
import {
  type Block,
  HALO,
  HALO_LINE_MM,
  HEAD_RADIUS_MM,
  headOutfitOf,
  moodOf,
  type Painter,
  paintMuzzle,
  paintTailTip,
  relationOf,
  type Snake,
  swellOf,
} from "./painter.ts";

/** In the head's radii. The face is drawn over the value, so it sits well forward. */
const BARE = { size: 0.54, ahead: 1.18 }, WORN = { size: 0.44, ahead: 1.45 };
/** A smaller muzzle would hardly show behind the face that is worn on it. */
const MUZZLE_PX_MIN = 5;
const LAYERS = PLATE | GLINT | LABEL;

const polyline = new Polyline();

export const plain: Painter = { snake: paintSnake, food: paintBlock, marker: paintScaledBlock };

function paintSnake(viewport: Viewport, snake: Snake, nowMs: number): void {
  const { camera, ctx } = viewport, { actor, links } = snake;
  const lengthMm = links.at(-1)!.slot.at(nowMs) * BLOCK_SPACING_MM;
  // A little more length gives the tail its direction.
  polyline.lay(actor, lengthMm + BLOCK_RADIUS_MM, STRAY_PX / camera.pxPerMm);
  if (snake.own) paintHalo(ctx, polyline, lengthMm);
  paintTail(viewport, polyline, lengthMm, coloursOf(actor.snake.profile.skin)[0]);
  for (let i = links.length - 1; i >= 0; i--) {
    const link = links[i], head = i === 0;
    const { x, y } = head ? actor : polyline.locate(link.slot.at(nowMs) * BLOCK_SPACING_MM);
    if (!camera.sees(x, y, BLOCK_SPACING_MM)) continue;
    const radius = head ? HEAD_RADIUS_MM : BLOCK_RADIUS_MM, relation = relationOf(snake, i);
    paintBlock(viewport, { x, y, radius, value: link.value, relation }, swellOf(link, nowMs));
    if (head) paintFace(viewport, actor, relation);
  }
}

/** A block at its usual size has a sprite of just that size, so that its pixels are only copied. */
function paintBlock(viewport: Viewport, block: Block, swell: number): void {
  const { x, y, radius, value, relation } = block;
  if (swell !== 1) return paintScaledBlock(viewport, { ...block, radius: radius * swell });
  viewport.copy(blockSprite(LAYERS, value, relation, Math.log2(radius * viewport.scale)), x, y);
}

function paintScaledBlock(
  { ctx, scale }: Viewport,
  { x, y, radius, value, relation }: Block,
): void {
  drawSprite(ctx, blockSprite(LAYERS, value, relation, sizeFor(radius * scale)), x, y, radius);
}

/** The player's white edge, as one line from the head to the last block. */
function paintHalo(ctx: Context, line: Polyline, lengthMm: number): void {
  const { x, y, backMm, count } = line, end = line.locate(lengthMm);
  ctx.beginPath();
  // A line of no length would not be drawn.
  ctx.moveTo(x[0] + 1, y[0]);
  for (let i = 1; i < count && backMm[i] < lengthMm; i++) ctx.lineTo(x[i], y[i]);
  ctx.lineTo(end.x, end.y);
  stroke(ctx, INK, 2 * HALO * BLOCK_RADIUS_MM + HALO_LINE_MM);
  stroke(ctx, PAPER, 2 * HALO * BLOCK_RADIUS_MM);
}

function paintTail(viewport: Viewport, line: Polyline, lengthMm: number, colour: string): void {
  const { x, y } = line.locate(lengthMm), tip = line.locate(Infinity);
  const dx = x - tip.x, dy = y - tip.y, unit = 1000 / length(dx, dy);
  if (unit === Infinity || !viewport.camera.sees(x, y, BLOCK_SPACING_MM)) return;
  viewport.enter(x, y, dx * unit, dy * unit);
  paintTailTip(viewport.ctx, colour);
  viewport.leave();
}

function paintFace(viewport: Viewport, actor: Actor, relation: Relation): void {
  const outfit = headOutfitOf(actor), { size, ahead } = outfit.face ? WORN : BARE;
  const { ctx } = viewport, { x, y, angle } = actor, px = size * HEAD_RADIUS_MM * viewport.scale;
  const dx = HEAD_RADIUS_MM * Math.cos(angle), dy = HEAD_RADIUS_MM * Math.sin(angle);
  viewport.enter(x + ahead * dx, y + ahead * dy, size * dx, size * dy);
  if (outfit.face && px >= MUZZLE_PX_MIN) paintMuzzle(ctx, outfit);
  stillFaceFor(outfit, moodOf(actor, relation)).draw(ctx, px);
  viewport.leave();
}
