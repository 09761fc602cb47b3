// Merge's plain painter: a body with simple markings and no items, upright blocks with no shadow,
// and a still face. At minimal detail, other snakes have no markings.
import type { Viewport } from "../../../game/render/viewport.ts";
import type { Actor } from "../../../game/session/actor.ts";
import { MARKS } from "../../../looks/art.ts";
import { type Body, paintBody } from "../../../looks/body.ts";
import { stillFaceFor } from "../../../looks/head.ts";
import { type Layer, patch } from "../../../looks/motif.ts";
import type { Outfit } from "../../../looks/outfit.ts";
import type { Dashes } from "../../../looks/skins.ts";
import { drawSprite } from "../../../looks/sprites.ts";
import { blockSprite, GLINT, LABEL, paintHalo, PLATE, scalableSize } from "./block.ts";
import { type Block, layoutOf, moodOf, type Painter, paintMuzzle, type Snake } from "./painter.ts";

/** A smaller muzzle would hardly show behind the face. */
const MUZZLE_PX_MIN = 5;
const WHOLE = PLATE | GLINT | LABEL;

const simplified = new WeakMap<Outfit, Record<"marked" | "bare", Outfit>>();

export const plain: Painter = {
  body: paintSkin,
  block: paintLayers,
  head: paintHead,
  marker: paintScaled,
};

function paintSkin(viewport: Viewport, { own, outfit, blocks }: Snake, body: Body): void {
  if (own) { for (const block of blocks) paintHalo(viewport, block, 0); }
  const { marked, bare } = simplified.get(outfit) ?? simplify(outfit);
  paintBody(viewport.ctx, {
    ...body,
    outfit: own || viewport.detail !== "minimal" ? marked : bare,
    finish: own ? "own" : "flat",
    view: viewport.camera,
  });
}

function simplify(outfit: Outfit): Record<"marked" | "bare", Outfit> {
  const bare = { ...outfit, layers: [], shape: {}, wings: undefined };
  const both = { bare, marked: { ...bare, layers: [layerOf(outfit.dashes)] } };
  simplified.set(outfit, both);
  return both;
}

function layerOf({ length, period, width }: Dashes): Layer {
  return length === 0 ? { inks: [MARKS], period, spots: [[1, 0, width]] } : {
    inks: [MARKS],
    period,
    patches: [patch(0, -width, 0, width, length, width, length, -width)],
  };
}

/** A block at its usual size has a sprite of just that size, so that its pixels are only copied. */
function paintLayers(viewport: Viewport, block: Block, layers = WHOLE): void {
  const { x, y, radius, swell, value, relation } = block, px = radius * viewport.scale;
  if (swell === 1) return viewport.copy(blockSprite(layers, value, relation, Math.log2(px)), x, y);
  const sprite = blockSprite(layers, value, relation, scalableSize(px));
  drawSprite(viewport.ctx, sprite, x, y, radius * swell);
}

function paintScaled({ ctx, scale }: Viewport, { x, y, radius, value, relation }: Block): void {
  drawSprite(ctx, blockSprite(WHOLE, value, relation, scalableSize(radius * scale)), x, y, radius);
}

function paintHead(viewport: Viewport, block: Block, actor: Actor, outfit: Outfit): void {
  const { ctx } = viewport, { x, y, radius, swell, angle, relation } = block;
  const { size, ahead, label, behind } = layoutOf(outfit, relation),
    px = size * radius * viewport.scale;
  const dx = radius * swell * Math.cos(angle), dy = radius * swell * Math.sin(angle);
  paintLayers(viewport, block, PLATE | GLINT);
  viewport.enter(x + ahead * dx, y + ahead * dy, size * dx, size * dy);
  if (outfit.face && px >= MUZZLE_PX_MIN) paintMuzzle(ctx, outfit);
  stillFaceFor(outfit, moodOf(actor, relation)).draw(ctx, px);
  viewport.leave();
  const labelled = { ...block, x: x - behind * dx, y: y - behind * dy, radius: label * radius };
  paintLayers(viewport, labelled, LABEL);
}
