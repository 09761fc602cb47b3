// Food and snakes on a lean viewport. Their parts wait in layers until the viewport is left.
import {
  BLOCK_RADIUS_MM,
  BLOCK_SPACING_MM,
  headOf,
} from "../../../../protocol/modes/merge/chain.ts";
import { AWAY } from "../../../../protocol/wire/snapshot.ts";
import { coloursOf, INK, PAPER } from "../../../looks/colours.ts";
import { DecalLayer } from "../../../game/render/decal_layer.ts";
import { faces, type Outfit, outfitOf } from "../../../game/render/outfit.ts";
import { stroke } from "../../../looks/canvas.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import type { Actor } from "../../../game/session/actor.ts";
import { length } from "../../../looks/maths.ts";
import { Sketch, STRAY_PX } from "../../../game/render/sketch.ts";
import { BlockLayer } from "./block_layer.ts";
import type { Chain } from "./chain.ts";
import { foodRadiusMm } from "./food.ts";
import { HALO, HALO_LINE_MM, HEAD_RADIUS_MM, moodOf, muzzleOf, swellOf, tailOf } from "./snake.ts";
import { type Standing, standingOfBlock, standingOfHead } from "./standing.ts";

/** In the head's radii. The face is drawn over the value, so it sits further forward than usual. */
const FACE_SIZE = 0.54, FACE_AHEAD = 1.18, MASK_SIZE = 0.44, MASK_AHEAD = 1.45;

/** A smaller muzzle would hardly show behind its mask. */
const MUZZLE_PX_MIN = 5;

const sketch = new Sketch();
const food = new BlockLayer(foodRadiusMm), tails = new DecalLayer();
const bodies = new BlockLayer(() => BLOCK_RADIUS_MM), heads = new BlockLayer(() => HEAD_RADIUS_MM);
const muzzles = new DecalLayer();

function drawLayers(viewport: Viewport): void {
  food.draw(viewport);
  tails.draw(viewport);
  bodies.draw(viewport);
  heads.draw(viewport);
  muzzles.draw(viewport);
  faces.draw(viewport);
}

/** Call `viewport.leave` afterwards. */
export function paintLeanFood(
  viewport: Viewport,
  x: number,
  y: number,
  value: number,
  standing: Standing,
  swell: number,
): void {
  food.add(x, y, value, standing, swell);
  viewport.waiting = drawLayers;
}

/** `ownHead` is the value of the player's head, against which the blocks take their shapes. Call `viewport.leave` afterwards. */
export function paintLeanChain(
  viewport: Viewport,
  actor: Actor,
  { links, still }: Chain,
  own: boolean,
  ownHead: number,
  nowMs: number,
): void {
  const { camera } = viewport,
    outfit = outfitOf(actor, actor.snake.marks & AWAY ? "sleeper" : "awake");
  const last = links.length - 1;
  const lengthMm = (still ? last : links[last].slot.at(nowMs)) * BLOCK_SPACING_MM | 0;
  // A little more gives the tail its direction.
  sketch.lay(actor, lengthMm + BLOCK_RADIUS_MM, STRAY_PX / camera.pxPerMm | 0);
  sketch.locate(lengthMm);
  if (own) paintHalo(viewport, lengthMm);
  addTail(viewport, outfit);
  for (let i = last; i > 0; i--) {
    const link = links[i], { value } = link;
    sketch.locate((still ? i : link.slot.at(nowMs)) * BLOCK_SPACING_MM | 0);
    const { atX, atY } = sketch, standing = own ? "own" : standingOfBlock(value, ownHead);
    if (!camera.sees(atX, atY, BLOCK_SPACING_MM)) continue;
    bodies.add(atX, atY, value, standing, still ? 1 : swellOf(link, nowMs));
  }
  if (camera.sees(actor.x, actor.y, BLOCK_SPACING_MM)) {
    // By the true total, since a cascade that is still playing must not hide a danger.
    const standing = own ? "own" : standingOfHead(headOf(actor.snake.value), ownHead);
    heads.add(actor.x, actor.y, links[0].value, standing, still ? 1 : swellOf(links[0], nowMs));
    addFace(viewport, actor, outfit, standing);
  }
  viewport.waiting = drawLayers;
}

/** One line from the head to the place that the sketch has located, `lengthMm` behind it. */
function paintHalo(viewport: Viewport, lengthMm: number): void {
  const { pen } = viewport, { x, y, backMm, count, atX, atY } = sketch;
  viewport.leave();
  pen.beginPath();
  // A line of no length would have no ends.
  pen.moveTo(x[0] + 1, y[0]);
  for (let i = 1; i < count && backMm[i] < lengthMm; i++) pen.lineTo(x[i], y[i]);
  pen.lineTo(atX, atY);
  stroke(pen, INK, 2 * HALO * BLOCK_RADIUS_MM + HALO_LINE_MM);
  stroke(pen, PAPER, 2 * HALO * BLOCK_RADIUS_MM);
}

/** At the place that the sketch has located. It keeps its colour while the snake sleeps. */
function addTail({ camera, scale }: Viewport, outfit: Outfit): void {
  const { x, y, atX, atY, count } = sketch;
  const dx = atX - x[count - 1], dy = atY - y[count - 1], unit = 1000 / length(dx, dy);
  if (unit === Infinity || !camera.sees(atX, atY, BLOCK_SPACING_MM)) return;
  outfit.tail ??= tailOf(coloursOf(outfit.packed)[0], INK, 0);
  tails.add(outfit.tail, atX, atY, dx * unit, dy * unit, 1000 * scale);
}

function addFace({ scale }: Viewport, actor: Actor, outfit: Outfit, standing: Standing): void {
  const { masked } = outfit, cos = Math.cos(actor.angle), sin = Math.sin(actor.angle);
  const size = (masked ? MASK_SIZE : FACE_SIZE) * HEAD_RADIUS_MM;
  const ahead = (masked ? MASK_AHEAD : FACE_AHEAD) * HEAD_RADIUS_MM;
  const x = actor.x + ahead * cos, y = actor.y + ahead * sin;
  if (masked && size * scale >= MUZZLE_PX_MIN) {
    outfit.muzzle ??= muzzleOf(outfit.skin.head ?? outfit.colour, INK, 0);
    muzzles.add(outfit.muzzle, x, y, size * cos, size * sin, size * scale);
  }
  faces.add(outfit.faces[moodOf(actor, standing)], x, y, size * cos, size * sin, size * scale);
}
