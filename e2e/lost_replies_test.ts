import assert from "node:assert/strict";
import { ITEMS_BY_ID } from "../protocol/economy/items.ts";
import { launch } from "../tools/start/testing/launch.ts";
import { prepareDeletion, showsCoins, submitCredentials } from "./testing/account.ts";
import { backstage, FEATS, holding } from "./testing/backstage.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";
import { openProxy } from "./testing/proxy.ts";

const EMAIL = "anna@coil.test", NEW_PASSWORD = "battery staple";

Deno.test("an action whose reply is lost", async (t) => {
  await using coil = await launch({ env: { COIL_BOTS: "0" } }), browser = await openBrowser();
  await using proxy = await openProxy(coil.url);
  const stage = backstage(coil), guest = await stage.guest();
  await stage.earn(guest, FEATS);
  const open = (player) => visit(browser, proxy.url, holding(PHONE, proxy.url, player));
  const anna = await open(guest), { page, button, field, sees } = anna;
  const coins = async () => (await stage.me(guest)).coins;
  const choose = (item) => page.locator(".wares").getByRole("button", { name: item }).tap();

  /** The signal goes as the action is carried out, and comes back after `meanwhile`. */
  async function loses(route, act, { page } = anna, meanwhile = () => {}) {
    proxy.loseReply(route);
    try {
      await act();
      await page.getByText("we don’t know yet if that went through").waitFor();
      assert.deepEqual(await page.getByRole("alert").allInnerTexts(), []);
      await meanwhile();
    } finally {
      proxy.restore();
    }
  }

  await t.step("Buy is paid for once, and shown with the new balance, as is Wear", async () => {
    const before = await coins();
    await button("Shop").tap();
    await choose("Tiger");
    await loses("POST /shop/purchases", () => button("Buy Tiger").tap());
    await showsCoins(anna, before - ITEMS_BY_ID.tiger.price);
    await loses("PUT /me/equipment", () => button("Wear Tiger").tap());
    await button("Take off Tiger").waitFor();
    assert.equal(await coins(), before - ITEMS_BY_ID.tiger.price);
  });

  await t.step("one connection that breaks shows no refusal", async () => {
    await choose("Bumblebee");
    proxy.loseReply("POST /shop/purchases", { unplug: false });
    await button("Buy Bumblebee").tap();
    await page.getByRole("status").getByText("Owned").waitFor();
  });

  await t.step("a player who leaves halfway still gets the true balance", async () => {
    const after = await coins() - ITEMS_BY_ID.candy.price;
    await choose("Candy cane");
    await loses("POST /shop/purchases", () => button("Buy Candy cane").tap(), anna, async () => {
      await Promise.all([page.waitForEvent("requestfailed"), button("Menu").tap()]);
    });
    await showsCoins(anna, after);
  });

  await t.step("a name is shown as saved, and Play goes on with it", async () => {
    await field("Nickname").fill("Hanna");
    await loses("PUT /me/nickname", () => field("Nickname").press("Enter"));
    await page.locator(".chosen").getByText("Hanna").waitFor();
    await button("Rename").tap();
    await field("Nickname").fill("Anna");
    await loses("PUT /me/nickname", () => button("Play Grow").tap());
    await anna.witness.until(() => anna.witness.mirror.own?.profile.nickname === "Anna");
    await page.goto(proxy.url);
    await page.keyboard.press("Escape");
  });

  await t.step("signing up ends logged in, with the guest", async () => {
    await button("Profile").tap();
    await button("Sign up").tap();
    await loses("POST /signup", () => submitCredentials(anna, EMAIL), anna, () => {
      proxy.loseReply("POST /me/account", { unplug: false });
    });
    await sees("Signed up");
    await page.locator(".chosen").getByText("Anna").waitFor();
    const keys = await page.evaluate(() => Object.keys(localStorage));
    assert.deepEqual(keys.filter((key) => /token/i.test(key)), []);
  });

  await t.step("a new password ends logged in", async () => {
    await (await stage.openAuth()).resetPasswordForEmail(EMAIL);
    const { headers } = await fetch(await stage.mailedLink(), { redirect: "manual" });
    await page.goto("about:blank");
    await page.goto(proxy.url + new URL(headers.get("Location")).hash);
    await page.getByLabel("Password").fill(NEW_PASSWORD);
    await loses("PUT /user", () => button("Save and log in").tap());
    await sees("Your password is saved");
    await stage.logIn(EMAIL, NEW_PASSWORD);
  });

  await t.step("Delete is confirmed: by itself, after a reload, or with no outage", async () => {
    const deletes = (visitor) => () => visitor.button("Delete everything").tap();
    const isDeleted = async ({ page, sees }) => {
      await sees("Your data is deleted");
      // Another database would refuse a guest's token too, so that stays as a spare.
      const keys = await page.evaluate(() => Object.keys(localStorage));
      assert.deepEqual(keys.filter((key) => key !== "coil.spareTokens"), []);
    };
    await prepareDeletion(anna);
    await loses("DELETE /me", deletes(anna));
    await isDeleted(anna);

    await using reloader = await open(await stage.guest());
    await prepareDeletion(reloader);
    await loses("DELETE /me", deletes(reloader), reloader, () => reloader.page.goto("about:blank"));
    await reloader.page.goto(proxy.url);
    await isDeleted(reloader);

    await using lucky = await open(await stage.guest());
    await prepareDeletion(lucky);
    proxy.loseReply("DELETE /me", { unplug: false });
    await deletes(lucky)();
    await isDeleted(lucky);
  });
  assert.deepEqual(anna.faults, []);
});
