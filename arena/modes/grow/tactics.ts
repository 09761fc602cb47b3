// How a Grow bot picks its next input.
import { BOOST } from "../../../protocol/input.ts";
import { BUBBLE } from "../../../protocol/modes/grow/bubble.ts";
import { headingOf, TICK_HZ, turnBetween } from "../../../protocol/motion/motion.ts";
import { aim, safeHeading } from "../../world/pilot.ts";
import { type Level, type Skill, SKILLS } from "../../world/bots.ts";
import { Life, type World } from "../../world/world.ts";

/** Grow's good bots look farther and never lapse, so that they last long enough to be rivals. */
export const GROW_SKILLS: Record<Level, Skill> = {
  ...SKILLS,
  good: { ...SKILLS.good, lookTicks: 48, lapses: 0 },
};

/** A bot that does not hunt ambles while some head is this close. */
const AMBLE_MM = 12_000;
const CUT_IN_MM = 4500;
/** No bot goes after a snake younger than this. */
const MERCY_TICKS = 10 * TICK_HZ;
/** An escort keeps this many ticks of travel to one side, and steers for a point as far ahead. */
const ESCORT_TICKS = 30;

/** Steers a living snake in its own way. */
export function think(world: World, id: number, skill: Skill): void {
  const { bodies, random } = world, prey = choosePrey(world, id, skill), ahead = bodies.heading(id);
  const apartMm = prey < 0 ? 0 : bodies.apartMm(id, prey);
  if (prey >= 0 && (skill.hunts || apartMm > AMBLE_MM)) {
    // Aim well ahead of the head, so as to lay a body across its way.
    const wanted = aim(world, id, prey, 22 + Math.min(apartMm, 8000) / 200 | 0, 0);
    const alongside = Math.abs(turnBetween(ahead, bodies.heading(prey))) < 64;
    go(world, id, skill, wanted, skill.boosts && alongside && apartMm < CUT_IN_MM ? BOOST : 0);
  } else {
    go(world, id, skill, ahead + random.around(22) & 255, 0);
  }
}

/** Steers a snake along beside a guest, not blocking them, but easy for them to cut off. */
export function escort(world: World, id: number, skill: Skill, guest: number): void {
  const { bodies } = world;
  const bearing = headingOf(bodies.x[id] - bodies.x[guest], bodies.y[id] - bodies.y[guest]);
  const side = turnBetween(bodies.heading(guest), bearing) < 0 ? -1 : 1;
  go(world, id, skill, aim(world, id, guest, ESCORT_TICKS, side * ESCORT_TICKS), 0);
}

/** Takes the wanted heading, or swerves without boost if it looks and sees danger. */
function go(world: World, id: number, skill: Skill, wanted: number, flags: number): void {
  const looks = world.random.below(100) >= skill.lapses;
  const heading = looks ? safeHeading(world, id, wanted, skill.lookTicks, skill.hunts) : wanted;
  world.steer(id, heading, heading === wanted ? flags : 0);
}

/**
 * The nearest head. A hunter will go farther for a longer snake, and no bot picks one that is young
 * or has a bubble.
 */
function choosePrey(world: World, id: number, skill: Skill): number {
  const { bodies, bornTick, idLimit, life, marks, tick } = world;
  let best = -1, bestCost = Infinity;
  for (let other = 0; other < idLimit; other++) {
    if (other === id || life[other] !== Life.alive) continue;
    if (tick < bornTick[other] + MERCY_TICKS || marks[other] & BUBBLE) continue;
    const cost = bodies.apartMm(id, other) / (skill.hunts ? Math.sqrt(bodies.bodyMm[other]) : 1);
    if (cost >= bestCost) continue;
    best = other;
    bestCost = cost;
  }
  return best;
}
