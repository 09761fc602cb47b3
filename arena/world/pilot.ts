// Steering that looks ahead, for bots and for the snakes of players who are away.
import {
  advance,
  chooseStep,
  CRUISE_GEAR,
  headingOf,
  type Pose,
  strideX,
  strideY,
} from "../../protocol/motion/motion.ts";
import { AWAY } from "../../protocol/wire/snapshot.ts";
import { distanceMm } from "./bodies.ts";
import { Life, type World } from "./world.ts";

/** Turns away from the wanted heading, in the order in which they are tried. */
const SWERVES = [0, 14, -14, 30, -30, 50, -50, 76, -76, 110, -110];
/** The way ahead is checked at every third tick of travel. */
const CHECK_TICKS = 3;
const MARGIN_MM = 180;

const AWAY_THINK_TICKS = 5;
const AWAY_LOOK_TICKS = 21;

/** A wary pilot foresees this many of the heads within RIVAL_REACH_MM. */
const RIVALS_MAX = 4;
const RIVAL_REACH_MM = 6000;

/** How a wary pilot allows for a rival's way. */
export interface Caution {
  /** It crosses that way only with this many ticks in hand. */
  spareTicks: number;
  /** It keeps this much more room for each tick ahead. Below 0, it counts on the rival swerving. */
  doubtMm: number;
}

const CAREFUL: Caution = { spareTicks: CHECK_TICKS, doubtMm: 15 };

/** The heading to a point ahead of another's head and to its right, both in ticks of cruising. */
export function aim(
  { bodies }: World,
  id: number,
  other: number,
  ahead: number,
  right: number,
): number {
  const way = bodies.heading(other), x = strideX(way, CRUISE_GEAR), y = strideY(way, CRUISE_GEAR);
  return headingOf(
    bodies.x[other] + ahead * x - right * y - bodies.x[id],
    bodies.y[other] + ahead * y + right * x - bodies.y[id],
  );
}

/**
 * The heading nearest to `wanted` that stays clear for `lookTicks`, or else the one that stays
 * clear longest. For a `wary` pilot, the way that nearby heads are going counts as taken.
 */
export function safeHeading(
  world: World,
  id: number,
  wanted: number,
  lookTicks: number,
  wary: boolean,
  caution = CAREFUL,
): number {
  const rivals = wary ? findRivals(world, id) : [];
  let best = wanted, bestTicks = -1;
  for (let i = 0; i < SWERVES.length && bestTicks < lookTicks; i++) {
    const heading = wanted + SWERVES[i] & 255;
    const ticks = clearTicks(world, id, heading, lookTicks, rivals, caution);
    if (ticks <= bestTicks) continue;
    best = heading;
    bestTicks = ticks;
  }
  return best;
}

/** Keeps the snakes of away players going straight while they can, and out of harm's way. */
export function steerAway(world: World): void {
  for (let id = world.tick % AWAY_THINK_TICKS; id < world.idLimit; id += AWAY_THINK_TICKS) {
    if (!(world.marks[id] & AWAY) || world.life[id] !== Life.alive) continue;
    const ahead = world.bodies.heading(id);
    world.point(id, safeHeading(world, id, ahead, AWAY_LOOK_TICKS, false));
  }
}

function findRivals({ bodies }: World, id: number): number[] {
  const count = bodies.near(bodies.x[id], bodies.y[id], RIVAL_REACH_MM, id), rivals = [];
  for (let i = 0; i < count && rivals.length < RIVALS_MAX; i++) {
    const other = bodies.nearIds[i];
    if (bodies.apartMm(id, other) <= RIVAL_REACH_MM) rivals.push(other);
  }
  return rivals;
}

/** How long the snake could steer for `heading` without hitting anything, up to `lookTicks`. */
function clearTicks(
  { bodies, physique, wall }: World,
  id: number,
  heading: number,
  lookTicks: number,
  rivals: readonly number[],
  { spareTicks, doubtMm }: Caution,
): number {
  const limit = physique.turnLimit(bodies.bodyMm[id]), roomMm = bodies.radiusMm[id] + MARGIN_MM;
  const pose = bodies.readHead(id);
  for (let tick = 1; tick <= lookTicks; tick++) {
    advance(pose, chooseStep(pose, heading, pose.gear, limit));
    if (tick % CHECK_TICKS !== 0) continue;
    if (distanceMm(pose.x, pose.y) + 2 * roomMm > wall.radiusMm) return tick - 1;
    if (bodies.anyNear(pose.x, pose.y, roomMm, id)) return tick - 1;
    for (const rival of rivals) {
      const wantedMm = roomMm + bodies.radiusMm[rival] + tick * doubtMm;
      if (gapToPathMm(pose, bodies.readHead(rival), tick + spareTicks) < wantedMm) return tick - 1;
    }
  }
  return lookTicks;
}

/** From `pose` to the line that the rival's head draws if it goes straight for `ticks`. */
function gapToPathMm(pose: Pose, rival: Pose, ticks: number): number {
  const alongX = strideX(rival.heading, rival.gear);
  const alongY = strideY(rival.heading, rival.gear);
  const dx = pose.x - rival.x, dy = pose.y - rival.y;
  const abreast = (dx * alongX + dy * alongY) / (alongX * alongX + alongY * alongY) | 0;
  const nearest = Math.max(0, Math.min(ticks, abreast));
  return distanceMm(dx - nearest * alongX, dy - nearest * alongY);
}
