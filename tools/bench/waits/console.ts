// What a moderator waits for.
import type { Page } from "playwright-core";
import type { Timings } from "./timings.ts";
import { pressMs, shownAtMs, type SlowBrowser } from "./browser.ts";

const DESK = { viewport: { width: 1280, height: 720 } };
const CURRENT_ROW = ".rows [aria-current=true]";
/** More than a page of the queue, at a brisk pace. */
const DECISIONS = 45, DECISION_PAUSE_MS = 100;

export async function timeConsole(
  timings: Timings,
  { visit, moderator }: SlowBrowser,
): Promise<void> {
  await using page = await visit("/moderation", DESK);
  const sinceOpened = async (selector: string): Promise<number> =>
    await shownAtMs(page, selector) - await page.evaluate(() => performance.timeOrigin);
  timings.add("consoleForm", await sinceOpened("form"));
  await page.getByLabel("Email").fill(moderator.email);
  await page.getByLabel("Password").fill(moderator.password);
  timings.add("consoleLogin", await pressMs(page, "[type=submit]", CURRENT_ROW));

  await page.reload({ waitUntil: "commit" });
  timings.add("consoleReload", await sinceOpened(CURRENT_ROW));

  for (let i = 0; i < DECISIONS; i++) {
    await page.waitForTimeout(DECISION_PAUSE_MS);
    timings.add("consoleNextRow", await approveMs(page));
  }
  await page.getByRole("status").filter({ hasText: "Approved" }).waitFor();
}

/** From the key that approves a name until the next row has been drawn. */
function approveMs(page: Page): Promise<number> {
  return page.evaluate(async (selector) => {
    const decided = document.querySelector(selector), startMs = performance.now();
    document.body.dispatchEvent(
      new KeyboardEvent("keydown", { code: "KeyA", key: "a", bubbles: true }),
    );
    do {
      if (performance.now() - startMs > 30_000) throw new Error("The queue shows no next row");
      await new Promise(requestAnimationFrame);
    } while ([decided, null].includes(document.querySelector(selector)));
    await new Promise(requestAnimationFrame);
    return performance.now() - startMs;
  }, CURRENT_ROW);
}
