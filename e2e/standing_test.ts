// After a run, the screens say where it stands and exactly what it paid.
import assert from "node:assert/strict";
import { DAY_MS } from "../protocol/economy/quests.ts";
import { launch } from "../tools/start/testing/launch.ts";
import { showsCoins } from "./testing/account.ts";
import { violationsOn } from "./testing/axe.ts";
import { backstage, FEATS, holding } from "./testing/backstage.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";
import { drown } from "./testing/drown.ts";
import { openProxy } from "./testing/proxy.ts";

const says = (part, ...lines) =>
  Promise.all(lines.map((line) => part.getByText(line, { exact: true }).waitFor()));

Deno.test("the menu's card of the last run", async (t) => {
  await using coil = await launch({ env: { COIL_BOTS: "0" } }), browser = await openBrowser();
  const stage = backstage(coil), guest = await stage.guest();
  await using ann = await visit(browser, coil.url, holding(PHONE, coil.url, guest));
  const { page } = ann, card = page.locator(".last-run");
  const coins = async () => (await stage.me(guest)).coins;

  async function shows(lastRun) {
    await page.evaluate((run) => sessionStorage["coil.lastRun"] = JSON.stringify(run), lastRun);
    await page.reload();
  }

  /** The tab has left a run, as `seen` has it, and an arena reports the run. */
  async function leaves(run, seen = {}) {
    const figures = { mode: "grow", kills: 0, durationMs: 5000, ...run }, before = await coins();
    const left = { ...figures, storage: "saving", beganMs: Date.now() - 1000, ...seen };
    await stage.earn(guest, [{ endedAtMs: Date.now(), ...figures }]);
    await shows(left);
    await says(card, "Saved");
    return await coins() - before;
  }

  await t.step("a run from before midnight has its coins, and no place today", async () => {
    const endedAtMs = Date.now() - Date.now() % DAY_MS - 1000;
    // This is how the release before this one kept a run.
    const kept = { storage: "saved", placeUnknown: false, beganMs: endedAtMs - 5000 };
    const paid = await leaves({ score: 900, endedAtMs }, kept);
    await says(card, "Not on today’s board", `+${paid}`);
  });

  await t.step("first place, alone and among others", async () => {
    const paid = await leaves({ score: 150 });
    await says(card, "#1 today", "Yours is the score to beat.", `+${paid}`);
    await stage.earn(await stage.guest(), [{ score: 50 }]);
    await page.reload();
    await says(card, "#1 today", "Top of 2. Can you hold it?");
  });

  await t.step("the gap to the next place, a tie, and a run short of the day's best", async () => {
    for (const score of [500, 240]) await stage.earn(await stage.guest(), [{ score }]);
    await leaves({ score: 200 });
    await says(card, "#3 today", "40 points behind #2");
    await leaves({ score: 240 });
    await says(card, "#3 today", "Tied with #2, who got there first");
    await leaves({ score: 239 });
    await says(card, "Still #3 today", "1 point short of your 240");
    assert.deepEqual(await violationsOn(page), []);
  });

  await t.step("a tap opens that board at the player's row", async () => {
    await card.getByRole("button").tap();
    await page.locator("li.mine[aria-current]").getByText("240").waitFor();
    assert.equal(await ann.button("Today").getAttribute("aria-pressed"), "true");
    await page.goBack();
  });

  await t.step("a run that is not stored has no place and no coins", async () => {
    const fates = {
      late: ["Not saved yet", "Its place and coins show once it is saved."],
      lost: ["This run could not be saved", "It earns no place and no coins."],
    };
    for (const [storage, lines] of Object.entries(fates)) {
      // It has the figures of the run before it, which is stored.
      await shows({
        mode: "grow",
        score: 239,
        kills: 0,
        durationMs: 5000,
        storage,
        beganMs: Date.now(),
      });
      await says(card, ...lines);
      assert.equal(await card.locator(".standing").count(), 0);
    }
  });

  await t.step("the daily limit on coins is named, and only what was paid is shown", async () => {
    const { limit } = (await stage.me(guest)).today.playCoins;
    await stage.earn(guest, [...FEATS, ...Array(Math.ceil(limit / 100)).fill({ score: 5000 })]);
    assert.equal(await leaves({ score: 700 }, { storage: "saved" }), 0);
    await says(card, "Daily coin limit reached");
    assert.equal(await card.locator(".coins").count(), 0);
  });
  assert.deepEqual(ann.faults, []);
});

Deno.test("Grow's death card", async (t) => {
  const env = { COIL_BOTS: "0", COIL_START_LENGTHS_M: "13" };
  await using coil = await launch({ env }), browser = await openBrowser();
  await using proxy = await openProxy(coil.url);
  const stage = backstage(coil), guest = await stage.guest();
  await stage.earn(await stage.guest(), [{ score: 5000 }]);
  await using ann = await visit(browser, proxy.url, holding(PHONE, proxy.url, guest));
  const { page, button, requests } = ann, card = page.locator(".death");
  const calls = () => requests.filter((url) => url.includes("/api/")).length;

  async function lose(start) {
    await button(start).tap();
    await drown(ann);
  }

  await t.step("the arena brings its place, coins and streak, with no call", async () => {
    await lose("Play Grow");
    await card.locator(".standing").waitFor();
    const { coins, stats } = await stage.me(guest);
    const gap = (5000 - stats.grow.bestScore).toLocaleString("en");
    await says(card.locator(".standing"), "#2 today", `${gap} points behind #1`, `+${coins}`);
    await says(card, "Saved", "Streak day 1!");
    assert.equal(requests.filter((url) => url.endsWith("/outcome")).length, 0);
    assert.deepEqual(await violationsOn(page), []);
  });

  await t.step("the next run has its own, though the browser cannot reach the API", async () => {
    const before = (await stage.me(guest)).coins, called = calls();
    proxy.apiDown = true;
    await lose("Play again");
    await card.getByText(/#2 today/).waitFor();
    const { coins } = await stage.me(guest), shown = await card.locator(".standing").innerText();
    await says(card.locator(".standing"), `+${coins - before}`);
    assert.deepEqual([calls(), await card.getByText("Streak day").count()], [called, 0]);
    await card.getByRole("button", { name: "Menu" }).tap();
    assert.equal(await page.locator(".last-run .standing").innerText(), shown);
    await showsCoins(ann, coins);
    proxy.apiDown = false;
  });

  // An arena tells an outcome once, so a new link has to ask the API.
  let told;
  await t.step("a reloaded page asks, and nothing moves when it is answered", async () => {
    await lose("Play Grow");
    told = await card.locator(".standing").innerText();
    const gate = Promise.withResolvers();
    const pass = (route) => gate.promise.then(() => route.continue());
    await page.route("**/play/outcome", pass, { times: 1 });
    await page.reload();
    await says(card, "Saved", "Finding your place…");
    await card.evaluate((card) => Promise.all(card.getAnimations().map((one) => one.finished)));
    const place = await button("Play again").boundingBox();
    gate.resolve();
    assert.equal(await card.locator(".standing").innerText(), told);
    assert.deepEqual(await button("Play again").boundingBox(), place);
  });

  await t.step("a lost reply is made up for", async () => {
    proxy.loseReply("POST /play/outcome", { unplug: false });
    await page.reload();
    assert.equal(await card.locator(".standing").innerText(), told);
  });

  await t.step("an API that stays silent leaves the asking to the player", async () => {
    await page.route("**/play/outcome", (route) => route.abort());
    await page.reload();
    await says(card, "Saved", "Its place and coins did not load.");
    await page.unroute("**/play/outcome");
    await card.getByText("Try again").tap();
    assert.equal(await card.locator(".standing").innerText(), told);
  });
  assert.deepEqual(ann.faults, []);
});
