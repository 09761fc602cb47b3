// Merge's full painter: blocks that turn under their labels and cast shadows, on a cord of the
// snake's own colours, with a tail that wags and a face that moves.
import { BLOCK_SPACING_MM } from "../../../../protocol/modes/merge/chain.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import type { Actor } from "../../../game/session/actor.ts";
import { paintArt } from "../../../looks/art.ts";
import { circle, type Context, fill, stroke } from "../../../looks/canvas.ts";
import { FACE_LINE, paintFace, paintTongue } from "../../../looks/head.ts";
import { angleBetween } from "../../../looks/maths.ts";
import { type Outfit, outfitOf } from "../../../looks/outfit.ts";
import { INK, PAPER } from "../../../looks/palette.ts";
import type { Spine } from "../../../looks/spine.ts";
import { drawSprite, sizeFor } from "../../../looks/sprites.ts";
import { idleMs } from "../../../ui/animation.ts";
import {
  blockSprite,
  GLINT,
  LABEL,
  paintShadow,
  PLATE,
  SHADOW,
  SHADOW_X,
  SHADOW_Y,
} from "./block.ts";
import type { Link } from "./chain.ts";
import { inksOf } from "./look.ts";
import {
  type Block,
  HALO,
  HALO_LINE_MM,
  headOutfitOf,
  moodOf,
  type Painter,
  paintMuzzle,
  paintTailTip,
  type Place,
  placeOf,
  relationOf,
  SAMPLES_PER_BLOCK,
  type Snake,
  spineOf,
} from "./painter.ts";

/**
 * In the head's radii. The face sits forward and the label back, so that neither hides the other. A
 * face from the shop reaches further back than bare eyes do, so it sits further forward still.
 */
const BARE = { size: 0.58, ahead: 1.08, label: 0.94 },
  WORN = { size: 0.48, ahead: 1.38, label: 0.84 };
const LABEL_BEHIND = 0.1, LABEL_CLEARING = 0.78;
const TAIL_ART_MM = 300;

export const full: Painter = {
  snake: paintSnake,
  food: (viewport, block, swell) =>
    paintBlock(viewport, { ...block, radius: block.radius * swell }),
  marker: paintHead,
};

function paintSnake(viewport: Viewport, snake: Snake, nowMs: number): void {
  const { camera, ctx } = viewport, { actor, links } = snake;
  const spine = spineOf(actor, links), places = links.map((link) => placeOf(spine, link, nowMs));
  if (snake.own) paintHalo(ctx, places);
  paintCord(viewport, spine, links.at(-1)!, outfitOf(actor.snake.profile.skin), nowMs);
  for (let i = links.length - 1; i >= 0; i--) {
    const { x, y, radius, angle } = places[i];
    if (!camera.sees(x, y, (i === 0 ? 2 : 1) * BLOCK_SPACING_MM)) continue;
    const block = { x, y, radius, value: links[i].value, relation: relationOf(snake, i) };
    if (i === 0) paintHead(viewport, block, actor, nowMs);
    else paintBlock(viewport, block, angle);
  }
}

/** The block turns by `angle`, and its `upright` layers do not. */
function paintBlock(viewport: Viewport, block: Block, angle = 0, upright = GLINT | LABEL): void {
  const { ctx } = viewport, { x, y, radius, value, relation } = block;
  const size = sizeFor(radius * viewport.scale);
  if (angle === 0 || relation === "prey") {
    const whole = blockSprite(SHADOW | PLATE | upright, value, relation, size);
    return drawSprite(ctx, whole, x, y, radius);
  }
  const dx = radius * Math.cos(angle), dy = radius * Math.sin(angle);
  viewport.enter(x + SHADOW_X * radius, y + SHADOW_Y * radius, dx, dy);
  paintShadow(ctx, relation);
  viewport.enter(x, y, dx, dy);
  drawSprite(ctx, blockSprite(PLATE, value, relation, size));
  viewport.leave();
  drawSprite(ctx, blockSprite(upright, value, "own", size), x, y, radius);
}

function paintHead(viewport: Viewport, block: Block, actor: Actor, nowMs: number): void {
  const { ctx, scale } = viewport,
    { x, y, radius, value, relation } = block,
    { angle, gaze } = actor;
  const timeMs = idleMs(nowMs + actor.snake.profile.id * 977);
  paintBlock(viewport, block, relation === "threat" ? timeMs / 500 : angle, GLINT);

  const outfit = headOutfitOf(actor), { size, ahead, label } = outfit.face ? WORN : BARE;
  const dx = radius * Math.cos(angle), dy = radius * Math.sin(angle), px = size * radius * scale;
  viewport.enter(x + ahead * dx, y + ahead * dy, size * dx, size * dy);
  paintTongue(ctx, timeMs);
  if (outfit.face) paintMuzzle(ctx, outfit);
  paintFace(ctx, outfit, angleBetween(angle, gaze), moodOf(actor, relation), FACE_LINE, timeMs, px);
  viewport.leave();

  const labelX = x - LABEL_BEHIND * dx, labelY = y - LABEL_BEHIND * dy, labelSize = label * radius;
  if (outfit.face) {
    // Nothing that is worn may hide the value.
    ctx.beginPath();
    circle(ctx, labelX, labelY, LABEL_CLEARING * labelSize);
    fill(ctx, inksOf(value)[0]);
  }
  const sprite = blockSprite(LABEL, value, "own", sizeFor(labelSize * scale));
  drawSprite(ctx, sprite, labelX, labelY, labelSize);
}

/** Only the player's snake has this white edge. */
function paintHalo(ctx: Context, places: Place[]): void {
  ctx.beginPath();
  for (const { x, y, radius } of places) circle(ctx, x, y, radius * HALO);
  stroke(ctx, INK, HALO_LINE_MM);
  fill(ctx, PAPER);
}

/** The body that shows between the blocks, and the tail behind the `last` of them. */
function paintCord(
  viewport: Viewport,
  spine: Spine,
  last: Link,
  { swatch, shape }: Outfit,
  nowMs: number,
): void {
  const { ctx, scale } = viewport, { x, y, angle } = placeOf(spine, last, nowMs);
  const samples = Math.min(spine.count, last.slot.at(nowMs) * SAMPLES_PER_BLOCK);
  // A lone head would cover the whole cord.
  if (samples > 1) {
    ctx.beginPath();
    for (let i = 0; i < samples; i += 2) ctx.lineTo(spine.x[i], spine.y[i]);
    ctx.lineTo(x, y);
    stroke(ctx, INK, 860);
    stroke(ctx, swatch[0], 720);
    stroke(ctx, swatch[1], 240);
  }
  const wagged = angle + 0.22 * Math.sin(idleMs(nowMs) / 110);
  const cos = Math.cos(wagged), sin = Math.sin(wagged);
  viewport.enter(x, y, 1000 * cos, 1000 * sin);
  paintTailTip(ctx, swatch[0]);
  if (shape.tail) {
    viewport.enter(x - 1000 * cos, y - 1000 * sin, TAIL_ART_MM * cos, TAIL_ART_MM * sin);
    paintArt(ctx, shape.tail, swatch, idleMs(nowMs), TAIL_ART_MM * scale);
  }
  viewport.leave();
}
