// Whether Merge's checks of food, heads and bites grow no faster than the world does.
import { WALL_RIM_MM } from "../../../arena/world/breathing.ts";
import { Merge } from "../../../arena/modes/merge/merge.ts";
import { Random } from "../../../arena/world/random.ts";
import type { World } from "../../../arena/world/world.ts";
import { TICK_HZ } from "../../../protocol/motion/motion.ts";
import { joinAll, steerAll, WARM_UP_S } from "./players.ts";

/** The whole arena's area for each snake, rim included, so that both sizes are equally dense. */
const AREA_M2 = 260;

/** Steps a world of this many snakes, and one with ten times the snakes and food. */
export function measureMerge(snakes: number, seconds: number): Record<string, number> {
  const games = [snakes, 10 * snakes].map(crowdedGame), random = new Random(2), spentMs = [0, 0];
  // They take turns by the second, so that a noisy machine slows both alike.
  for (let second = -WARM_UP_S; second < seconds; second++) {
    games.forEach((game, i) => {
      const startMs = performance.now();
      for (let tick = 0; tick < TICK_HZ; tick++) {
        steerAll(game.world, random);
        game.step();
        turnAtWall(game.world);
      }
      if (second >= 0) spentMs[i] += performance.now() - startMs;
    });
  }
  const [small, large] = games.map(({ food }) => food.value.filter((value) => value > 0).length);
  return {
    merge_snakes: snakes,
    merge_food: small,
    merge_step_us: spentMs[0] * 1000 / seconds / TICK_HZ,
    merge_snakes_tenfold: 10 * snakes,
    merge_food_tenfold: large,
    merge_step_tenfold_us: spentMs[1] * 1000 / seconds / TICK_HZ,
    merge_cost_ratio: spentMs[1] / spentMs[0],
  };
}

/** Snakes that pushed on would gather at the wall, which is a larger share of the small world. */
function turnAtWall({ bodies, bounce, idLimit, inputHeading }: World): void {
  for (let id = 0; id < idLimit; id++) {
    if (bounce[id] !== 0) inputHeading[id] = bodies.heading(id) + bounce[id];
  }
}

function crowdedGame(snakes: number): Merge {
  const crowdM = Math.sqrt(snakes * AREA_M2 / Math.PI) - WALL_RIM_MM / 1000;
  const areaPerSnakeM2 = Math.PI * crowdM ** 2 / snakes;
  const settings = { capacity: snakes, seed: 1, bots: 0, roundTicks: 2 ** 30 };
  const game = new Merge({ ...settings, areaPerSnakeM2 });
  joinAll(game.world);
  return game;
}
