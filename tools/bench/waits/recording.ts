// Opening a link to the recording of a 20-minute run, and seeking in it.
import { stageRecording } from "../../../e2e/testing/recording.ts";
import { PHONE } from "../load/load.ts";
import { GLANCE_MS, shownAtMs, type SlowBrowser } from "./browser.ts";
import type { Timings } from "./timings.ts";

const RUN_SECONDS = 20 * 60;
/** Shares of the timeline, far enough apart that each seek has to ask for its part. */
const SEEKS = [0.9, 0.2, 0.7, 0.4, 0.55];
const SHOWN = `.playback[aria-busy="false"] .vitals`;

const staged = new WeakMap<SlowBrowser, { path: string }>();

export async function timeRecording(timings: Timings, browser: SlowBrowser): Promise<void> {
  const options = { seconds: RUN_SECONDS };
  const run = staged.get(browser) ?? await stageRecording(browser.coil, "Champion", options);
  staged.set(browser, run);
  await using page = await browser.visit(run.path, PHONE);
  const startedAtMs = await shownAtMs(page, SHOWN);
  timings.add("recordingStart", startedAtMs - await page.evaluate(() => performance.timeOrigin));

  const { x, y, width } = (await page.locator(".track").boundingBox())!;
  for (const share of SEEKS) {
    await page.waitForTimeout(GLANCE_MS);
    const seek = await page.evaluateHandle(watchSeek);
    await page.touchscreen.tap(x + share * width, y);
    timings.add("recordingSeek", await seek.evaluate(({ tookMs }) => tookMs));
  }
}

/** Runs in the page. It times the next press, until the frame after the first that shows its place. */
function watchSeek(): { tookMs: Promise<number> } {
  const frame = (): Promise<number> => new Promise(requestAnimationFrame);
  const pressed = new Promise<Event>((resolve) => addEventListener("pointerdown", resolve));
  const tookMs = pressed.then(async ({ timeStamp }) => {
    do await frame(); while (document.querySelector(`.playback[aria-busy="true"]`));
    await frame();
    return performance.now() - timeStamp;
  });
  return { tookMs };
}
