import {
  BLOCK_RADIUS_MM,
  BLOCK_SPACING_MM,
  headOf,
} from "../../../../protocol/modes/merge/chain.ts";
import { BOOST_GEARS } from "../../../../protocol/motion/motion.ts";
import { AWAY, SHIELDED } from "../../../../protocol/wire/snapshot.ts";
import { INK, PAPER } from "../../../looks/colours.ts";
import { decalsOf } from "../../../looks/decal.ts";
import { type Mood, paintFace, paintTongue } from "../../../looks/face.ts";
import { calm, idleMs } from "../../../ui/animation.ts";
import { leanPainters } from "../../../game/render/lean.ts";
import { circle, fill, inkPath, type Pen, stroke } from "../../../looks/canvas.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import { paintBubble } from "../../../game/render/trimmings.ts";
import { paintArt, type Skin, skinOf } from "../../../looks/skins.ts";
import type { Actor } from "../../../game/session/actor.ts";
import { angleBetween, lerp, TAU } from "../../../looks/maths.ts";
import { Spine } from "../../../looks/spine.ts";
import { type Place, stampBlock, stampValue } from "./block.ts";
import { type Chain, type Link, POP_MS } from "./chain.ts";
import { inksOf } from "./look.ts";
import { type Standing, standingOfBlock, standingOfHead } from "./standing.ts";

const SAMPLES_PER_BLOCK = 4;
export const HEAD_RADIUS_MM = 1.14 * BLOCK_RADIUS_MM;
/** In the head's radii. The face sits forward and the label back, so that neither hides the other. */
const FACE_SIZE = 0.58, FACE_AHEAD = 1.08, LABEL_SIZE = 0.94, LABEL_BEHIND = 0.1;
/** What is worn reaches further back than eyes do, so it sits further forward. */
const MASK_SIZE = 0.48, MASK_AHEAD = 1.38;
const MASKED_LABEL_SIZE = 0.84, LABEL_CLEARING = 0.78;
/** The white edge of the player's snake reaches this many of a block's radii. */
export const HALO = 1.42, HALO_LINE_MM = 90;
const TAIL_ART_MM = 300;
/** In metres. */
const TAIL = new Path2D("M0-.4Q-.7-.38-1.15 0Q-.7.38 0 .4");
export const tailOf = decalsOf(
  [0.62, 0.45, -0.575, 0],
  (pen, colour, line) => inkPath(pen, TAIL, colour, line, 0.07),
);
/** What a mask is worn on. */
const MUZZLE = new Path2D();
circle(MUZZLE, 0, 0, 1.15);
export const muzzleOf = decalsOf(
  [1.25, 1.25, 0, 0],
  (pen, colour, line) => inkPath(pen, MUZZLE, colour, line, 0.17),
);
const MOODS: Record<Standing, Mood> = {
  own: "calm",
  prey: "afraid",
  solid: "calm",
  threat: "fierce",
};

const spine = new Spine();
const place: Place = { x: 0, y: 0, angle: 0, radius: 0 };

/** Lays out the trail on which `placeOf` puts links, until the next call. */
export function traceChain(actor: Actor, { links }: Chain): void {
  actor.trace(spine, BLOCK_SPACING_MM / SAMPLES_PER_BLOCK, (links.length + 1) * BLOCK_SPACING_MM);
}

/** Where a link of the traced chain is. It lasts until the next call. */
export function placeOf(link: Link, nowMs: number): Place {
  const at = Math.max(0, Math.min(link.slot.at(nowMs) * SAMPLES_PER_BLOCK, spine.count - 1));
  const from = Math.min(Math.floor(at), spine.count - 2), to = from + 1, share = at - from;
  const { x, y, acrossX, acrossY } = spine;
  place.x = lerp(x[from], x[to], share);
  place.y = lerp(y[from], y[to], share);
  place.angle = Math.atan2(
    -lerp(acrossX[from], acrossX[to], share),
    lerp(acrossY[from], acrossY[to], share),
  );
  place.radius = swellOf(link, nowMs) *
    lerp(HEAD_RADIUS_MM, BLOCK_RADIUS_MM, Math.min(1, at / SAMPLES_PER_BLOCK));
  return place;
}

/** 1, but for a moment after the link has doubled. */
export function swellOf({ poppedMs }: Link, nowMs: number): number {
  const age = (nowMs - poppedMs) / POP_MS;
  return age >= 1 || calm() ? 1 : 1 + 0.9 * Math.sin(age * TAU) * (1 - age) ** 2;
}

/** `ownHead` is the value of the player's head, against which the blocks take their shapes. Call `viewport.leave` afterwards. */
export function paintSnake(
  viewport: Viewport,
  actor: Actor,
  chain: Chain,
  own: boolean,
  ownHead: number,
  nowMs: number,
): void {
  const { pen, camera } = viewport,
    shielded = actor.snake.marks & SHIELDED,
    faint = shielded && !own;
  if (!camera.sees(actor.x, actor.y, (chain.links.length + 1) * BLOCK_SPACING_MM)) return;
  if (faint) {
    viewport.leave();
    pen.globalAlpha = 0.5;
  }
  (viewport.spares(own) && leanPainters.chain || paintChain)(
    viewport,
    actor,
    chain,
    own,
    ownHead,
    nowMs,
  );
  if (shielded) {
    viewport.leave();
    paintBubble(pen, actor, 1.9 * HEAD_RADIUS_MM, nowMs);
    pen.beginPath();
  }
  if (faint) pen.globalAlpha = 1;
}

function paintChain(
  viewport: Viewport,
  actor: Actor,
  chain: Chain,
  own: boolean,
  ownHead: number,
  nowMs: number,
): void {
  const { camera } = viewport, { links } = chain, { profile, value: total } = actor.snake;
  traceChain(actor, chain);
  viewport.leave();
  if (own) paintHalo(viewport.pen, links, nowMs);
  paintCord(viewport, links[links.length - 1], skinOf(profile.skin), nowMs);
  for (let i = links.length - 1; i > 0; i--) {
    const { value } = links[i], { x, y } = placeOf(links[i], nowMs);
    if (!camera.sees(x, y, BLOCK_SPACING_MM)) continue;
    stampBlock(viewport, place, value, own ? "own" : standingOfBlock(value, ownHead));
  }
  if (camera.sees(actor.x, actor.y, 2 * BLOCK_SPACING_MM)) {
    // By the true total, since a cascade that is still playing must not hide a danger.
    const standing = own ? "own" : standingOfHead(headOf(total), ownHead);
    paintHead(viewport, placeOf(links[0], nowMs), actor, links[0].value, standing, nowMs);
  }
}

/** An actor's head block and face, at any place and size. It changes `at`. Call `viewport.leave` afterwards. */
export function paintHead(
  viewport: Viewport,
  at: Place,
  actor: Actor,
  value: number,
  standing: Standing,
  nowMs: number,
): void {
  const { angle, gaze, snake } = actor, timeMs = idleMs(nowMs + snake.profile.id * 977);
  const { pen } = viewport, cos = Math.cos(angle), sin = Math.sin(angle);
  const mood = moodOf(actor, standing);
  at.angle = standing === "threat" ? timeMs / 500 : angle;
  pen.beginPath();
  stampBlock(viewport, at, value, standing, false);
  const skin = skinOf(snake.profile.skin, mood === "asleep" ? "sleeper" : "awake");
  const masked = skin.mask.over ?? skin.mask.under,
    size = (masked ? MASK_SIZE : FACE_SIZE) * at.radius;
  const ahead = (masked ? MASK_AHEAD : FACE_AHEAD) * at.radius;
  viewport.enter(at.x + ahead * cos, at.y + ahead * sin, size * cos, size * sin);
  paintTongue(pen, timeMs);
  const px = size * viewport.scale;
  if (masked) muzzleOf(skin.head ?? skin.swatch[0], INK, 0).draw(pen, px);
  paintFace(pen, skin, angleBetween(angle, gaze), mood, 0.17, timeMs, px);
  at.x -= LABEL_BEHIND * at.radius * cos;
  at.y -= LABEL_BEHIND * at.radius * sin;
  at.radius *= masked ? MASKED_LABEL_SIZE : LABEL_SIZE;
  if (masked) {
    // Nothing that is worn may hide the value.
    viewport.leave();
    pen.arc(at.x, at.y, LABEL_CLEARING * at.radius, 0, TAU);
    fill(pen, inksOf(value)[0]);
    pen.beginPath();
  }
  stampValue(viewport, at, value);
}

export function moodOf({ gear, snake }: Actor, standing: Standing): Mood {
  if (snake.marks & AWAY) return "asleep";
  return standing === "own" && gear >= BOOST_GEARS ? "fierce" : MOODS[standing];
}

/** Only the player's snake has this white edge. */
function paintHalo(pen: Pen, links: Link[], nowMs: number): void {
  pen.beginPath();
  for (const link of links) {
    const { x, y, radius } = placeOf(link, nowMs);
    circle(pen, x, y, radius * HALO);
  }
  stroke(pen, INK, HALO_LINE_MM);
  fill(pen, PAPER);
}

/** A body of the snake's own colour shows between the blocks. Call `viewport.leave` afterwards. */
function paintCord(viewport: Viewport, last: Link, { swatch, shape }: Skin, nowMs: number): void {
  const { pen } = viewport, colour = swatch[0];
  const samples = Math.min(spine.count, last.slot.at(nowMs) * SAMPLES_PER_BLOCK);
  const { x, y, angle } = placeOf(last, nowMs);
  pen.beginPath();
  // A lone head covers it all.
  if (samples > 1) {
    for (let i = 0; i < samples; i += 2) pen.lineTo(spine.x[i], spine.y[i]);
    pen.lineTo(x, y);
    stroke(pen, INK, 860);
    stroke(pen, colour, 720);
    stroke(pen, swatch[1], 240);
    pen.beginPath();
  }
  const wagged = angle + 0.22 * Math.sin(idleMs(nowMs) / 110);
  const cos = Math.cos(wagged), sin = Math.sin(wagged);
  viewport.enter(x, y, 1000 * cos, 1000 * sin);
  tailOf(colour, INK, 0).draw(pen, 1000 * viewport.scale);
  if (!shape.tail) return;
  viewport.enter(x - 1000 * cos, y - 1000 * sin, TAIL_ART_MM * cos, TAIL_ART_MM * sin);
  paintArt(pen, shape.tail, swatch, idleMs(nowMs), TAIL_ART_MM * viewport.scale);
}
