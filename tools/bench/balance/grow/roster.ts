// The ways to play Grow that the benchmark compares.
import { GROW_SKILLS, think } from "../../../../arena/modes/grow/tactics.ts";
import type { Skill } from "../../../../arena/world/bots.ts";
import { safeHeading } from "../../../../arena/world/pilot.ts";
import { Life, type World } from "../../../../arena/world/world.ts";
import { BOOST } from "../../../../protocol/input.ts";
import { unpackGauges } from "../../../../protocol/modes/grow/gauges.ts";
import { TICK_HZ } from "../../../../protocol/motion/motion.ts";
import type { Script } from "../player.ts";
import { DARING, LOOK_TICKS, strike, THINK_TICKS } from "./hunter.ts";
import { driftingRing, eight, follow, type Pattern, ring, wallLap, wavyRing } from "./patterns.ts";

/** Half of the gauge, which leaves time for a few tries. */
const LURK_HEAT = 8;
const AMBUSH_MM = 4000;

type Boosting = (world: World, id: number) => boolean;

/** Plays as a bot of that skill does. */
export function playingLike(skill: Skill): Script {
  return (world, id) => () => {
    if ((world.tick + id) % skill.thinkTicks === 0) think(world, id, skill);
  };
}

/** The skilled player. */
export const hunting: Script = (world, id) => () => {
  if (world.tick % THINK_TICKS === 0) strike(world, id);
};

/** Never steers, and only asks for a new snake. */
export const respawning: Script = () => () => {};

/** The people of a crowded arena, in the same mix as the bots of a quiet one. */
export const RIVALS: Script[] = (["easy", "fair", "easy", "good", "easy", "fair"] as const)
  .map((level) => playingLike(GROW_SKILLS[level]));

/** Does what the first hint asks, a quarter turn to one side, at some time in its first 3 s. */
export const turningOnce: Script = (world, id) => {
  const turnTick = world.tick + TICK_HZ / 2 + world.random.below(2.5 * TICK_HZ);
  const heading = world.bodies.heading(id) + world.random.pick([-64, 64]) & 255;
  return () => {
    if (world.tick === turnTick) world.steer(id, heading, 0);
  };
};

export function blind(pattern: Pattern, fromM = 0): Script {
  return (world, id) => {
    const next = follow(world, id, pattern, fromM);
    return () => world.steer(id, next(), 0);
  };
}

/**
 * Keeps to a pattern, but swerves from danger just as the skilled player does, so it crosses in
 * front of any head that it can beat. That earns more than keeping well clear.
 */
export function dodging(pattern: Pattern, boosts: Boosting = () => false): Script {
  return (world, id) => {
    const next = follow(world, id, pattern, 0);
    return () => {
      if (world.tick % THINK_TICKS !== 0) return;
      const heading = safeHeading(world, id, next(), LOOK_TICKS, true, DARING);
      world.steer(id, heading, boosts(world, id) ? BOOST : 0);
    };
  };
}

export const boostingRing: Script = dodging(ring(11), () => true);

/** Waits on a ring, and strikes with a boost at any head that comes by. */
export const ambushing: Script = dodging(
  ring(11),
  ({ bodies, life }, id) =>
    life.some((state, other) =>
      state === Life.alive && other !== id && bodies.apartMm(id, other) < AMBUSH_MM
    ),
);

/** Curls up inside its own body, and comes out to hunt only when its heat runs low. */
export const lurking: Script = (world, id) => () => {
  if (world.tick % THINK_TICKS !== 0) return;
  if (unpackGauges(world.gauges[id]).heat <= LURK_HEAT) return strike(world, id);
  const curling = world.bodies.heading(id) + 8 & 255;
  world.steer(id, safeHeading(world, id, curling, 12, false), 0);
};

export const PATTERNS: Record<string, Pattern> = {
  ring_4: ring(4),
  ring_11: ring(11),
  ring_20: ring(20),
  drifting_ring: driftingRing(6, 8),
  eight: eight(6),
  flower: wavyRing(5, 1.2, 2.5),
  spiral: wavyRing(7, 4, 0.2),
  wall_lap: wallLap(1),
};
