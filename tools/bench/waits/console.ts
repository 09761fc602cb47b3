// What a moderator waits for.
import type { Page } from "playwright-core";
import type { Timings } from "./timings.ts";
import { GLANCE_MS, pressMs, shownAtMs, sinceOpenedMs, type SlowBrowser } from "./browser.ts";

const DESK = { viewport: { width: 1280, height: 720 } };
const CURRENT_ROW = ".rows [aria-current=true]";
/** More than a page of the queue, at a brisk pace. */
const DECISIONS = 45, DECISION_PAUSE_MS = 100;
const TABS = {
  consoleSuspects: ["#suspects", ".suspects .row"],
  consoleLog: ["#log", ".log .entry"],
  consoleLists: ["#lists", ".entry.term"],
};
/** Many generated names have it. */
const COMMON_TERM = "otter";

export async function timeConsole(
  timings: Timings,
  { visit, moderator }: SlowBrowser,
): Promise<void> {
  await using page = await visit("/moderation", DESK);
  timings.add("consoleForm", await sinceOpenedMs(page, "form"));
  await page.getByLabel("Email").fill(moderator.email);
  await page.getByLabel("Password").fill(moderator.password);
  timings.add("consoleLogin", await pressMs(page, "[type=submit]", CURRENT_ROW));

  await page.reload({ waitUntil: "commit" });
  timings.add("consoleReload", await sinceOpenedMs(page, CURRENT_ROW));

  for (let i = 0; i < DECISIONS; i++) {
    await page.waitForTimeout(DECISION_PAUSE_MS);
    timings.add("consoleNextRow", await approveMs(page));
  }
  await page.getByRole("status").filter({ hasText: "Approved" }).waitFor();

  for (const [name, [hash, content]] of Object.entries(TABS)) {
    timings.add(name, await pressMs(page, `.masthead [href="${hash}"]`, content));
  }
  await page.waitForTimeout(GLANCE_MS);
  const typedAtMs = Date.now();
  await page.fill(".lists input", COMMON_TERM);
  timings.add("consolePreview", await shownAtMs(page, ".caught li") - typedAtMs);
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
