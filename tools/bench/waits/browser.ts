// A well-filled Coil, and a browser that reaches it over a slow link that can be broken.
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { findBrowser } from "../../../e2e/find_browser.ts";
import { openProxy } from "../../../e2e/testing/proxy.ts";
import { appoint } from "../../../web/moderation/testing/login.ts";
import type { Login } from "../../start/demo.ts";
import { type Coil, launch } from "../../start/testing/launch.ts";
import { openSlowLink } from "../shared/network/slow_link.ts";
import { emptyFolder, fillFolder } from "./folder.ts";

/** How long a person looks at a screen before acting on it. */
export const GLANCE_MS = 1000;

export interface SlowBrowser extends AsyncDisposable {
  coil: Coil;
  wire: Awaited<ReturnType<typeof openProxy>>;
  moderator: Login;
  /** Resolves to a new guest's token. */
  newGuest(): Promise<string>;
  /** Opens a page with an empty cache, and with only `stored` in its storage. */
  visit(
    path: string,
    device: BrowserContextOptions,
    stored?: Record<string, string>,
  ): Promise<Page>;
}

/** The pages' script errors go into `faults`. */
export async function openSlowBrowser(
  { players, kbit, rtt }: { players: number; kbit: number; rtt: number },
  faults: string[],
): Promise<SlowBrowser> {
  await using parts = new AsyncDisposableStack();
  const dataDir = parts.use(await emptyFolder()).path;
  await fillFolder(dataDir, players);
  const coil = parts.use(await launch({ dataDir }));
  const moderator = await appoint(coil, "moderator@example.com");
  const wire = parts.use(await openProxy(coil.url));
  const proxy = { server: parts.use(await openSlowLink(kbit, rtt)).server, bypass: "<-loopback>" };
  const browser = parts.use(await chromium.launch({ executablePath: findBrowser() }));
  const kept = parts.move();
  return {
    coil,
    wire,
    moderator,
    async newGuest() {
      const reply = await fetch(`${coil.url}/functions/v1/api/guests`, { method: "POST" });
      return (await reply.json()).token;
    },
    async visit(path, device, stored = {}) {
      const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
      const storageState = { cookies: [], origins: [{ origin: wire.url, localStorage }] };
      const page = await browser.newPage({ ...device, proxy, storageState });
      page.on("pageerror", (error) => faults.push(error.message));
      await page.goto(wire.url + path);
      return page;
    },
    [Symbol.asyncDispose]: () => kept.disposeAsync(),
  };
}

/** The date of the frame after the one that first has `selector`, by when that one is drawn. */
export async function shownAtMs(page: Page, selector: string): Promise<number> {
  await page.waitForFunction((selector) => {
    if (!document.querySelector(selector)) return false;
    const shown = new Promise(requestAnimationFrame).then(Date.now);
    return Reflect.set(globalThis, "shown", shown);
  }, selector).catch(async () => {
    throw new Error(`Cannot see ${selector}: the page stays at "${await page.innerText("body")}"`);
  });
  return page.evaluate(() => Reflect.get(globalThis, "shown"));
}

/** The time from opening or reloading the page until `result` shows. */
export async function sinceOpenedMs(page: Page, result: string): Promise<number> {
  return await shownAtMs(page, result) - await page.evaluate(() => performance.timeOrigin);
}

/** Looks at `button` for a moment and presses it. Resolves to the time until `result` shows. */
export async function pressMs(page: Page, button: string, result: string): Promise<number> {
  await page.waitForSelector(button);
  await page.waitForTimeout(GLANCE_MS);
  const shown = shownAtMs(page, result);
  const pressedAtMs = await page.$eval(button, (element: HTMLElement) => {
    const nowMs = Date.now();
    element.click();
    return nowMs;
  });
  return await shown - pressedAtMs;
}
