import {
  advance,
  CRUISE_GEAR,
  headingOf,
  packStep,
  type Pose,
  SPEEDS_MM,
  strideX,
  strideY,
} from "../../protocol/motion/motion.ts";
import { SHIELDED } from "../../protocol/wire/snapshot.ts";
import { distanceMm, INSIDE_MM } from "./bodies.ts";
import { Life, type World } from "./world.ts";

/** More than a boosting head and a closing wall can cover while the shield lasts. */
export const SPAWN_WALL_GAP_MM = 13_000;
/** Any more spawns wait for the next tick, so that a mass death cannot stall the arena. */
export const SPAWNS_PER_TICK_MAX = 64;

/** A place this clear is taken at once. Otherwise the clearest of PLACE_TRIES is. */
const CLEAR_MM = 5000;
const PLACE_TRIES = 24;
/** How far from a companion's head a snake is placed. */
const COMPANY_MM = 5500;
/** The head starts this many ticks short of the clear place, so that the way ahead is clear too. */
const RUN_UP_TICKS = 15;

const CRUISE_MM = SPEEDS_MM[CRUISE_GEAR];

/**
 * Starts a run: a shielded body in clear space, near the snake `companion` unless that is -1, and
 * `wallGapMm` from the wall if the arena is wide enough.
 */
export function spawn(
  world: World,
  id: number,
  lengthMm: number,
  companion: number,
  wallGapMm = SPAWN_WALL_GAP_MM,
): void {
  const head = choosePlace(world, companion, wallGapMm);
  layBody(world, id, head, lengthMm);
  world.life[id] = Life.alive;
  world.bornTick[id] = world.tick;
  world.point(id, head.heading);
  world.marks[id] = 0;
  world.mark(id, SHIELDED, true);
}

/** The head's place: beside the companion and going its way, or else anywhere. */
function choosePlace({ bodies, random, wall }: World, companion: number, wallGapMm: number): Pose {
  const pose = { x: 0, y: 0, heading: 0, gear: CRUISE_GEAR };
  const roomMm = Math.max(0, wall.targetMm - wallGapMm - RUN_UP_TICKS * CRUISE_MM);
  const alone = companion < 0;
  let bestMm = INSIDE_MM;
  for (let i = 0; i < PLACE_TRIES && bestMm < CLEAR_MM; i++) {
    // The square root spreads the places evenly over the disc.
    const awayMm = alone ? roomMm * Math.sqrt(random.below(10_000)) / 100 : COMPANY_MM;
    const direction = alone
      ? random.below(256)
      : bodies.heading(companion) + (i % 2 ? 40 : -40) + random.around(12);
    let x =
      (alone ? 0 : bodies.x[companion]) + awayMm * strideX(direction, CRUISE_GEAR) / CRUISE_MM | 0;
    let y =
      (alone ? 0 : bodies.y[companion]) + awayMm * strideY(direction, CRUISE_GEAR) / CRUISE_MM | 0;
    const outMm = distanceMm(x, y);
    if (outMm > roomMm) {
      x = x * roomMm / outMm | 0;
      y = y * roomMm / outMm | 0;
    }
    const clearMm = bodies.clearanceMm(x, y, CLEAR_MM, -1, bestMm);
    if (clearMm <= bestMm) continue;
    bestMm = clearMm;
    pose.x = x;
    pose.y = y;
  }
  if (alone) pose.heading = headingOf(-pose.x, -pose.y) + random.around(40) & 255;
  else {
    const dx = bodies.x[companion] - pose.x, dy = bodies.y[companion] - pose.y;
    // The place is moved in from a companion near the wall, who might then never catch up.
    const far = distanceMm(dx, dy) > 1.2 * COMPANY_MM;
    pose.heading = far ? headingOf(dx, dy) : bodies.heading(companion);
  }
  pose.x -= RUN_UP_TICKS * strideX(pose.heading, CRUISE_GEAR);
  pose.y -= RUN_UP_TICKS * strideY(pose.heading, CRUISE_GEAR);
  return pose;
}

/** Walks a winding way back from the head to the tail, then forward again laying the points. */
function layBody({ bodies, random }: World, id: number, head: Pose, lengthMm: number): void {
  const steps = Math.ceil(lengthMm / CRUISE_MM), pose = { ...head }, turns: number[] = [];
  for (let i = 0; i < steps; i++) {
    pose.x -= strideX(pose.heading, CRUISE_GEAR);
    pose.y -= strideY(pose.heading, CRUISE_GEAR);
    turns[i] = i % 6 === 0 ? random.around(3) : turns[i - 1];
    pose.heading = pose.heading - turns[i] & 255;
  }
  bodies.push(id, pose);
  for (let i = steps - 1; i >= 0; i--) {
    advance(pose, packStep(turns[i], 0, 0));
    bodies.push(id, pose);
  }
  bodies.trim(id, lengthMm, 0);
}
