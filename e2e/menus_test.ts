import assert from "node:assert/strict";
import { launch } from "../tools/start/testing/launch.ts";
import { violationsOn } from "./testing/axe.ts";
import { backstage, holding } from "./testing/backstage.ts";
import { DESKTOP, openBrowser, PHONE, visit } from "./testing/browser.ts";

const TABS_MAX = 60;

Deno.test("the menus", async (t) => {
  await using coil = await launch({ env: { COIL_BOTS: "0" } }), browser = await openBrowser();
  const stage = backstage(coil), guest = await stage.guest();
  await stage.earn(await stage.named("Taken"), [{ score: 500 }]);
  await stage.earn(guest, [{ score: 300 }, { score: 200 }, { score: 100 }]);
  const calm = { viewport: PHONE.viewport, reducedMotion: "reduce" };
  const { page, button, field, sees, faults } = await visit(
    browser,
    coil.url,
    holding(calm, coil.url, guest),
  );
  const { keyboard } = page, violations = [];
  const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);
  const focusIsOn = (locator) => locator.and(page.locator(":focus")).waitFor();
  const tabTo = async (locator) => {
    for (let tabs = 0; !await hasFocus(locator); tabs++) {
      assert.ok(tabs < TABS_MAX, `Tab never reaches ${locator}`);
      await keyboard.press("Tab");
    }
  };
  const press = async (target) => {
    await tabTo(typeof target === "string" ? button(target).first() : target);
    await keyboard.press("Enter");
  };
  const audit = async (name, on = page) => {
    await on.locator(".waiting").waitFor({ state: "detached" });
    for (const found of await violationsOn(on)) violations.push(`${name}: ${found}`);
  };
  /** Opens a screen, whose heading must take the focus. */
  const open = async (name, heading = name) => {
    await press(name);
    await focusIsOn(page.getByRole("heading", { level: 1, name: heading }));
    await audit(heading);
  };
  const backTo = async (opener) => {
    await keyboard.press("Escape");
    await focusIsOn(button(opener));
  };

  await t.step("the leaderboard, its search and the report dialog work by keyboard", async () => {
    await sees("Keep your progress");
    await audit("menu");
    await open("Leaderboard");
    await tabTo(field("Find a name"));
    await keyboard.type("Tak");
    await button("Show Taken on the board").waitFor();
    await audit("search");
    await press("Show Taken on the board");
    const flag = page.locator("button.flag");
    await press(flag);
    await focusIsOn(button("Cancel"));
    await audit("report");
    await keyboard.press("Escape");
    await focusIsOn(flag);
    await backTo("Leaderboard");
  });

  await t.step("so do the shop, the quests and the settings", async () => {
    await open("Shop");
    await press(page.locator(".wares button").first());
    await audit("a ware");
    await press(page.locator(".shelves button").last());
    await audit("ledger");
    await backTo("Shop");
    await open("Quests");
    await backTo("Quests");
    await open("Settings");
    await tabTo(page.getByRole("switch", { name: "Left-handed" }));
    await keyboard.press("Space");
    assert.equal(await page.evaluate(() => localStorage["coil.leftHanded"]), "on");
    await backTo("Settings");
    await open("Settings");
    await page.goBack();
    await focusIsOn(button("Settings"));
  });

  await t.step("so do the profile and the account's screens", async () => {
    await open("Profile");
    await open("Delete my data");
    await press(page.locator(".stack > .button").last());
    await open("Sign up");
    await open("I already have an account", "Log in");
    await open("Forgot password?", /password/);
    await tabTo(field("Email"));
    await keyboard.type("anna@coil.test\n");
    await sees("a link is on its way");
    await focusIsOn(page.getByRole("heading", { level: 1 }));
    await audit("mailed");
    await backTo("Profile");
  });

  await t.step("so do an invitation, and the claim of a name that is taken", async () => {
    await press("Invite a friend");
    await page.getByRole("dialog").waitFor();
    await audit("invite");
    await press(page.getByRole("dialog").getByRole("button", { name: /Merge/ }));
    await page.getByRole("dialog").getByRole("textbox").waitFor();
    await audit("link");
    await keyboard.press("Escape");
    await tabTo(field("Nickname"));
    await keyboard.type("Taken");
    await page.locator(".verdict").waitFor();
    await audit("menu in a party, with a name taken");
    await press("Play Grow");
    await focusIsOn(page.getByRole("dialog"));
    await audit("claim");
    await keyboard.press("Escape");
    await focusIsOn(field("Nickname"));
    await field("Nickname").clear();
  });

  await t.step(
    "so do a run and its last card, with no animation if motion is reduced",
    async () => {
      await press("Play Grow");
      await page.locator(".hint").waitFor();
      assert.deepEqual(
        await page.evaluate(() =>
          document.getAnimations().map((one) => one.animationName).filter(Boolean)
        ),
        [],
      );
      await audit("play");
      await keyboard.press("ArrowUp");
      await button("Play again").waitFor();
      await audit("death");
      await open("Leaderboard");
    },
  );

  await t.step("a key in the frame in which a dialog closes reaches the screen", async () => {
    await page.locator("button.flag").first().click();
    await page.getByRole("dialog").evaluate((dialog) => {
      dialog.close();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { code: "Escape", bubbles: true }));
    });
    await button("Play Grow").waitFor();
  });

  await t.step("a screen whose code does not come says so, and a reload mends it", async () => {
    await using other = await visit(browser, "about:blank", {
      ...DESKTOP,
      reducedMotion: "reduce",
    });
    await other.page.route("**/assets/shop-*", (route) => route.abort());
    await other.page.goto(coil.url);
    await other.button("Shop").click();
    await other.sees("did not load");
    await audit("missing code", other.page);
    await other.page.unrouteAll();
    await Promise.all([other.page.waitForEvent("load"), other.button("Reload").click()]);
    await other.page.locator(".wares").waitFor();
    assert.deepEqual(other.faults, []);
  });

  await t.step("axe finds nothing on any of them", () => assert.deepEqual(violations, []));

  await t.step("the app can be installed, and an iPhone is told how", async () => {
    const devtools = await page.context().newCDPSession(page);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    const apple = await page.locator("[rel=apple-touch-icon]").getAttribute("href");
    for (const { src, sizes } of [...JSON.parse(data).icons, { src: apple, sizes: "180x180" }]) {
      const size = await page.evaluate(async (src) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return `${width}x${height}`;
      }, src);
      assert.equal(size, sizes);
    }

    await using iphone = await visit(browser, coil.url, PHONE, () => {
      navigator.standalone = false;
      delete Navigator.prototype.vibrate;
    });
    await iphone.button("Settings").tap();
    await iphone.sees("Tap Share");
    assert.equal(await iphone.page.getByRole("switch", { name: "Vibration" }).count(), 0);
    await iphone.page.evaluate(() => {
      const prompt = () => globalThis.prompted = true;
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });
    await iphone.button("Install").tap();
    await iphone.page.waitForFunction(() => globalThis.prompted);
  });
  assert.deepEqual(faults, []);
});
