// The ways to play Merge that the benchmark compares.
import { MERGE_DEFAULTS } from "../../../../arena/modes/merge/rules.ts";
import { Tactics } from "../../../../arena/modes/merge/tactics.ts";
import { distanceMm } from "../../../../arena/world/bodies.ts";
import { type Skill, SKILLS } from "../../../../arena/world/bots.ts";
import { Life, type World } from "../../../../arena/world/world.ts";
import { BOOST } from "../../../../protocol/input.ts";
import { staminaOf } from "../../../../protocol/modes/merge/gauges.ts";
import { headOf } from "../../../../protocol/modes/merge/chain.ts";
import { headingOf } from "../../../../protocol/motion/motion.ts";
import type { Strategy } from "./rooms.ts";

/** Steers by a bot's tactics. `holds` can overrule them on whether to boost. */
function skilled(skill: Skill, holds?: (world: World, id: number) => boolean): Strategy {
  return {
    script: ({ food }) => (world, id) => {
      const tactics = new Tactics(world, food);
      let heading = world.bodies.heading(id), flags = 0;
      return () => {
        if ((world.tick + id) % skill.thinkTicks === 0) {
          ({ heading, flags } = tactics.decide(id, skill));
        }
        world.steer(id, heading, holds ? +holds(world, id) * BOOST : flags);
      };
    },
  };
}

/** Plays as a good player does, except while `wants` gives a heading. */
function scheming(wants: (world: World, id: number) => number | undefined): Strategy {
  return {
    script: (game, ids) => (world, id) => {
      const play = skilled(SKILLS.good).script(game, ids)(world, id);
      return () => {
        const heading = wants(world, id);
        if (heading === undefined) play();
        else world.steer(id, heading, 0);
      };
    },
  };
}

/** The way to the nearest larger head, if there is one. */
function towardsDeath({ bodies, idLimit, life, value }: World, id: number): number | undefined {
  let best = -1;
  for (let other = 0; other < idLimit; other++) {
    if (life[other] !== Life.alive || headOf(value[other]) <= headOf(value[id])) continue;
    if (best < 0 || bodies.apartMm(id, other) < bodies.apartMm(id, best)) best = other;
  }
  if (best >= 0) return headingOf(bodies.x[best] - bodies.x[id], bodies.y[best] - bodies.y[id]);
}

const { roundTicks } = MERGE_DEFAULTS;
/** A player who hugs the wall keeps this close to it. */
const SHORE_MM = 9000;

export const ROSTER = {
  easy: skilled(SKILLS.easy),
  fair: skilled(SKILLS.fair),
  /** Times its boost. */
  good: skilled(SKILLS.good),
  late: { ...skilled(SKILLS.good), joinsLast: true },
  always: skilled(SKILLS.good, () => true),
  never: skilled(SKILLS.good, () => false),
  /** Spends stamina as it comes, whatever is near, but never runs out. */
  tapping: skilled(
    SKILLS.good,
    ({ gauges, inputFlags }, id) => staminaOf(gauges[id]) > (inputFlags[id] & BOOST ? 3 : 12),
  ),
  /** Never hunts, and keeps away from larger heads. */
  hiding: skilled({ ...SKILLS.good, hunts: false }),
  hugging: scheming(({ bodies: { x, y }, wall }, id) =>
    distanceMm(x[id], y[id]) < wall.radiusMm - SHORE_MM ? headingOf(x[id], y[id]) : undefined
  ),
  /** Circles until half time, so that it is not worth hunting. */
  sandbagging: scheming(({ bodies, tick }, id) =>
    tick < roundTicks / 2 ? bodies.heading(id) + 64 & 255 : undefined
  ),
  /** Gets itself eaten just before half time, for a new shield and the bots' mercy. */
  dying: scheming((world, id) =>
    world.bornTick[id] < 0.4 * roundTicks && world.tick > 0.4 * roundTicks
      ? towardsDeath(world, id)
      : undefined
  ),
} satisfies Record<string, Strategy>;
