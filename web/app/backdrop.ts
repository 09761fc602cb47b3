// The menus' scenery: a few snakes that wander by the shore, moved by the game's own steps.
import { chooseStep, headingOf, SPEEDS_MM, TICK_MS } from "../../protocol/motion/motion.ts";
import { Trail } from "../../protocol/motion/trail.ts";
import { calm, everyFrame } from "../ui/animation.ts";
import { Viewport } from "../game/render/viewport.ts";
import { Actor } from "../game/session/actor.ts";
import { Island } from "../looks/island.ts";
import { length } from "../looks/maths.ts";
import { paintFull } from "../modes/grow/paint/full.ts";
import { paintSnake } from "../modes/grow/paint/snake.ts";

const SKINS = [17, 34, 3, 84, 69, 54, 122];
const SHORE_MM = 30_000;
/** On a narrow screen the snakes pass outside it, which keeps them from behind the logo. */
const LAP_HALF_WIDTH_MM = 9000;
/** Time for the snakes to grow whole bodies before they are first seen. */
const WARM_UP_TICKS = 400;

export function drawBackdrop(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const viewport = new Viewport(canvas, signal),
    { camera } = viewport,
    island = new Island(viewport);
  const actors = SKINS.map((skin, id) => {
    const trail = new Trail();
    trail.push({ x: 5000 * Math.cos(id * 2.4), y: 5000 * Math.sin(id * 2.4), heading: 0, gear: 0 });
    const profile = { id, skin, nickname: "", bot: true };
    return new Actor({ profile, marks: 0, value: 0, trail, tick: 0 });
  });
  let tick = 0, shownTick = WARM_UP_TICKS, lastMs = performance.now();

  everyFrame(signal, (nowMs) => {
    viewport.begin(nowMs);
    if (!calm()) shownTick += Math.min(4, (nowMs - lastMs) / TICK_MS);
    lastMs = nowMs;
    camera.lookAt(0, 0, nowMs);
    for (; tick < shownTick + 4; tick++) {
      const halfWidthMm = Math.max(LAP_HALF_WIDTH_MM, camera.halfWidthMm);
      for (const actor of actors) wander(actor, halfWidthMm, camera.halfHeightMm);
    }
    const inlandMm = SHORE_MM - camera.halfHeightMm * 0.8;
    camera.lookAt(0, inlandMm, nowMs);
    viewport.inWorld();
    island.draw({ radiusMm: SHORE_MM, targetMm: SHORE_MM }, shownTick * TICK_MS);
    camera.lookAt(0, 0, nowMs);
    viewport.inWorld();
    for (const actor of actors) {
      actor.measure(nowMs);
      actor.interpolate(shownTick, nowMs);
      // These are so few that even a slow phone can have them in full.
      paintSnake(viewport, actor, undefined, shownTick * TICK_MS, paintFull);
    }
  });
}

/** One tick of chasing a point that goes round the screen, with a wiggle on the way. */
function wander({ snake }: Actor, halfWidthMm: number, halfHeightMm: number): void {
  const { trail, profile: { id } } = snake, tick = snake.tick++;
  const lapMm = length(halfWidthMm, halfHeightMm) * 0.7;
  const angle = id * 2.4 + (id % 2 ? 1 : -1) * tick * SPEEDS_MM[0] * 0.9 / lapMm;
  const x = halfWidthMm * (0.75 + id % 3 * 0.15) * Math.cos(angle);
  const y = halfHeightMm * (0.72 * Math.sin(angle) - 0.22);
  const wiggle = Math.round(30 * Math.sin(tick / (8 + id) + id));
  const heading = headingOf(x - trail.pose.x, y - trail.pose.y) + wiggle & 255;
  trail.step(chooseStep(trail.pose, heading, 0, 4) | +(trail.bodyMm > 4000 + id * 1500));
}
