// Every screen has an address, which links, reloads, Back and Forward all respect.
import assert from "node:assert/strict";
import { launch } from "../tools/start/testing/launch.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";

const TITLES = {
  "/leaderboard/grow": "Leaderboard",
  "/leaderboard/merge?period=week": "Leaderboard",
  "/shop": "Shop",
  "/quests/": "Quests",
  "/profile": "Profile",
  "/settings": "Settings",
  "/log-in": "Log in",
  "/sign-up": "Sign up",
  "/account/reset": "Reset password",
  "/account/delete": "Delete my data",
};

Deno.test("the screens' addresses", async (t) => {
  await using coil = await launch({ env: { COIL_BOTS: "0", COIL_ROUND_SECONDS: "3600" } });
  await using browser = await openBrowser();
  await using visitor = await visit(browser, coil.url, PHONE);
  const { page, button, witness } = visitor;
  const link = (name) => page.getByRole("link", { name, exact: true });
  const historyLength = () => page.evaluate(() => history.length);

  async function isAt(path, title?) {
    await page.waitForURL(coil.url + path);
    await page.getByRole("heading", { level: 1, name: title ?? "Coil", exact: true }).waitFor();
    const expected = title ? `${title} · Coil` : "Coil";
    await page.waitForFunction((expected) => document.title === expected, expected);
  }

  await t.step("each opens its screen, with a title and the focus on its heading", async () => {
    for (const [path, title] of Object.entries(TITLES)) {
      assert.equal((await page.goto(coil.url + path)).status(), 200, path);
      await isAt(path, title);
      await page.locator("h1:focus").waitFor();
      await page.locator(".waiting").waitFor({ state: "hidden" });
    }
  });

  await t.step("links, Back and Forward move between screens without loading a page", async () => {
    await page.goto(coil.url);
    await page.evaluate(() => globalThis.samePage = true);
    await link("Profile").tap();
    await link("Sign up").tap();
    await isAt("/sign-up", "Sign up");
    await page.goBack();
    await isAt("/profile", "Profile");
    await page.goBack();
    await isAt("/");
    await page.goForward();
    await isAt("/profile", "Profile");
    await link("Menu").tap();
    await isAt("/");
    assert.ok(await page.evaluate(() => globalThis.samePage));
  });

  await t.step("a board is in the address, outlasts a reload, and is one step back", async () => {
    await link("Leaderboard").tap();
    await isAt("/leaderboard/grow", "Leaderboard");
    await button("Merge").tap();
    await button("Today").tap();
    await isAt("/leaderboard/merge?period=day", "Leaderboard");
    await page.reload();
    await visitor.sees("No runs yet today");
    await button("Play Merge").waitFor();
    await page.goBack();
    await isAt("/");
  });

  await t.step("an unknown one is a 404, with a way to the game", async () => {
    for (const path of ["/shopp", "/shop/hats", "/leaderboard/chess"]) {
      assert.equal((await page.goto(coil.url + path)).status(), 404, path);
      await isAt(path, "Page not found");
    }
    await link("Go to the game").tap();
    await isAt("/");
  });

  await t.step("an address alone starts no game, and opens no mailed link", async () => {
    for (const path of ["/play/grow", "/account/link"]) {
      await page.goto(coil.url + path);
      await isAt("/");
    }
    assert.equal(witness.sockets, 0);
  });

  await t.step("a run outlasts a reload and Back, and many games add one entry", async () => {
    const backIsHeld = async () => {
      await page.locator(".board").waitFor();
      await page.evaluate(() => history.back());
      await visitor.sees("Your run is still going");
      assert.equal(page.url(), `${coil.url}/play/merge`);
    };
    const before = await historyLength();
    for (let games = 1; games <= 2; games++) {
      await button("Play Merge").tap();
      await page.getByRole("timer").waitFor();
      assert.deepEqual([page.url(), await page.title()], [
        `${coil.url}/play/merge`,
        "Merge · Coil",
      ]);
      await backIsHeld();
      await page.reload();
      await page.getByRole("timer").waitFor();
      const [first, resumed] = witness.welcomes.slice(-2);
      assert.equal(resumed.resume, first.resume);
      await backIsHeld();
      await button("Menu").tap();
      await isAt("/");
    }
    assert.equal(await historyLength(), before + 1);
  });

  await t.step("the API keeps its own routes on this origin", async () => {
    const headers = { Accept: "text/html" };
    for (const [path, status] of [["/functions/v1/api/shop", 200], ["/functions/v1/api/x", 404]]) {
      const response = await fetch(coil.url + path, { headers });
      assert.equal(response.status, status);
      assert.equal(typeof await response.json(), "object");
    }
  });

  assert.deepEqual(visitor.faults, []);
});
