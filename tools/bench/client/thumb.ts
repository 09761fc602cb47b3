import type { CDPSession } from "playwright-core";
import { TAU } from "../../../web/looks/maths.ts";

const BASE = { x: 280, y: 680 }, REACH_PX = 35;
/** It goes round about as slowly as the snake does when nobody steers, and never holds still. */
const LAP_MS = 34_000, WOBBLE_MS = 900, WOBBLE = 0.15;

/** Keeps a finger on the joystick. It moves once in each of the page's frames. */
export async function steerWithThumb(devtools: CDPSession): Promise<AsyncDisposable> {
  const touch = (type: "touchStart" | "touchMove", point: typeof BASE): Promise<unknown> =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
  await touch("touchStart", BASE);
  const startMs = performance.now();
  let down = true;
  const moving = (async (): Promise<void> => {
    while (down) {
      const atMs = performance.now() - startMs;
      const angle = TAU * atMs / LAP_MS + WOBBLE * Math.sin(TAU * atMs / WOBBLE_MS);
      const x = BASE.x + REACH_PX * Math.cos(angle), y = BASE.y + REACH_PX * Math.sin(angle);
      await touch("touchMove", { x, y });
    }
  })();
  return {
    async [Symbol.asyncDispose](): Promise<void> {
      down = false;
      await moving;
    },
  };
}
