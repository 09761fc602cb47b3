// Blocks and snakes on a lean stage. A block is one upright sprite, of just the size that it
// is shown at, so that its pixels are only copied.
import { BLOCK_RADIUS_MM, BLOCK_SPACING_MM, headOf } from "../../protocol/merge/chain.ts";
import { AWAY } from "../../protocol/snapshot.ts";
import { INK } from "../draw/colours.ts";
import { allowance, sizeFor, SIZES } from "../draw/sprites.ts";
import type { Stage } from "../draw/stage.ts";
import { stillFace } from "../draw/still_face.ts";
import { skinOf } from "../grow/skins.ts";
import type { Actor } from "../play/actor.ts";
import { length } from "../play/maths.ts";
import { Sketch, STRAY_PX } from "../play/sketch.ts";
import { bakeLayers, FACE, GLINT, keyOf, LABEL, spriteOf, sprites } from "./block.ts";
import type { Chain } from "./chain.ts";
import { HEAD_RADIUS_MM, moodOf, muzzleOf, swellOf, tailOf } from "./snake.ts";
import { type Standing, standingOfBlock, standingOfHead } from "./standing.ts";

const WHOLE = FACE | GLINT | LABEL;
/** Fitted sprites come in this many sizes to a doubling, so one is within 3% of any size. */
const FITS = 12;
/** In the head's radii. The face is drawn over the value, so it sits further forward than usual. */
const FACE_SIZE = 0.54, FACE_AHEAD = 1.18, MASK_SIZE = 0.44, MASK_AHEAD = 1.45;

const sketch = new Sketch();

/** `swell` scales it for a moment, which is not worth a sprite. Call `stage.leave` afterwards. */
export function stampLeanBlock(
  stage: Stage,
  x: number,
  y: number,
  radius: number,
  swell: number,
  value: number,
  standing: Standing,
): void {
  const px = radius * stage.scale;
  if (swell === 1) {
    const fit = Math.round(Math.log2(px) * FITS), key = keyOf(WHOLE, value, standing, SIZES + fit);
    let sprite = sprites.get(key);
    if (!sprite && allowance.bakes-- > 0) {
      sprite = sprites.keep(key, bakeLayers(WHOLE, value, standing, 2 ** (fit / FITS)));
    }
    if (sprite) return stage.copy(sprite, x, y);
  }
  stage.stamp(spriteOf(WHOLE, value, standing, sizeFor(px)), x, y, radius * swell);
}

/** `ownHead` is the value of the player's head, against which the blocks take their shapes. Call `stage.leave` afterwards. */
export function paintLeanChain(
  stage: Stage,
  actor: Actor,
  { links }: Chain,
  own: boolean,
  ownHead: number,
  nowMs: number,
): void {
  const { camera, pen } = stage, { marks, profile, value: total } = actor.snake;
  const skin = skinOf(profile.skin), lengthMm = links.at(-1)!.slot.at(nowMs) * BLOCK_SPACING_MM;
  // A little more gives the tail its direction.
  sketch.lay(actor, lengthMm + BLOCK_RADIUS_MM, STRAY_PX / camera.pxPerMm);
  sketch.locate(lengthMm);
  paintTail(stage, skin.swatch[0]);
  for (let i = links.length - 1; i > 0; i--) {
    const link = links[i], { value } = link;
    sketch.locate(link.slot.at(nowMs) * BLOCK_SPACING_MM);
    const { atX, atY } = sketch, standing = own ? "own" : standingOfBlock(value, ownHead);
    if (!camera.sees(atX, atY, BLOCK_SPACING_MM)) continue;
    stampLeanBlock(stage, atX, atY, BLOCK_RADIUS_MM, swellOf(link, nowMs), value, standing);
  }
  const { x, y } = actor;
  if (camera.sees(x, y, BLOCK_SPACING_MM)) {
    // By the true total, since a cascade that is still playing must not hide a danger.
    const standing = own ? "own" : standingOfHead(headOf(total), ownHead), [head] = links;
    stampLeanBlock(stage, x, y, HEAD_RADIUS_MM, swellOf(head, nowMs), head.value, standing);
    const worn = marks & AWAY ? skinOf(profile.skin, "sleeper") : skin;
    const masked = worn.mask.over ?? worn.mask.under;
    const size = (masked ? MASK_SIZE : FACE_SIZE) * HEAD_RADIUS_MM, px = size * stage.scale;
    const ahead = (masked ? MASK_AHEAD : FACE_AHEAD) * HEAD_RADIUS_MM;
    const cos = Math.cos(actor.angle), sin = Math.sin(actor.angle);
    stage.enter(x + ahead * cos, y + ahead * sin, size * cos, size * sin);
    if (masked) muzzleOf(skin.head ?? skin.swatch[0], INK, 0).draw(pen, px);
    stillFace(worn, moodOf(actor, standing)).draw(pen, px);
  }
}

/** At the place that the sketch has located. */
function paintTail(stage: Stage, colour: string): void {
  const { camera, pen } = stage, { x, y, atX, atY, count } = sketch;
  const dx = atX - x[count - 1], dy = atY - y[count - 1], unit = 1000 / length(dx, dy);
  if (unit === Infinity || !camera.sees(atX, atY, BLOCK_SPACING_MM)) return;
  stage.enter(atX, atY, dx * unit, dy * unit);
  tailOf(colour, INK, 0).draw(pen, 1000 * stage.scale);
}
