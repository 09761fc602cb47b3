// What drawing a crowded screen costs the real client, on a phone that Chromium pretends to be.
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, type CDPSession, chromium, type Page } from "playwright-core";
import { findBrowser } from "../../../e2e/find_browser.ts";
import { type Mode, MODE_NAMES, MODES } from "../../../protocol/modes/list.ts";
import { ZOOM_MAX } from "../../../protocol/motion/size.ts";
import { buildClient } from "../../build.ts";
import type { Benchmark, Outcome } from "../benchmark.ts";
import { quantile } from "../figures.ts";
import { load } from "../load/load.ts";
import { framesOf, TRACE_CATEGORIES } from "./frames.ts";
import type { Size } from "./crowd.ts";
import { throttleEvenly } from "./throttling.ts";
import { serveCrowd } from "./server.ts";

const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
  locale: "en",
};
/** Some are always between lives or just off the screen. */
const SPARE_SNAKES = 2;
/** For the zoom to settle and the compiler to finish. */
const WARM_UP_MS = 6000;
/** A step that is too slow is left within two seconds, so one that lasts this long has settled. */
const SETTLED_MS = 4000;
const HEAP_SAMPLES = 10;
/**
 * Compiled code and caches go on filling for a while. A leak in each frame or snapshot would exceed
 * this.
 */
const HEAP_GROWTH_MB_MAX = 1;

/** The step that the game settles on by itself, or the best one held. */
type Quality = "auto" | "full";

type Options = {
  mode: Mode | "both";
  size: Size | "both";
  snakes: number;
  slowdown: number;
  seconds: number;
  quality: Quality | "both";
  /** `play` is `frames`, and then a newcomer's time to steering. */
  check: "play" | "frames" | "heap";
  minutes: number;
};

export const client: Benchmark<Options> = {
  about: "A slow phone's frame times in a crowd and its time to steering, or its heap over time",
  defaults: {
    mode: "both",
    size: "both",
    snakes: 40,
    slowdown: 4,
    seconds: 20,
    quality: "auto",
    check: "play",
    minutes: 10,
  },
  choices: {
    mode: ["both", ...MODE_NAMES],
    size: ["both", "start", "cap"],
    quality: ["both", "auto", "full"],
    check: ["play", "frames", "heap"],
  },

  async run(options): Promise<Outcome> {
    const { mode, size, quality, check } = options, outcome: Outcome = { figures: {}, faults: [] };
    const modes = mode === "both" ? MODE_NAMES : [mode];
    const sizes: Size[] = size !== "both" ? [size] : check === "heap" ? ["cap"] : ["start", "cap"];
    // The full painters keep the most, so the heap is weighed with them.
    const qualities: Quality[] = check === "heap"
      ? ["full"]
      : quality === "both"
      ? ["auto", "full"]
      : [quality];
    const scenes = modes.flatMap((mode) =>
      sizes.flatMap((size) => qualities.map((quality) => ({ mode, size, quality })))
    );
    const clientDir = await buildClient();
    await using browser = await chromium.launch({ executablePath: findBrowser() });
    for (const scene of scenes) {
      const { figures, faults } = await measure(browser, clientDir, { ...options, ...scene });
      const label = Object.values(scene);
      for (const key in figures) outcome.figures[[...label, key].join("_")] = figures[key];
      outcome.faults.push(...faults.map((fault) => `${label.join(", ")}: ${fault}`));
    }
    for (const mode of check === "play" ? modes : []) {
      const { figures, faults } = await load.run({ ...load.defaults, mode });
      outcome.figures[`${mode}_steering_ms`] = figures.steeringMs;
      outcome.faults.push(...faults);
    }
    return outcome;
  },
};

async function measure(
  browser: Browser,
  clientDir: string,
  options: Options & { mode: Mode; size: Size; quality: Quality },
): Promise<Outcome> {
  const { mode, size, snakes } = options, others = snakes + SPARE_SNAKES;
  await using server = await serveCrowd(
    clientDir,
    { mode, size, others },
    PHONE.viewport,
  );
  await using context = await browser.newContext(PHONE);
  const page = await context.newPage(), devtools = await context.newCDPSession(page);
  const faults: string[] = [], viewport = page.locator("canvas.viewport");
  page.on("pageerror", (error) => faults.push(`${error.stack}`));
  page.on("websocket", (socket) => socket.on("close", () => faults.push("the link closed")));
  if (options.quality === "full") await page.addInitScript(holdQuality);
  await page.goto(server.url);
  await page.getByRole("button", { name: `Play ${MODES[mode].title}` }).tap();
  await page.locator(".vitals").waitFor();
  if (options.quality === "full") await sleep(WARM_UP_MS);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: options.slowdown });
  const even = await throttleEvenly(browser);
  const figures: Record<string, number> = { slowed_evenly: Number(even) };
  if (options.quality === "auto") {
    figures.settled_after_s = await viewport.evaluate(awaitSettling, SETTLED_MS) / 1000;
    await sleep(WARM_UP_MS);
  }
  const readStep = async (): Promise<number> => Number(await viewport.getAttribute("data-quality"));
  figures.step = await readStep();
  figures.pixel_ratio = Number(await viewport.getAttribute("width")) / PHONE.viewport.width;

  server.seen.length = 0;
  if (options.check === "heap") {
    Object.assign(figures, await weighHeap(devtools, options.minutes));
  } else {
    Object.assign(figures, await timeFrames(browser, page, options.seconds));
  }
  figures.step_at_end = await readStep();
  figures.in_view = quantile(server.seen.map((look) => look.snakes), 0.5);
  figures.zoom = quantile(server.seen.map((look) => look.zoom), 0.5);

  if (!(figures.in_view >= snakes)) faults.push(`only ${figures.in_view} snakes were in view`);
  if (!(Math.abs(figures.zoom - (size === "cap" ? ZOOM_MAX : 1)) < 0.01)) {
    faults.push(`the zoom was ${figures.zoom}`);
  }
  if (options.quality === "full" && figures.step_at_end !== 0) {
    faults.push("the quality stepped down");
  }
  if (figures.frames === 0) faults.push("no frame was drawn");
  if (figures.heap_growth_mb > HEAP_GROWTH_MB_MAX) faults.push("the heap grew");
  return { figures, faults: [...faults] };
}

/**
 * The client judges its speed afresh after a resize, so this keeps it at the step that it is on.
 */
function holdQuality(): void {
  setInterval(() => dispatchEvent(new Event("resize")), 700);
}

/** Waits until a step has lasted for `settledMs`, and returns how long it took to get to it. */
function awaitSettling(viewport: HTMLElement, settledMs: number): Promise<number> {
  const startMs = performance.now();
  return new Promise((resolve) => {
    let timer = setTimeout(resolve, settledMs, 0);
    new MutationObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(resolve, settledMs, performance.now() - startMs);
    }).observe(viewport, { attributeFilter: ["data-quality"] });
  });
}

async function timeFrames(
  browser: Browser,
  page: Page,
  seconds: number,
): Promise<Record<string, number>> {
  await browser.startTracing(page, { categories: TRACE_CATEGORIES });
  await sleep(seconds * 1000);
  const frames = framesOf(JSON.parse(`${await browser.stopTracing()}`).traceEvents);
  const figures: Record<string, number> = { frames: frames.length };
  for (const name of ["busy", "interval"] as const) {
    const times = frames.map((frame) => frame[`${name}Ms`]);
    figures[`${name}_p50_ms`] = quantile(times, 0.5);
    figures[`${name}_p95_ms`] = quantile(times, 0.95);
  }
  return figures;
}

/** Objects, typed arrays and the page's own nodes, each time after a full collection. */
async function weighHeap(devtools: CDPSession, minutes: number): Promise<Record<string, number>> {
  const megabytes: number[] = [];
  while (megabytes.length < HEAP_SAMPLES) {
    await sleep(minutes * 60_000 / HEAP_SAMPLES);
    await devtools.send("HeapProfiler.collectGarbage");
    const heap = await devtools.send("Runtime.getHeapUsage");
    megabytes.push((heap.usedSize + heap.backingStorageSize + heap.embedderHeapUsedSize) / 1e6);
  }
  const early = quantile(megabytes.slice(1, 4), 0.5), late = quantile(megabytes.slice(-3), 0.5);
  return { heap_early_mb: early, heap_late_mb: late, heap_growth_mb: late - early };
}
