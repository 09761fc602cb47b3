import { BOOST_GEARS } from "../../protocol/motion/motion.ts";
import type { Actor } from "./session/actor.ts";
import { Eased } from "./session/eased.ts";
import type { Session } from "./session/session.ts";
import type { PlayMode } from "./mode.ts";
import type { Director } from "./replay/director.ts";
import { t } from "../text/messages.ts";
import { PAPER, SUN } from "../looks/colours.ts";
import { calm, everyFrame, idleMs } from "../ui/animation.ts";
import { drawJoystick } from "./render/joystick.ts";
import { Markers } from "./render/markers.ts";
import { drawSand } from "./render/sand.ts";
import { drawSea } from "./render/sea.ts";
import { Viewport } from "./render/viewport.ts";

/** Smooths the wall's steps, and its leaps when the arena opens. */
const WALL_EASE_MS = 90;
const FOCUS_EASE_MS = 200;

/** The render loop of every mode. Draws a session on a canvas until `signal` aborts. */
export function startRendering(
  canvas: HTMLCanvasElement,
  session: Session,
  mode: PlayMode,
  signal: AbortSignal,
): void {
  const viewport = new Viewport(canvas, signal), { camera, pen } = viewport;
  const { physique } = session.handling;
  const scene = mode.createScene(viewport, session),
    markers = new Markers(viewport, scene, physique);
  const focusX = new Eased(FOCUS_EASE_MS), focusY = new Eased(FOCUS_EASE_MS);
  const shore = new Eased(WALL_EASE_MS);
  let director: Director | undefined;
  // If this fails, play goes on without replays or the shop's drawings.
  const fetchTheRest = (): void => {
    import("./render/later.ts").then(({ Director }) => {
      if (signal.aborted) return;
      director = new Director(viewport, session, scene, mode.replay, signal);
    }, () => {});
  };
  let started = false;

  session.onEnd = (actor, end) => {
    if (director?.onStage) return;
    const nowMs = performance.now(), { ownId } = session.mirror;
    if (actor) scene.burst(actor, end, nowMs);
    const died = actor && end.victim.id === ownId,
      killer = end.other?.id === ownId && session.cast.own;
    if (died) {
      focusX.glide(actor.x, nowMs);
      focusY.glide(actor.y, nowMs);
      director?.mourn(actor, nowMs);
    }
    if (killer) celebrate(viewport, killer, actor ?? tailOf(killer), end.gain, nowMs);
    if ((died || killer) && !calm()) camera.shake(died ? 14 : 7, nowMs);
  };

  everyFrame(signal, (nowMs) => {
    const begunMs = performance.now();
    director?.record();
    if (session.resting.value) return;
    viewport.begin(nowMs, begunMs);
    session.steer(begunMs);
    session.update(nowMs);
    if (director?.draw(nowMs)) return;
    const { own } = session.cast, { wall } = session.mirror;
    if (own) {
      if (!started) fetchTheRest();
      started = true;
      focusX.jump(own.x);
      focusY.jump(own.y);
      camera.fit(physique.zoom(own.lengthMm), own.gear >= BOOST_GEARS && !calm(), nowMs);
    }
    camera.lookAt(focusX.at(nowMs), focusY.at(nowMs), nowMs);
    if (shore.target === 0) shore.jump(wall.radiusMm);
    else if (wall.radiusMm > 0) shore.glide(wall.radiusMm, nowMs);

    viewport.inWorld();
    drawSand(viewport);
    if (shore.target > 0) {
      const targetMm = wall.targetMm < wall.radiusMm ? wall.targetMm : Infinity;
      drawSea(pen, camera, shore.at(nowMs), targetMm, idleMs(nowMs));
    }
    viewport.onScreen();
    markers.drawUnder(session);
    viewport.inWorld();
    // What moves only for show goes by whole milliseconds, which are passed about without allocating.
    const wholeMs = Math.floor(nowMs);
    scene.draw(wholeMs);
    viewport.particles.draw(viewport, wholeMs);
    viewport.onScreen();
    markers.drawOver(session);
    viewport.popups.draw(pen, camera, nowMs);
    if (own) drawJoystick(pen, session.controls);
  });
}

type Spot = Pick<Actor, "x" | "y">;

/** Stands for a victim that is out of view, which met the body somewhere that way. */
function tailOf({ snake: { trail } }: Actor): Spot {
  return { x: trail.x(trail.tail), y: trail.y(trail.tail) };
}

function celebrate(
  { popups }: Viewport,
  own: Actor,
  { x, y }: Spot,
  gain: number,
  bornMs: number,
): void {
  const at = { x, y, bornMs, way: y > own.y ? 1 : -1 };
  popups.add({ ...at, text: t("popup.kill"), colour: PAPER, offsetPx: 66, sizePx: 18 });
  if (gain === 0) return;
  popups.add({ ...at, text: t("popup.gain", { gain }), colour: SUN, offsetPx: 36, sizePx: 34 });
}
