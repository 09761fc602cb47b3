// How the standard workload's clients steer, whatever the server.
import type { Random } from "../../../../arena/world/random.ts";

export const INPUTS_PER_S = 10;

/** A client's next heading: up to 0.3 radians either way from its last. */
export function wander(heading: number, random: Random): number {
  return heading + random.around(12) & 255;
}
