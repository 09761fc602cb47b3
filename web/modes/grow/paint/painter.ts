// What Grow's full painter and its plain one have in common.
import type { Viewport } from "../../../game/render/viewport.ts";
import type { Actor } from "../../../game/session/actor.ts";
import type { Mood } from "../../../looks/head.ts";
import type { Outfit, State } from "../../../looks/outfit.ts";
import { Spine } from "../../../looks/spine.ts";

/** A snake as it is to be painted in this frame. */
export interface Snake {
  actor: Actor;
  own: boolean;
  radiusMm: number;
  state: State;
  outfit: Outfit;
  boosting: boolean;
  /** Absent when its head is out of sight. */
  mood?: Mood;
}

/** Paints a snake's body and head, in world millimetres. */
export type Painter = (viewport: Viewport, snake: Snake, nowMs: number) => void;

const spine = new Spine();

/** Between two samples: about 0.7 radii, but with no steps that would make the pattern jump. */
export function spacingOf({ lengthMm }: Actor): number {
  return 133 + 0.56 * Math.sqrt(lengthMm);
}

/** The actor's centre line, to the tip of its round tail. It lasts until the next call. */
export function spineOf(actor: Actor): Spine {
  const spacingMm = spacingOf(actor);
  actor.trace(spine, spacingMm, actor.lengthMm + spacingMm);
  return spine;
}
