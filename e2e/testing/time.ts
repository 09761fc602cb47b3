/**
 * Runs in a page before its scripts, and gives it a `time` by which a test controls its frames:
 * - While `time.stoppedMs` is set, frames still come, but that is the time for them and for
 *   `performance.now`.
 * - With `time.frameGapMs`, frames are at least that far apart, as on a slow phone.
 */
export function controlTime() {
  const time = globalThis.time = { stoppedMs: undefined, frameGapMs: 0, afterFrame() {} };
  const now = performance.now.bind(performance), request = requestAnimationFrame;
  performance.now = () => time.stoppedMs ?? now();
  globalThis.requestAnimationFrame = (draw) => {
    const dueMs = now() + time.frameGapMs;
    return request(function frame(frameMs) {
      if (now() < dueMs) return request(frame);
      draw(time.stoppedMs ?? frameMs);
      time.afterFrame();
    });
  };
}

export const stopTime = (page) => page.evaluate(() => time.stoppedMs = performance.now());
export const startTime = (page) => page.evaluate(() => time.stoppedMs = undefined);

/** Slows the frames until the game has stepped down to its lowest quality, and leaves them slow. */
export async function reachLowestQuality(page) {
  await page.evaluate(() => time.frameGapMs = 70);
  await page.locator("canvas.viewport[data-quality='3']").waitFor();
}
