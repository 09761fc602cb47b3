// What Merge's full painter and its plain one have in common.
import {
  BLOCK_RADIUS_MM,
  BLOCK_SPACING_MM,
  headOf,
} from "../../../../protocol/modes/merge/chain.ts";
import { BOOST_GEARS } from "../../../../protocol/motion/motion.ts";
import { AWAY } from "../../../../protocol/wire/snapshot.ts";
import type { Viewport } from "../../../game/render/viewport.ts";
import type { Actor } from "../../../game/session/actor.ts";
import { disc } from "../../../looks/art.ts";
import { type Context, inkPath } from "../../../looks/canvas.ts";
import { FACE_LINE, type Mood } from "../../../looks/head.ts";
import { lerp, type Point, TAU } from "../../../looks/maths.ts";
import { type Outfit, outfitOf } from "../../../looks/outfit.ts";
import { INK } from "../../../looks/palette.ts";
import { Spine } from "../../../looks/spine.ts";
import { calm } from "../../../ui/animation.ts";
import { type Link, POP_MS } from "./chain.ts";
import { type Relation, relationOfBlock, relationOfHead } from "./look.ts";

export interface Painter {
  /** In world millimetres. */
  snake(viewport: Viewport, snake: Snake, nowMs: number): void;
  /** In world millimetres. `swell` scales it for a moment. */
  food(viewport: Viewport, block: Block, swell: number): void;
  /** A head at the edge of the screen, in screen pixels. */
  marker(viewport: Viewport, block: Block, actor: Actor, nowMs: number): void;
}

export interface Snake {
  actor: Actor;
  links: Link[];
  own: boolean;
  /** The value of the player's head, against which the blocks take their shapes. */
  ownHead: number;
}

export interface Block extends Point {
  radius: number;
  value: number;
  relation: Relation;
}

export interface Place extends Point {
  radius: number;
  angle: number;
}

export const SAMPLES_PER_BLOCK = 4;
export const HEAD_RADIUS_MM = 1.14 * BLOCK_RADIUS_MM;
/** The white edge of the player's snake reaches this many of a block's radii. */
export const HALO = 1.42, HALO_LINE_MM = 90;

const TAIL = new Path2D("M0-.4Q-.7-.38-1.15 0Q-.7.38 0 .4");
const MUZZLE = new Path2D(disc(0, 0, 1.15));
const MOODS: Record<Relation, Mood> = {
  own: "calm",
  prey: "afraid",
  solid: "calm",
  threat: "fierce",
};

const spine = new Spine();

/** The tip of the tail, in metres behind the last block. */
export function paintTailTip(ctx: Context, colour: string): void {
  inkPath(ctx, TAIL, colour, INK, 0.07);
}

/** What a face from the shop is worn on, in that face's units. */
export function paintMuzzle(ctx: Context, { head }: Outfit): void {
  inkPath(ctx, MUZZLE, head, INK, FACE_LINE);
}

/** What the link at an index is to the player. */
export function relationOf({ actor, links, own, ownHead }: Snake, index: number): Relation {
  if (own) return "own";
  if (index > 0) return relationOfBlock(links[index].value, ownHead);
  // A head goes by the true total, since merges that are still playing must not hide a danger.
  return relationOfHead(headOf(actor.snake.value), ownHead);
}

export function moodOf({ gear, snake }: Actor, relation: Relation): Mood {
  if (snake.marks & AWAY) return "asleep";
  return relation === "own" && gear >= BOOST_GEARS ? "fierce" : MOODS[relation];
}

/** What a head wears. Only its face loses its colour while the player is away. */
export function headOutfitOf({ snake: { marks, profile } }: Actor): Outfit {
  return outfitOf(profile.skin, marks & AWAY ? "sleeper" : "awake");
}

/** How much larger than usual a link is. It swells for a moment after it has doubled. */
export function swellOf({ poppedMs }: Link, nowMs: number): number {
  const age = (nowMs - poppedMs) / POP_MS;
  return age >= 1 || calm() ? 1 : 1 + 0.9 * Math.sin(age * TAU) * (1 - age) ** 2;
}

/** The line that an actor's links lie on. It lasts until the next call. */
export function spineOf(actor: Actor, links: Link[]): Spine {
  actor.trace(spine, BLOCK_SPACING_MM / SAMPLES_PER_BLOCK, (links.length + 1) * BLOCK_SPACING_MM);
  return spine;
}

export function placeOf(
  { count, x, y, acrossX, acrossY }: Spine,
  link: Link,
  nowMs: number,
): Place {
  const at = Math.max(0, Math.min(link.slot.at(nowMs) * SAMPLES_PER_BLOCK, count - 1));
  const from = Math.min(Math.floor(at), count - 2);
  const between = (samples: Float32Array): number =>
    lerp(samples[from], samples[from + 1], at - from);
  const radius = lerp(HEAD_RADIUS_MM, BLOCK_RADIUS_MM, Math.min(1, at / SAMPLES_PER_BLOCK));
  return {
    x: between(x),
    y: between(y),
    angle: Math.atan2(-between(acrossX), between(acrossY)),
    radius: radius * swellOf(link, nowMs),
  };
}
