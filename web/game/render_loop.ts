import { BOOST_GEARS } from "../../protocol/motion/motion.ts";
import type { Actor } from "./session/actor.ts";
import { Eased } from "./session/eased.ts";
import type { Session } from "./session/session.ts";
import type { PlayMode } from "./mode.ts";
import { DeathReplay } from "./replay/death_replay.ts";
import type { Point } from "../looks/maths.ts";
import { calm, everyFrame, idleMs } from "../ui/animation.ts";
import { drawJoystick } from "./render/joystick.ts";
import { KillPopups } from "./render/kill_popups.ts";
import { Markers } from "./render/markers.ts";
import { Viewport } from "./render/viewport.ts";

/** Smooths the wall's steps, and its leaps when the arena opens. */
const WALL_EASE_MS = 90;
const FOCUS_EASE_MS = 200;

/** The render loop of every mode. Draws a session, by its clock, until `signal` aborts. */
export function startRendering(
  canvas: HTMLCanvasElement,
  session: Session,
  mode: PlayMode,
  signal: AbortSignal,
): void {
  const viewport = new Viewport(canvas, signal), { camera, ctx } = viewport;
  const { physique } = session.handling;
  const scene = mode.createScene(viewport, session);
  const markers = new Markers(viewport, scene, physique);
  const kills = new KillPopups(viewport.popups);
  const focusX = new Eased(FOCUS_EASE_MS), focusY = new Eased(FOCUS_EASE_MS);
  const wallMm = new Eased(WALL_EASE_MS);
  const replay = new DeathReplay(viewport, session, scene, mode.replay, signal);

  /** Where the player's snake ended. The view goes back there when they stop following another. */
  let diedAt: Point | undefined, watched = false;

  session.onEnd = (actor, end) => {
    if (replay.playing) return;
    const { nowMs, mirror: { ownId } } = session;
    if (actor) scene.burst(actor, end, nowMs);
    const died = actor && end.victim.id === ownId,
      killer = end.other?.id === ownId && session.cast.own;
    if (died) {
      session.viewFrom = undefined;
      focusX.glide(actor.x, nowMs);
      focusY.glide(actor.y, nowMs);
    }
    if (died && !session.watching.value) {
      diedAt = actor;
      replay.onDeath(actor, nowMs);
    }
    if (killer) kills.add(killer, actor ?? tailOf(killer), end.gain, nowMs);
    if ((died || killer) && !calm()) camera.shake(died ? 14 : 7, nowMs);
  };

  // The zoom and the wall glide from the last frame's time, so that after a leap they have arrived.
  let drawnMs = 0;
  everyFrame(signal, (pageMs) => {
    const nowMs = session.clock.now(pageMs), sinceMs = drawnMs;
    drawnMs = nowMs;
    replay.record();
    if (session.resting.value) return;
    viewport.begin(pageMs);
    session.steer(performance.now());
    session.update(nowMs);
    if (replay.draw(nowMs)) return;
    const { own } = session.cast, { wall } = session.mirror;
    const focus = own ?? (watched && !session.watching.value ? diedAt : session.viewFrom);
    session.viewFrom = undefined;
    watched = session.watching.value;
    if (focus) {
      focusX.jump(focus.x);
      focusY.jump(focus.y);
    }
    if (own) camera.fit(physique.zoom(own.lengthMm), own.gear >= BOOST_GEARS && !calm(), sinceMs);
    camera.lookAt(focusX.at(nowMs), focusY.at(nowMs), nowMs);
    if (wallMm.target === 0) wallMm.jump(wall.radiusMm);
    else if (wall.radiusMm > 0) wallMm.glide(wall.radiusMm, sinceMs);

    viewport.inWorld();
    const targetMm = wall.targetMm < wall.radiusMm ? wall.targetMm : Infinity;
    const shownWall = wallMm.target > 0 ? { radiusMm: wallMm.at(nowMs), targetMm } : undefined;
    scene.drawGround(shownWall, idleMs(nowMs));
    viewport.onScreen();
    markers.drawUnder(session);
    viewport.inWorld();
    scene.draw(nowMs);
    viewport.particles.draw(viewport, nowMs);
    viewport.onScreen();
    markers.drawOver(session);
    viewport.popups.draw(ctx, camera, nowMs);
    if (session.cast.steered) drawJoystick(ctx, session.controls);
  });
}

/** A victim that is out of view met the killer's body somewhere towards its tail. */
function tailOf({ snake: { trail } }: Actor): Point {
  return { x: trail.x(trail.tail), y: trail.y(trail.tail) };
}
