// Opening a link to the recording of a 20-minute run, and seeking in it.
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { PHONE } from "../load/load.ts";
import { GLANCE_MS, sinceOpenedMs, type SlowBrowser } from "./browser.ts";
import type { Timings } from "./timings.ts";

const RUN_SECONDS = 20 * 60;
/** Shares of the timeline, far enough apart that each seek has to ask for its part. */
const SEEKS = [0.9, 0.2, 0.7, 0.4, 0.55];
const SHOWN = `.playback[aria-busy="false"] .vitals`;

/** It is a program of its own, since the simulation is test code and has no types. */
const STAGE = fileURLToPath(new URL("testing/stage_recording.ts", import.meta.url));

const paths = new WeakMap<SlowBrowser, string>();

export async function timeRecording(timings: Timings, browser: SlowBrowser): Promise<void> {
  if (!paths.has(browser)) paths.set(browser, await stage(browser));
  await using page = await browser.visit(paths.get(browser)!, PHONE);
  timings.add("recordingStart", await sinceOpenedMs(page, SHOWN));

  const { x, y, width } = (await page.locator(".track").boundingBox())!;
  for (const share of SEEKS) {
    await page.waitForTimeout(GLANCE_MS);
    const seek = await page.evaluateHandle(watchSeek);
    await page.touchscreen.tap(x + share * width, y);
    timings.add("recordingSeek", await seek.evaluate(({ tookMs }) => tookMs));
  }
}

async function stage({ coil: { url, dataDir } }: SlowBrowser): Promise<string> {
  const args = ["run", "-A", "-q", STAGE, url, dataDir, `${RUN_SECONDS}`];
  return (await promisify(execFile)(Deno.execPath(), args)).stdout.trim();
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
