/** 0.6 m/s: a third of the slowest snake's speed. */
export const WALL_CLOSING_MM = 20;

/** A circle around the origin. It is closing while its target is smaller than its radius. */
export interface Wall {
  radiusMm: number;
  targetMm: number;
}

/** One tick of the wall: it opens at once and closes slowly. */
export function moveWall(wall: Wall): void {
  wall.radiusMm = Math.max(wall.targetMm, wall.radiusMm - WALL_CLOSING_MM);
}
