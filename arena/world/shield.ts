// A new snake's shield, under which it can neither harm nor be harmed.
import { TICK_HZ } from "../../protocol/motion/motion.ts";
import { AWAY, SHIELDED } from "../../protocol/wire/snapshot.ts";
import type { ReadonlyWorld } from "./game.ts";
import type { World } from "./world.ts";

export const SHIELD_TICKS = 2 * TICK_HZ;
/**
 * A shield stays up while a head and a body are this close, so that nobody dies of its dropping.
 */
export const SHIELD_GAP_MM = 1200;

/** Whether a shield keeps two snakes from touching. */
export function shieldParts({ marks }: World, a: number, b: number): boolean {
  return ((marks[a] | marks[b]) & SHIELDED) !== 0;
}

/**
 * Keeps a shield up for this tick. A mode calls it for snakes that would be in danger without it.
 */
export function holdShield(world: World, id: number): void {
  world.entangledTick[id] = world.tick;
}

/** Whether the snake has a shield whose time is up, and that nothing has held in this tick. */
export function shieldIsDue({ bornTick, entangledTick, marks, tick }: World, id: number): boolean {
  return (marks[id] & SHIELDED) !== 0 && tick >= bornTick[id] + SHIELD_TICKS &&
    entangledTick[id] !== tick;
}

/** Whether a new snake's shield is in its last second. One that is held past its time is not. */
export function shieldEndsSoon({ bornTick, tick }: ReadonlyWorld, id: number): boolean {
  const ticksLeft = bornTick[id] + SHIELD_TICKS - tick;
  return ticksLeft >= 0 && ticksLeft <= TICK_HZ;
}

export function lowerShield(world: World, id: number): void {
  if (shieldIsDue(world, id)) world.mark(id, SHIELDED, false);
}

/** A snake earns nothing while its player is away, or while its shield is held past its time. */
export function mayEarn({ bornTick, marks, tick }: World, id: number): boolean {
  return !(marks[id] & AWAY) && !(marks[id] & SHIELDED && tick > bornTick[id] + SHIELD_TICKS);
}
