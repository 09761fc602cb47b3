/** They all draw in one `requestAnimationFrame` callback. */
const painters = new Set<(nowMs: number) => void>();
let requested = false;

function frame(nowMs: number): void {
  requested = painters.size > 0;
  if (requested) requestAnimationFrame(frame);
  if (document.hidden) return;
  for (const draw of painters) draw(nowMs);
}

/** Calls `draw` for every frame until `signal` aborts. A hidden page gets none. */
export function everyFrame(signal: AbortSignal, draw: (nowMs: number) => void): void {
  painters.add(draw);
  signal.addEventListener("abort", () => painters.delete(draw));
  if (!requested) requestAnimationFrame(frame);
  requested = true;
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** A copy, since painters ask hundreds of times in a frame and `matches` is slow to read. */
let reduced = reducedMotion.matches;
reducedMotion.onchange = ({ matches }) => reduced = matches;

/** A moment at which eyes are open and tongues are in. */
export const STILL_MS = 1000;

/** Whether the player has asked for no shaking or idle movement. */
export function calm(): boolean {
  return reduced;
}

/** The clock of decorative movement. It stands still for a player who prefers reduced motion. */
export function idleMs(nowMs: number): number {
  return reduced ? STILL_MS : nowMs;
}
