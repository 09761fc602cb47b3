// What the shop has besides its wares: the free colours, and the prizes that are not for sale.
import assert from "node:assert/strict";
import { tempDir } from "../arena/report/testing/temp_dir.ts";
import { unpackSkin } from "../protocol/economy/items.ts";
import { launch } from "../tools/start/testing/launch.ts";
import { until } from "../tools/testing/until.ts";
import { baseOf, SWATCHES } from "../web/looks/free_skins.ts";
import { violationsOn } from "./testing/axe.ts";
import { backstage, FEATS, guestOf, holding } from "./testing/backstage.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";
import { findColour } from "./testing/sight.ts";
import { leaveWinner } from "./testing/winner.ts";

const ware = ({ page }, name) => page.locator(".wares").getByRole("button", { name });
const status = ({ page }, text) => page.locator(".counter").getByText(text).waitFor();

Deno.test("colours and prizes in the shop", async (t) => {
  using dir = tempDir();
  const winner = await leaveWinner(dir.path);
  await using coil = await launch({ dataDir: dir.path, env: { COIL_BOTS: "0" } });
  await using browser = await openBrowser();
  const stage = backstage(coil);
  await using ann = await visit(browser, coil.url, PHONE);
  const { page, button } = ann;
  const worn = async (player?) => unpackSkin((await stage.me(player ?? await guestOf(page))).skin);

  await t.step("a visitor sees each pick at once, and keeps it with one tap", async () => {
    await button("Shop").tap();
    await button("Colours").tap();
    await button("Magenta").tap();
    await button("Zigzag").tap();
    await until(async () => (await findColour(page, SWATCHES.magenta[0], ".preview")).length > 100);
    assert.equal(await page.evaluate(() => localStorage.length), 0);
    assert.deepEqual(await violationsOn(page), []);
    await button("Wear Magenta · Zigzag").tap();
    await status(ann, "Wearing");
    assert.equal((await worn()).base, baseOf("magenta", "zigzag"));
  });

  await t.step("the colours show in both modes", async () => {
    for (const mode of ["Grow", "Merge"]) {
      await page.goto(coil.url);
      await button(`Play ${mode}`).tap();
      await page.locator(".vitals").waitFor();
      await until(async () => (await findColour(page, SWATCHES.magenta[0])).length > 20);
      await page.keyboard.press("Escape");
    }
  });

  await t.step("they take off a bought skin, even if a reply is lost", async () => {
    await stage.earn(await guestOf(page), FEATS);
    await page.goto(new URL("/shop", coil.url).href);
    await ware(ann, "Watermelon").tap();
    for (const name of ["Buy Watermelon", "Wear Watermelon"]) await button(name).tap();
    await button("Take off Watermelon").waitFor();
    await button("Colours").tap();
    assert.equal(await button("Magenta").getAttribute("aria-pressed"), "true");
    await button("Sky").tap();
    await status(ann, "Takes off Watermelon");
    await page.route("**/me/colours", (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await button("Wear Sky · Zigzag").tap();
    await status(ann, "Wearing");
    const { base, skin } = await worn();
    assert.deepEqual([base, skin], [baseOf("sky", "zigzag"), null]);
  });

  await t.step("a prize can be tried on, says how it is earned, and cannot be bought", async () => {
    await button("Faces").tap();
    await ware(ann, "Silver laurel").tap();
    await status(ann, "Finish a week #2");
    assert.equal(await page.locator(".counter button").count(), 0);
    assert.deepEqual([await violationsOn(page), ann.faults], [[], []]);
  });

  await t.step("its winner can wear it", async () => {
    const url = new URL("/shop", coil.url).href;
    await using tab = await visit(browser, url, holding(PHONE, coil.url, winner));
    await tab.button("Faces").tap();
    await ware(tab, "Gold laurel").tap();
    await tab.button("Wear Gold laurel").tap();
    await tab.button("Take off Gold laurel").waitFor();
    assert.equal((await worn(winner)).face, "gold_laurel");
  });
});
