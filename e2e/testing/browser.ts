import { setTimeout as delay } from "node:timers/promises";
import { chromium } from "playwright-core";
import { DAY_MS } from "../../protocol/economy/quests.ts";
import { findBrowser } from "../find_browser.ts";
import { Witness } from "./witness.ts";

/** Long enough for a busy machine. Nothing waits this long unless it is failing. */
export const PATIENCE_MS = 60_000;

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 800, height: 560 } };

/** Another name for this machine. As at an address on a LAN, pages there are no secure context. */
const LAN_HOST = "phone.test";

export const overLan = (url: string) => url.replace(new URL(url).hostname, LAN_HOST);

/** A test that reads the day's boards, quests or streaks is over within this time. */
const SAME_DAY_MS = 180_000;

/** Just before midnight UTC it waits for the new day, which would otherwise begin mid-test. */
export async function openBrowser() {
  const dayLeftMs = DAY_MS - Date.now() % DAY_MS;
  if (dayLeftMs < SAME_DAY_MS) await delay(dayLeftMs);
  const args = ["--disable-gpu", `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`];
  return chromium.launch({ executablePath: findBrowser(), args });
}

/** A visitor with storage of their own. `faults` collects script errors and refused content. */
export async function visit(browser, url: string, device, beforeScripts?: () => void) {
  const context = await browser.newContext(device);
  context.setDefaultTimeout(PATIENCE_MS);
  if (beforeScripts) await context.addInitScript(beforeScripts);
  const page = await context.newPage(), faults = [], witness = new Witness(page);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url);
  /** Anything that looks like a button, which the menu's links do too. */
  const button = (name: string) =>
    page.getByRole("button", { name, exact: true }).or(
      page.getByRole("link", { name, exact: true }),
    );
  const field = (name: string) => page.getByRole("textbox", { name, exact: true });
  const sees = (text: string) => page.getByText(text).first().waitFor();
  const close = () => context.close();
  return { page, witness, faults, requests, button, field, sees, [Symbol.asyncDispose]: close };
}

/** In play, the buttons for sound and inviting are under the live board. */
export async function unfoldBoard(page) {
  if (!await page.locator(".board.open").isVisible()) await page.locator(".board").tap();
  await page.locator(".tools").waitFor();
}

/** A finger that has been still for this long has no speed. */
const REST_MS = 100;

/**
 * Real touches, which Playwright itself offers only as taps. Pass every finger that is down,
 * as `[x, y]` or `[x, y, id]`; to `up`, pass those that lift, or none for all.
 */
export async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type: string) => (...points) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y, id], place) => ({ x, y, id: id ?? place })),
    });
  return {
    down: send("touchStart"),
    move: send("touchMove"),
    up: send("touchEnd"),
    cancel: send("touchCancel"),
    async pinch([x, y]) {
      await send("touchStart")([x, y], [x + 4, y + 4]);
      for (let px = 50; px <= 300; px += 50) {
        await send("touchMove")([x, y], [x + 4, Math.abs(y + (y < 320 ? px : -px))]);
      }
      // Fingers that lift while moving start a fling, and Chromium spends the next tap on ending it.
      await delay(REST_MS);
      await send("touchEnd")();
    },
    doubleTap: ([x, y]) =>
      devtools.send("Input.synthesizeTapGesture", {
        x,
        y,
        tapCount: 2,
        gestureSourceType: "touch",
      }),
  };
}
