// How a skilled player hunts. Bots only head for a point before their prey, which seldom kills.
import { distanceMm } from "../../../../arena/world/bodies.ts";
import { aim, type Caution, safeHeading } from "../../../../arena/world/pilot.ts";
import { Life, type World } from "../../../../arena/world/world.ts";
import { BOOST } from "../../../../protocol/input.ts";
import {
  CRUISE_GEAR,
  headingOf,
  strideX,
  strideY,
  turnBetween,
} from "../../../../protocol/motion/motion.ts";

/** A skilled player decides this often and looks this far ahead, whether hunting or not. */
export const THINK_TICKS = 2, LOOK_TICKS = 81;

/** It crosses any way that it can reach first. */
export const DARING: Caution = { spareTicks: 0, doubtMm: -15 };

const SIGHT_MM = 30_000;
const BOOST_WITHIN_MM = 6000;
/** It means to cross its prey's way this long before the prey gets there. */
const LEAD_TICKS = 12;
const CHASE_TICKS_MAX = 150;
/** A chase is partly boosted. */
const CHASE_MM_PER_TICK = 160;

/** Steers across the way of a snake that it can cut off soon. A short one is the safer prey. */
export function strike(world: World, id: number): void {
  const { bodies, idLimit, life, marks } = world;
  let wanted = headingOf(-bodies.x[id], -bodies.y[id]), bestCost = Infinity, preyMm = Infinity;
  for (let other = 0; other < idLimit; other++) {
    if (other === id || life[other] !== Life.alive || marks[other] !== 0) continue;
    const apartMm = bodies.apartMm(id, other);
    if (apartMm > SIGHT_MM) continue;
    const ticks = ticksToCut(world, id, other), heading = aim(world, id, other, ticks, 0);
    const effort = ticks + Math.abs(turnBetween(bodies.heading(id), heading)) / 3 + apartMm / 1000;
    const cost = effort * Math.sqrt(bodies.bodyMm[other]);
    if (cost >= bestCost) continue;
    wanted = heading;
    bestCost = cost;
    preyMm = apartMm;
  }
  const heading = safeHeading(world, id, wanted, LOOK_TICKS, true, DARING);
  world.steer(id, heading, heading === wanted && preyMm < BOOST_WITHIN_MM ? BOOST : 0);
}

/** How far along the prey's way, in its ticks, the first place is that can be reached in time. */
function ticksToCut({ bodies }: World, id: number, prey: number): number {
  const way = bodies.heading(prey);
  let ticks = LEAD_TICKS;
  for (; ticks < CHASE_TICKS_MAX; ticks += 3) {
    const x = bodies.x[prey] + ticks * strideX(way, CRUISE_GEAR) - bodies.x[id];
    const y = bodies.y[prey] + ticks * strideY(way, CRUISE_GEAR) - bodies.y[id];
    if (distanceMm(x, y) <= (ticks - LEAD_TICKS) * CHASE_MM_PER_TICK) break;
  }
  return ticks;
}
