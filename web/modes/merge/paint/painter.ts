// What Merge's full painter and its plain one have in common.
import { bodyRadiusMm, headOf, trailMm } from "../../../../protocol/modes/merge/chain.ts";
import { BOOST_GEARS } from "../../../../protocol/motion/motion.ts";
import { AWAY, SHIELDED } from "../../../../protocol/wire/snapshot.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import type { Actor } from "../../../game/session/actor.ts";
import { disc } from "../../../looks/art.ts";
import type { Body } from "../../../looks/body.ts";
import { type Context, inkPath } from "../../../looks/canvas.ts";
import { FACE_LINE, type Mood } from "../../../looks/head.ts";
import { clamp, lerp, type Point, TAU } from "../../../looks/maths.ts";
import { type Outfit, outfitOf } from "../../../looks/outfit.ts";
import { INK } from "../../../looks/palette.ts";
import { Spine } from "../../../looks/spine.ts";
import { calm } from "../../../ui/animation.ts";
import { type Block, LABEL, paintUpright } from "./block.ts";
import type { Link } from "./chain.ts";
import { OUTLINES, type Relation, relationOfBlock, relationOfHead } from "./look.ts";

/** Sizes are in world millimetres, but a marker's are in screen pixels. */
export interface Painter {
  /** The bare body. Every body is painted before any block, so that none hides a number. */
  body(viewport: Viewport, snake: Snake, body: Body, nowMs: number): void;
  /** A tail block, or food. */
  block(viewport: Viewport, block: Block): void;
  head(viewport: Viewport, block: Block, actor: Actor, outfit: Outfit, nowMs: number): void;
  /** A head at the edge of the screen. */
  marker(viewport: Viewport, block: Block, actor: Actor, outfit: Outfit, nowMs: number): void;
}

export interface Snake {
  actor: Actor;
  own: boolean;
  outfit: Outfit;
  /** Head first. */
  blocks: Block[];
}

/**
 * How a head is shared between the face and the value, in its radii. A face from the shop reaches
 * further back than bare eyes do, so the two move apart.
 */
const BARE = { size: 0.42, ahead: 0.84, label: 0.82, behind: 0.2 },
  WORN = { size: 0.44, ahead: 0.98, label: 0.72, behind: 0.32 };
/** A skin is drawn for samples this many of the body's radii apart. */
const SPACING = 0.7, TIP_SPACING_MM = 150;
/** A link that a merge has made swells for this long, by up to about 0.6 of this share. */
const POP_MS = 360, POP_SWELL = 0.6;

const MUZZLE = new Path2D(disc(0, 0, 1.15));
const MOODS: Record<Relation, Mood> = {
  own: "calm",
  prey: "afraid",
  solid: "calm",
  threat: "fierce",
};

const spine = new Spine(TIP_SPACING_MM);

export function layoutOf({ face }: Outfit): typeof BARE {
  return face ? WORN : BARE;
}

/** Paint it after the face, since nothing that is worn may hide the value. */
export function paintHeadLabel(viewport: Viewport, head: Block, outfit: Outfit): void {
  const { x, y, radius, swell, angle, relation } = head, { label, behind } = layoutOf(outfit);
  const back = radius * swell * behind * OUTLINES[relation].room ** 2;
  const at = { x: x - back * Math.cos(angle), y: y - back * Math.sin(angle) };
  paintUpright(viewport, { ...head, ...at, radius: label * radius }, LABEL);
}

/** What the face is on, in that face's units. */
export function paintMuzzle(ctx: Context, { head }: Outfit): void {
  inkPath(ctx, MUZZLE, head, INK, FACE_LINE);
}

export function moodOf({ gear, snake }: Actor, relation: Relation): Mood {
  if (snake.marks & AWAY) return "asleep";
  return relation === "own" && gear >= BOOST_GEARS ? "fierce" : MOODS[relation];
}

export function outfitFor({ snake: { marks, profile } }: Actor, own: boolean): Outfit {
  const state = marks & SHIELDED && !own ? "ghost" : marks & AWAY ? "sleeper" : "awake";
  return outfitOf(profile.skin, state);
}

/** The line that an actor's body lies on. It lasts until the next call. */
export function spineOf(actor: Actor): Spine {
  actor.trace(spine, SPACING * bodyRadiusMm(trailMm(actor.snake.value)), actor.lengthMm);
  return spine;
}

/** An actor's bare body, as wide as it collides. */
export function bodyOf(actor: Actor, outfit: Outfit): Body {
  const spine = spineOf(actor),
    fullMm = trailMm(actor.snake.value),
    radiusMm = bodyRadiusMm(fullMm);
  // A trail that is still growing is too short for its head, and must end in a point all the same.
  const stretch = fullMm / (spine.lengthMm || 1);
  const radiusAt = (backMm: number): number => bodyRadiusMm(fullMm - stretch * backMm);
  return { spine, radiusMm, radiusAt, outfit, finish: "flat" };
}

/**
 * An actor's links, set along its spine. They take their shapes against the player's `ownHead`,
 * which is absent for the player's own snake.
 */
export function blocksOn(
  spine: Spine,
  actor: Actor,
  links: Link[],
  ownHead: number | undefined,
  nowMs: number,
): Block[] {
  return links.map(({ value, backMm, radiusMm, poppedMs }, index) => {
    const relation = ownHead === undefined
      ? "own"
      // The shown head may be a few ticks old, which must not hide a danger.
      : index === 0
      ? relationOfHead(headOf(actor.snake.value), ownHead)
      : relationOfBlock(value, ownHead);
    const { x, y, angle } = index === 0 ? actor : placeOn(spine, backMm.at(nowMs));
    const radius = radiusMm.at(Math.max(nowMs, poppedMs)), age = (nowMs - poppedMs) / POP_MS;
    // A head comes to its size within a few frames, and no sprite is worth making on the way.
    const grown = radius / radiusMm.target;
    const pop = age >= 1 || calm() ? 0 : POP_SWELL * Math.sin(age * TAU) * (1 - age) ** 2;
    const swell = age >= 1 ? 1 : grown + pop;
    return { x, y, angle, radius: radiusMm.target, swell, value, relation };
  });
}

/** The place that is so far along a spine, or else its end. */
export function placeOn(spine: Spine, backMm: number): Point & { angle: number } {
  const { count, x, y, acrossX, acrossY, lengthMm } = spine;
  const at = spine.sampleAt(clamp(backMm, 0, lengthMm)), from = Math.min(Math.floor(at), count - 2);
  const between = (samples: Float32Array): number =>
    lerp(samples[from], samples[from + 1], at - from);
  return { x: between(x), y: between(y), angle: Math.atan2(-between(acrossX), between(acrossY)) };
}
