// Quests, the streak and the week's prizes pay by themselves, and each is told once.
import assert from "node:assert/strict";
import { tempDir } from "../arena/report/testing/temp_dir.ts";
import { PRIZES, unpackSkin } from "../protocol/economy/items.ts";
import { DAY_MS } from "../protocol/economy/quests.ts";
import { launch } from "../tools/start/testing/launch.ts";
import { until } from "../tools/testing/until.ts";
import { showsCoins } from "./testing/account.ts";
import { violationsOn } from "./testing/axe.ts";
import { backstage, FEATS, holding } from "./testing/backstage.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";
import { leaveWinner } from "./testing/winner.ts";

/** Runs in the page. Gives `noteBanner` the title and the coins of each banner that appears. */
function noteBanners() {
  let last;
  new MutationObserver(() => {
    const banner = document.querySelector(".reward");
    if (!banner || banner === last) return;
    last = banner;
    const [gain] = banner.lastElementChild.textContent.match(/\+\d+/);
    noteBanner(`${banner.querySelector("strong").textContent} ${gain}`);
  }).observe(document, { childList: true, subtree: true });
}

Deno.test("rewards", async (t) => {
  using dir = tempDir();
  const winner = await leaveWinner(dir.path);
  await using coil = await launch({ dataDir: dir.path, env: { COIL_BOTS: "0" } });
  await using browser = await openBrowser();
  const stage = backstage(coil), guest = await stage.guest();
  await stage.earn(guest, [{ score: 200, endedAtMs: Date.now() - DAY_MS }]);
  await using ann = await visit(browser, coil.url, holding(PHONE, coil.url, guest));
  const { page, button } = ann, tag = page.locator(".streak-tag");

  await t.step("a visit is one call, and says what keeping the streak will pay", async () => {
    const { streak } = (await stage.me(guest)).today;
    await tag.getByText("1-day streak").waitFor();
    await tag.getByText(`Earn a coin today: +${streak.reward}`).waitFor();
    assert.equal(ann.requests.filter((url) => url.includes("/api/")).length, 1);
    assert.equal(await page.locator(".reward").count(), 0);
  });

  await t.step("each is celebrated once, across a reload and a second tab", async () => {
    await stage.earn(guest, FEATS);
    const { coins, today: { quests, streak } } = await stage.me(guest);
    // A banner leaves by itself, so each is noted as it comes, however slow the test is.
    const seen = [], shown = (count) => until(() => seen.length >= count, `banner ${count}`);
    await page.context().exposeFunction("noteBanner", (text) => seen.push(text));
    await page.context().addInitScript(noteBanners);
    await page.reload();
    await shown(1);
    await page.reload();
    await shown(2);
    await button("Quests").tap();
    const second = await page.context().newPage();
    await second.goto(coil.url);
    await shown(4);
    await second.locator(".reward").waitFor({ state: "detached" });
    assert.deepEqual(seen, [
      ...quests.map(({ reward }) => `Quest reward! +${reward}`),
      `Streak day 2! +${streak.reward}`,
    ]);
    await second.close();
    await button("Menu").tap();
    await tag.getByText(`Tomorrow: +${streak.nextReward}`).waitFor();
    assert.equal(await page.locator(".reward").count(), 0);
    await showsCoins(ann, coins);
  });

  await t.step("the quests screen shows them paid, with nothing to claim", async () => {
    await button("Quests").tap();
    await page.getByText("Done and paid").nth(2).waitFor();
    await page.locator(".streak").getByText("2-day streak").waitFor();
    assert.equal(await page.locator(".quests").getByRole("button").count(), 0);
    assert.deepEqual(await violationsOn(page), []);
  });

  await t.step("a menu that is left open overnight asks for the new day", async () => {
    await button("Menu").tap();
    await page.waitForLoadState("networkidle");
    const asked = page.waitForRequest("**/api/me");
    await page.clock.setFixedTime(Date.now() + DAY_MS);
    await asked;
  });

  await t.step("a week's winner is told once, and can wear the prize there", async () => {
    await using tab = await visit(browser, coil.url, holding(PHONE, coil.url, winner));
    await tab.page.getByRole("dialog").getByText(/^#1 in Grow, week of/).waitFor();
    await tab.button("Wear it").tap();
    await tab.sees("You’re wearing it.");
    assert.deepEqual(await violationsOn(tab.page), []);
    assert.equal(unpackSkin((await stage.me(winner)).skin).face, PRIZES[0].id);
    await tab.page.reload();
    await tab.page.locator(".streak-tag").waitFor();
    assert.deepEqual([await tab.page.getByRole("dialog").count(), tab.faults], [0, []]);
  });
  assert.deepEqual(ann.faults, []);
});
