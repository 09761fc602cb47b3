// The ways to play Merge that the benchmark compares.
import { Tactics } from "../../../../arena/modes/merge/tactics.ts";
import { type Skill, SKILLS } from "../../../../arena/world/bots.ts";
import type { World } from "../../../../arena/world/world.ts";
import { BOOST } from "../../../../protocol/input.ts";
import { staminaOf } from "../../../../protocol/modes/merge/gauges.ts";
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
} satisfies Record<string, Strategy>;
