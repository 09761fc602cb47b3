// The standard workload's players, put straight into a world.
import type { Random } from "../../../arena/world/random.ts";
import type { World } from "../../../arena/world/world.ts";
import { RESPAWN } from "../../../protocol/input.ts";
import { TICK_HZ } from "../../../protocol/motion/motion.ts";
import { encodeText } from "../../../protocol/wire/bytes.ts";
import { INPUTS_PER_S, wander } from "../shared/crowd/steering.ts";

/** They play this long before anything is timed, so that snakes have their usual lengths. */
export const WARM_UP_S = 30;

/** Takes every id of the world. */
export function joinAll(world: World): void {
  for (let i = 0; i < world.capacity; i++) {
    world.join({ key: `${i}`, nickname: encodeText(`Brave Otter${i}`), skin: 0, bot: false });
  }
}

/** Gives the world the inputs that their clients would send during one tick. */
export function steerAll(world: World, random: Random): void {
  const every = TICK_HZ / INPUTS_PER_S;
  for (let id = world.tick % every; id < world.idLimit; id += every) {
    world.steer(id, wander(world.inputHeading[id], random), RESPAWN);
  }
}
