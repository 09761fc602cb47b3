// A first visit on a slow link, from opening the page to steering.
import { type BrowserContext, chromium } from "playwright-core";
import { findBrowser } from "../../../e2e/find_browser.ts";
import { launch } from "../../start/testing/launch.ts";
import type { Benchmark, Outcome } from "../benchmark.ts";
import { openSlowLink } from "../shared/network/slow_link.ts";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const PATIENCE_MS = 20_000;

type Options = { mode: string; language: string; kbit: number; rtt: number; visits: number };

interface Visit {
  menuMs: number;
  firstFrameMs: number;
  steeringMs: number;
  /** Of the page, style sheets and scripts that were asked for before the first frame, as sent. */
  bytes: number;
  files: number;
}

export const load: Benchmark<Options> = {
  about:
    "A newcomer with an empty cache, on a slow link: bytes to the first frame, time to steering",
  defaults: { mode: "grow", language: "en", kbit: 1600, rtt: 150, visits: 5 },
  choices: { mode: ["grow", "merge"], language: ["en", "uk", "es", "zh"] },
  async run({ mode, language, kbit, rtt, visits }): Promise<Outcome> {
    await using coil = await launch(), link = await openSlowLink(kbit, rtt);
    await using browser = await chromium.launch({ executablePath: findBrowser() });
    const seen: Visit[] = [], faults: string[] = [];
    for (let i = 0; i < visits; i++) {
      const proxy = { server: link.server, bypass: "<-loopback>" };
      await using context = await browser.newContext({ ...PHONE, locale: language, proxy });
      context.on("weberror", (failure) => faults.push(failure.error().message));
      seen.push(await visit(context, coil.url, mode));
    }
    const sorted = (figure: keyof Visit): number[] =>
      seen.map((one) => one[figure]).sort((a, b) => a - b);
    const median = (figure: keyof Visit): number => sorted(figure)[visits >> 1];
    return {
      figures: {
        bytesBeforeFirstFrame: sorted("bytes").at(-1)!,
        filesBeforeFirstFrame: sorted("files").at(-1)!,
        menuMs: median("menuMs"),
        firstFrameMs: median("firstFrameMs"),
        steeringMs: median("steeringMs"),
        steeringMsBest: sorted("steeringMs")[0],
        steeringMsWorst: sorted("steeringMs").at(-1)!,
      },
      faults,
    };
  },
};

async function visit(context: BrowserContext, url: string, mode: string): Promise<Visit> {
  const page = await context.newPage();
  await page.addInitScript(playAtOnce, mode);
  await page.goto(url, { waitUntil: "commit" });
  const measured = await page.waitForFunction(() => Reflect.get(globalThis, "measured"), null, {
    polling: 500,
    timeout: PATIENCE_MS,
  }).catch(async () => {
    throw new Error(`Cannot measure loading: the page stays at "${await page.innerText("body")}"`);
  });
  return await measured.jsonValue() as Visit;
}

/** Runs in the page: a player who takes no time to press Play, or to turn. */
async function playAtOnce(mode: string): Promise<void> {
  const frame = (): Promise<number> => new Promise(requestAnimationFrame);
  const shown = async (selector: string): Promise<HTMLElement> => {
    while (!document.querySelector(selector)) await frame();
    return document.querySelector(selector)!;
  };
  const button = await shown(`.mode.${mode} button`), menuMs = performance.now();
  button.click();
  await shown(".vitals");
  const firstFrameMs = performance.now();

  const { send } = WebSocket.prototype;
  await new Promise<void>((sent) => {
    WebSocket.prototype.send = function (bytes): void {
      send.call(this, bytes);
      sent();
    };
    const press = (code: string): boolean =>
      document.body.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
    press("ArrowUp");
    // The snake may already face that way, and then nothing is sent.
    setTimeout(press, 200, "ArrowLeft");
  });
  await frame();
  const steeringMs = performance.now();

  const files = (performance.getEntries() as PerformanceResourceTiming[]).filter((entry) =>
    entry.entryType === "navigation" ||
    /\.(js|css)$/.test(entry.name) && entry.startTime < firstFrameMs
  );
  const bytes = files.reduce((sum, file) => sum + file.encodedBodySize, 0);
  const measured: Visit = { menuMs, firstFrameMs, steeringMs, bytes, files: files.length };
  Object.assign(globalThis, { measured });
}
