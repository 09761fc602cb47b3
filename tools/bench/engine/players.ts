// The standard workload's players, as commands to a world.
import type { Random } from "../../../arena/world/random.ts";
import type { World } from "../../../arena/world/world.ts";
import { RESPAWN } from "../../../protocol/input.ts";
import { TICK_HZ } from "../../../protocol/motion/motion.ts";
import { INPUTS_PER_S, wander } from "../shared/crowd/steering.ts";

/** They play this long before anything is timed, so that snakes have their usual lengths. */
export const WARM_UP_S = 30;

/** Takes every id of the world. */
export function joinAll(world: World): void {
  for (let id = 0; id < world.capacity; id++) {
    world.send({
      kind: "join",
      id,
      key: `${id}`,
      nickname: `Brave Otter${id}`,
      skin: 0,
      asked: true,
    });
  }
}

/** Sends the world the inputs that their clients would send during one tick. */
export function steerAll(world: World, random: Random): void {
  const every = TICK_HZ / INPUTS_PER_S;
  for (let id = world.tick % every; id < world.idLimit; id += every) {
    const heading = wander(world.inputHeading[id], random);
    world.send({ kind: "steer", id, heading, flags: RESPAWN });
  }
}
