import assert from "node:assert/strict";
import { ITEMS_BY_ID, unpackSkin } from "../protocol/economy/items.ts";
import { launch } from "../tools/start/testing/launch.ts";
import { submitCredentials, touchedAuth } from "./testing/account.ts";
import { backstage, guestOf, holding } from "./testing/backstage.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";

const EMAIL = "noodle@coil.test";

Deno.test("from a guest's first game to an account on a second phone", async (t) => {
  await using coil = await launch({ env: { COIL_BOTS: "0" } }), browser = await openBrowser();
  const api = backstage(coil), first = await visit(browser, coil.url, PHONE);
  const { page, button, field, sees, witness } = first;
  let guest, coins;

  await t.step("a guest names their snake and plays a run", async () => {
    await field("Nickname").fill("Noodle");
    await sees("Nobody has it");
    await button("Play Grow").tap();
    await witness.until(() => witness.mirror.own?.profile.nickname === "Noodle");
    // Left alone, the snake goes straight into the sea.
    await page.getByText("Saved", { exact: true }).waitFor();
    guest = await guestOf(page);
    assert.equal((await api.me(guest)).stats.grow.runs, 1);
  });

  await t.step("runs earn coins, which the menu shows", async () => {
    await api.earn(guest, [{ score: 900, kills: 4 }]);
    coins = (await api.me(guest)).coins;
    await button("Menu").last().tap();
    await button(`${coins} coins`).waitFor();
  });

  await t.step("they buy a skin and put it on", async () => {
    await button("Shop").tap();
    await page.getByRole("button", { name: /^Watermelon/ }).tap();
    await button("Buy Watermelon").tap();
    await button("Wear Watermelon").tap();
    await button("Take off Watermelon").waitFor();
    await button("Menu").tap();
    coins -= ITEMS_BY_ID.watermelon.price;
    await button(`${coins} coins`).waitFor();
  });

  await t.step(
    "they take up the offer of an account, and only then fetch supabase-js",
    async () => {
      assert.equal(touchedAuth(first), false);
      await page.getByText("Keep your progress").tap();
      await submitCredentials(first, EMAIL);
      await sees("Signed up");
      assert.equal(touchedAuth(first), true);
      await button(`${coins} coins`).waitFor();
      assert.equal(await page.getByText("Keep your progress").count(), 0);
    },
  );

  await t.step("a fresh browser logs in and finds it all", async () => {
    await using second = await visit(browser, coil.url, PHONE);
    const { page, button, sees, witness, faults } = second;
    await button("Log in").tap();
    await submitCredentials(second, EMAIL);
    await sees("Noodle");
    await button(`${coins} coins`).waitFor();
    await button("Play Grow").locator("..").getByText("Best 900").waitFor();
    await button("Leaderboard").tap();
    await page.getByRole("listitem").filter({ hasText: /^1NoodleYou.*900$/ }).waitFor();
    await button("Menu").tap();
    await button("Play Grow").tap();
    const { nickname, skin } = await witness.until(() => witness.mirror.own?.profile);
    assert.deepEqual([nickname, unpackSkin(skin).skin], ["Noodle", "watermelon"]);
    assert.deepEqual(faults, []);
  });

  await t.step("a guest who declined the offer logs in later, and is folded in", async () => {
    const other = await api.guest();
    await api.earn(other, [{ mode: "merge", score: 8192 }]);
    const brought = (await api.me(other)).coins;
    await using third = await visit(browser, coil.url, holding(PHONE, coil.url, other));
    const { page, button, sees } = third;
    await button("No thanks").tap();
    await page.reload();
    await button(`${brought} coins`).waitFor();
    assert.equal(await page.getByText("Keep your progress").count(), 0);

    await button("Log in").tap();
    await submitCredentials(third, EMAIL);
    await sees("Your runs came too");
    await sees("Noodle");
    await button("Play Grow").locator("..").getByText("Best 900").waitFor();
    await button("Play Merge").locator("..").getByText("Best 8,192").waitFor();
    // Both were paid today's streak, which counts once. The second phone's run may have earned too.
    const withheld = parseInt(await page.getByText(/coins did not/).innerText());
    assert.ok(parseInt(await page.locator(".purse").innerText()) >= coins + brought - withheld);
  });
  assert.deepEqual(first.faults, []);
});
