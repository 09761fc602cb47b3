import assert from "node:assert/strict";
import { launch } from "../tools/start/testing/launch.ts";
import { backstage, holding } from "./testing/backstage.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";
import { rejectName } from "./testing/reject.ts";

const NAME = "Sir Slither", UKRAINIAN_TABLE = "**/assets/uk-*.js";

/** Keeps every text that the page has ever held. */
function recordTexts() {
  globalThis.texts = "";
  new MutationObserver(() => globalThis.texts += document.body?.textContent)
    .observe(document, { subtree: true, childList: true, characterData: true });
}

Deno.test("the game speaks the browser's language, or the one that was chosen", async (t) => {
  await using coil = await launch({ env: { COIL_BOTS: "0" } }), browser = await openBrowser();
  const { named, earn } = backstage(coil), guest = await named(NAME);
  await earn(guest, [{ score: 12_345, kills: 21 }, { kills: 3 }, { kills: 11 }]);
  const phone = holding({ ...PHONE, locale: "uk-UA" }, coil.url, guest);
  const { page, button, sees, requests, faults } = await visit(browser, coil.url, phone);
  const lang = () => page.locator("html").getAttribute("lang");
  const choose = (label) => page.getByRole("combobox").selectOption({ label });

  await t.step("a Ukrainian browser never shows English, and loads one table", async () => {
    await page.addInitScript(recordTexts);
    await page.reload();
    await button("Грати в «Ріст»").waitFor();
    assert.doesNotMatch(await page.evaluate("texts"), /Leaderboard|Loading/);
    assert.equal(await lang(), "uk");
    assert.equal(await page.locator("[rel=modulepreload][href*='/uk-']").count(), 1);
    assert.deepEqual(requests.filter((url) => /\/(es|zh)-\w+\.js/.test(url)), []);
  });

  await t.step("plurals and numbers are Ukrainian", async () => {
    await button("Профіль").tap();
    for (const text of [/^21 вбивство/, /^3 вбивства/, /^11 вбивств /, /^12\s345$/]) {
      await sees(text);
    }
  });

  await t.step("so is the reason for a rejected name", async () => {
    await rejectName(coil, NAME, "harassment");
    await button("Меню").tap();
    await sees(`Твоє ім’я «${NAME}» видалено`);
    await sees("Причина: цькування.");
  });

  await t.step("a switch acts at once, and outlasts a reload", async () => {
    await button("Налаштування").tap();
    await choose("简体中文");
    await page.getByRole("heading", { name: "设置" }).waitFor();
    assert.equal(await lang(), "zh");
    await choose("Español");
    await button("Menú").tap();
    await sees("Motivo: acoso.");
    await page.reload();
    await sees("Récord 12.345");
    assert.equal(await lang(), "es");
  });

  await t.step("a table that does not load is reported, and leaves English", async () => {
    await page.route(UKRAINIAN_TABLE, (route) => route.abort());
    // The open page has preloaded the table of the browser's language.
    await page.reload();
    await button("Ajustes").tap();
    await choose("Українська");
    await sees("Parte de Coil no se cargó");
    await page.goto(coil.url);
    await sees("Best 12,345");
    assert.equal(await lang(), "en");
  });

  await t.step("a table that stalls leaves English until it comes", async () => {
    const stalled = Promise.withResolvers();
    await page.route(UKRAINIAN_TABLE, (route) => stalled.resolve(route));
    await page.reload({ waitUntil: "commit" });
    await button("Play Grow").waitFor();
    await (await stalled.promise).continue();
    await button("Грати в «Ріст»").waitFor();
  });

  assert.deepEqual(faults, []);
});
