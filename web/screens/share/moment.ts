// The last sight of the player's snake, kept for the picture of their run.
import type { Session } from "../../game/session/session.ts";

const moments = new WeakMap<Session, HTMLCanvasElement>();

/**
 * Until `signal` aborts, keeps the frame that is on the screen whenever the snake ends. That frame
 * was drawn before the news came, so the snake is still whole in it.
 */
export function keepMoments(session: Session, signal: AbortSignal): void {
  let alive = false;
  const stop = session.life.subscribe(({ state }) => {
    if (alive && state !== "alive") capture(session);
    alive = state === "alive";
  });
  signal.addEventListener("abort", stop);
}

/** A page that was reloaded after the end has only what it shows now. */
export function momentOf(session: Session): HTMLCanvasElement {
  return moments.get(session) ?? capture(session);
}

/** Copies the square in the middle of the game's canvas, where the camera holds the head. */
function capture(session: Session): HTMLCanvasElement {
  const game = document.querySelector<HTMLCanvasElement>(".game > canvas");
  const moment = moments.get(session) ?? document.createElement("canvas");
  moments.set(session, moment);
  if (!game) return moment;
  const side = moment.width = moment.height = Math.min(game.width, game.height);
  moment.getContext("2d")!.drawImage(game, (side - game.width) / 2, (side - game.height) / 2);
  return moment;
}
