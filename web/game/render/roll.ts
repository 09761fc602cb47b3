import type { Actor } from "../session/actor.ts";
import type { Camera } from "./camera.ts";
import { length } from "../../looks/maths.ts";
import { allowance } from "./sprites.ts";

export const NAMES_MAX = 8;
/** A snake takes another's place only when it is this much nearer, so that names do not flicker. */
const NEARER = 0.6;

/**
 * Chooses which snakes a lean viewport names: those on the screen that are nearest its middle. At most
 * one gains its name in a call, since a new name has to be made.
 */
export function callRoll(actors: Actor[], own: Actor | undefined, camera: Camera): void {
  if (allowance.bakes <= 0) return;
  let named = 0, nearestMm = 1e9, farthestMm = -1;
  let nearest: Actor | undefined, farthest: Actor | undefined;
  for (const actor of actors) {
    if (actor === own || !camera.sees(actor.x, actor.y, 0)) {
      actor.named = false;
      continue;
    }
    const awayMm = length(actor.x - camera.x, actor.y - camera.y) | 0;
    if (actor.named) named++;
    if (actor.named && awayMm > farthestMm) {
      farthest = actor;
      farthestMm = awayMm;
    } else if (!actor.named && awayMm < nearestMm) {
      nearest = actor;
      nearestMm = awayMm;
    }
  }
  if (!nearest) return;
  if (named >= NAMES_MAX && nearestMm >= NEARER * farthestMm) return;
  nearest.named = true;
  if (named >= NAMES_MAX) farthest!.named = false;
}
