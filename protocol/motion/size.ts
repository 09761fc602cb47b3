/**
 * What follows from a body's length in one mode. Both sides know that length exactly, so none of
 * this travels.
 */
export interface Physique {
  /** Half the body's width where it is widest. It never falls as the body grows. */
  radiusMm(bodyMm: number): number;
  /** The sharpest turn of one tick, at most TURN_MAX. */
  turnLimit(bodyMm: number): number;
  /** From 1 to ZOOM_MAX. */
  zoom(bodyMm: number): number;
}

/** A body grows no longer than this; the score counts on. */
export const BODY_MAX_MM = 250_000;
/** More points than the longest body has, even if laid in the slowest gear. */
export const BODY_POINTS_MAX = 4096;
/** No body is thicker than this, in any mode. */
export const RADIUS_MAX_MM = 2000;

export const ZOOM_MAX = 2.5;

/** At zoom 1, the arena tells a client of the square that reaches this far from its head. */
const VIEW_REACH_MM = 16_000;
/**
 * At zoom 1, a screen shows at most this far from the head. The rest of the view is the margin in
 * which snakes arrive before they are seen.
 */
export const SCREEN_REACH_MM = 12_500;

export function viewReachMm(physique: Physique, bodyMm: number): number {
  return VIEW_REACH_MM * physique.zoom(bodyMm) | 0;
}
