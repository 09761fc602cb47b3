// What a player waits for once a run is over.
import { PHONE } from "../load/load.ts";
import { GLANCE_MS, pressMs, shownAtMs, sinceOpenedMs, type SlowBrowser } from "./browser.ts";
import { PLAYING } from "./game.ts";
import type { Timings } from "./timings.ts";

const MENU_PLACE = ".last-run .standing";
/** Time enough to cross the island. */
const LIFE_MS_MAX = 120_000;

/** A round of Merge counts as a run once its player has steered. */
export async function timeLeave(timings: Timings, { visit }: SlowBrowser): Promise<void> {
  await using page = await visit("/", PHONE);
  await pressMs(page, ".mode.merge button", PLAYING);
  for (const key of ["ArrowLeft", "ArrowUp"]) await page.keyboard.press(key, { delay: GLANCE_MS });
  timings.add("leavePlace", await pressMs(page, ".leave", MENU_PLACE));
  timings.add("leaveBoard", await pressMs(page, MENU_PLACE, ".runs .mine"));
}

/** The snake goes straight on into the sea. */
export async function timeDeath(timings: Timings, { visit }: SlowBrowser): Promise<void> {
  await using page = await visit("/", PHONE);
  page.setDefaultTimeout(LIFE_MS_MAX);
  await pressMs(page, ".mode.grow button", PLAYING);
  await page.keyboard.press("ArrowLeft");
  const diedAtMs = await shownAtMs(page, ".death");
  timings.add("deathPlace", await shownAtMs(page, ".death .standing") - diedAtMs);
  timings.add("share", await pressMs(page, "button:text-is('Share')", ".send .primary:enabled"));

  await using friend = await visit("/challenge/grow/100", PHONE);
  timings.add("challengeLink", await sinceOpenedMs(friend, ".dare"));
}
