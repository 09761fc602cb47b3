// What a player waits for once the menu is there.
import { TOKEN_KEY } from "../../../web/api/keyring.ts";
import { PHONE } from "../load/load.ts";
import type { Timings } from "./timings.ts";
import { GLANCE_MS, pressMs, shownAtMs, type SlowBrowser } from "./browser.ts";

/** The game is on the screen, and nothing blocks it. */
export const PLAYING = ".game:not(.watch, :has(.interruption)) .vitals";
/** The same after a break, in which the snake may have died. */
const BACK = ".game:not(:has(.interruption)) .hud";
const OUTAGE_MS = 5000;

const SCREENS = {
  leaderboard: ".runs li",
  shop: ".wares button",
  quests: ".quests .quest",
  profile: ".records",
  settings: ".setting",
};

export async function timePlay(timings: Timings, browser: SlowBrowser): Promise<void> {
  for (const mode of ["grow", "merge"]) {
    await using page = await browser.visit("/", PHONE);
    timings.add(`${mode}FirstPlay`, await pressMs(page, `.mode.${mode} button`, PLAYING));
    await pressMs(page, ".leave", ".menu");
    timings.add(`${mode}LaterPlay`, await pressMs(page, `.mode.${mode} button`, PLAYING));
    await page.keyboard.press("Escape");
  }
}

export async function timeLink(timings: Timings, { visit, wire }: SlowBrowser): Promise<void> {
  await using page = await visit("/", PHONE);
  await pressMs(page, ".mode.merge button", PLAYING);
  /** `upset` resolves to the date from which the player could have been back. */
  const recover = async (name: string, upset: () => Promise<number>): Promise<void> => {
    await page.waitForTimeout(GLANCE_MS);
    const fromMs = await upset();
    timings.add(name, await shownAtMs(page, BACK) - fromMs);
  };

  await recover("cut", async () => {
    const noticed = shownAtMs(page, ".interruption"), cutAtMs = Date.now();
    wire.cut();
    await noticed;
    return cutAtMs;
  });
  await recover("outage", async () => {
    wire.unplug();
    await page.waitForTimeout(OUTAGE_MS);
    wire.restore();
    return Date.now();
  });
  await recover("reload", async () => {
    await page.reload({ waitUntil: "commit" });
    return page.evaluate(() => performance.timeOrigin);
  });
  await page.keyboard.press("Escape");
}

export async function timeScreens(timings: Timings, browser: SlowBrowser): Promise<void> {
  for (const [name, content] of Object.entries(SCREENS)) {
    await using page = await browser.visit("/", PHONE, { [TOKEN_KEY]: await browser.newGuest() });
    timings.add(`${name}First`, await pressMs(page, `.to-${name}`, content));
    await page.goBack();
    timings.add(`${name}Later`, await pressMs(page, `.to-${name}`, content));
  }
}
