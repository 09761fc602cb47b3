import type { Actor, End } from "../session/actor.ts";

/** The wall as it is shown. It is closing in while `targetMm` is less than `radiusMm`. */
export interface Wall {
  radiusMm: number;
  targetMm: number;
}

/** A mode's own drawing. */
export interface Scene {
  /**
   * Fills the screen with the ground and the wall, in world millimetres. At first there is no wall.
   */
  drawGround(wall: Wall | undefined, timeMs: number): void;
  /** Called once a frame, in world millimetres, over the ground and under the effects. */
  draw(nowMs: number): void;
  /** Draws one snake of a replay, and nothing around it. */
  drawActor(actor: Actor, own: boolean, nowMs: number): void;
  /** Stands for a head that is just out of sight, in screen pixels. */
  drawEdgeMarker(actor: Actor, x: number, y: number, sizePx: number): void;
  /** Shows an actor's end. */
  burst(actor: Actor, end: End, nowMs: number): void;
}
