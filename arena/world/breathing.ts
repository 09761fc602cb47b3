// The wall follows the population.
import { moveWall } from "../../protocol/motion/wall.ts";
import type { GameSettings } from "./game.ts";
import type { World } from "./world.ts";

/** Each snake's area is added inside a rim this wide. */
export const WALL_RIM_MM = 8000;
const WALL_MIN_MM = 25_000;

/** In whole metres, so that the wall is not news each time someone comes or goes. */
export function wallFor(population: number, areaPerSnakeM2: number): number {
  const crowdM = Math.round(Math.sqrt(population * areaPerSnakeM2 / Math.PI));
  return Math.max(WALL_MIN_MM, WALL_RIM_MM + crowdM * 1000);
}

export function wallMaxFor({ wallMaxMm, capacity, areaPerSnakeM2 }: GameSettings): number {
  return wallMaxMm ?? wallFor(capacity, areaPerSnakeM2);
}

export function breathe(world: World, areaPerSnakeM2: number): void {
  const targetMm = wallFor(world.held, areaPerSnakeM2);
  if (targetMm !== world.wall.targetMm) world.wallTick = world.tick;
  world.wall.targetMm = targetMm;
  moveWall(world.wall);
}
