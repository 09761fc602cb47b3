import type { PlayMode } from "../mode.ts";
import { startRendering } from "../render_loop.ts";
import type { Session } from "../session/session.ts";

export function drawPlay(
  canvas: HTMLCanvasElement,
  { session }: { session: Session },
  mode: PlayMode,
  signal: AbortSignal,
): void {
  startRendering(canvas, session, mode, signal);
}
