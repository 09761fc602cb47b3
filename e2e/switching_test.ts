import assert from "node:assert/strict";
import { launch } from "../tools/start/testing/launch.ts";
import { prepareDeletion, showsCoins, submitCredentials } from "./testing/account.ts";
import { backstage, FEATS, guestOf, holding } from "./testing/backstage.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";
import { openProxy } from "./testing/proxy.ts";

const EMAIL = "anna@coil.test", env = { COIL_BOTS: "0" };

const showsName = ({ page }, name) => page.locator(".chosen").getByText(name).waitFor();

async function logIn(tab) {
  await tab.button("Log in").tap();
  await submitCredentials(tab, EMAIL);
  await tab.sees("Welcome back");
}

/** A second tab of a visitor's browser. */
function secondTab({ page }, url) {
  return visit({ newContext: () => page.context() }, url, PHONE);
}

/** Taps a button when another tab has just logged in, and its storage event has yet to come. */
async function tapAfterLogin(button, { auth, email }) {
  const session = JSON.stringify((await auth.getSession()).data.session);
  await button.evaluate((element, entries) => {
    Object.assign(localStorage, entries);
    element.click();
  }, { "coil.session": session, "coil.account": email });
}

Deno.test("a browser that changes its player", async (t) => {
  await using coil = await launch({ env }), browser = await openBrowser();
  const api = backstage(coil), account = await api.signUp(EMAIL);
  await api.attach(account, await api.named("Anna"));
  const open = (guest) => visit(browser, coil.url, holding(PHONE, coil.url, guest));

  await t.step("a name that was typed before logging in does not rename the account", async () => {
    await using tab = await visit(browser, coil.url, PHONE);
    await tab.field("Nickname").fill("Stranger");
    await logIn(tab);
    await tab.button("Play Grow").tap();
    await tab.witness.until(() => tab.witness.mirror.own);
    assert.equal((await api.me(account)).nickname, "Anna");
  });

  await t.step("a tab follows another's login and logout, and drops what was begun", async () => {
    await using first = await open(await api.named("Ganna"));
    await prepareDeletion(first);
    const second = await secondTab(first, coil.url);
    await logIn(second);
    await first.sees("You changed player in another tab");
    await showsName(first, "Anna");

    await first.button("Rename").tap();
    await first.field("Nickname").fill("Meant for Anna");
    await second.button("Profile").tap();
    await second.button("Log out").tap();
    await first.sees("Or skip it and just play");
    assert.equal(await first.field("Nickname").inputValue(), "");
    assert.deepEqual([...first.faults, ...second.faults], []);
  });

  await t.step("a tab that has not heard yet sends nothing as the new player", async () => {
    const prepared = {
      "Delete everything": prepareDeletion,
      "Export my data": ({ button }) => button("Profile").tap(),
      async "Buy Watermelon"({ page, button }) {
        await button("Shop").tap();
        await page.locator(".wares").getByRole("button", { name: "Watermelon" }).tap();
      },
      async "Save name"({ field, sees }) {
        await field("Nickname").fill("For the guest");
        await sees("Nobody has it");
      },
    };
    for (const [action, prepare] of Object.entries(prepared)) {
      const guest = await api.guest();
      await api.earn(guest, FEATS.slice(0, 1));
      await using tab = await open(guest);
      await prepare(tab);
      const sent = [];
      tab.page.on("request", (request) => sent.push(`${request.method()} ${request.url()}`));
      await tapAfterLogin(tab.button(action), account);
      await tab.sees("You changed player in another tab");
      await showsName(tab, "Anna");
      assert.deepEqual(sent.filter((call) => /^(PUT|DELETE)|purchases|export/.test(call)), []);
    }
  });

  await t.step("nor does it log out an account that it did not show", async () => {
    await using tab = await visit(browser, coil.url, PHONE);
    await logIn(tab);
    await tab.button("Profile").tap();
    const bob = await api.signUp();
    await api.attach(bob, await api.named("Bobby"));
    await tapAfterLogin(tab.button("Log out"), bob);
    await showsName(tab, "Bobby");
  });

  await t.step("a login says which of the guest's coins did not come along, and why", async () => {
    const earner = async () => {
      const guest = await api.guest();
      await api.earn(guest, [{ score: 130 }]);
      return { ...guest, ...await api.me(guest) };
    };
    await api.attach(account, await earner());
    const guest = await earner();
    await using tab = await open(guest);
    const attached = tab.page.waitForResponse("**/me/account");
    await logIn(tab);
    const { joined, withheld } = (await (await attached).json()).coins;
    assert.deepEqual([joined + withheld, withheld >= guest.today.streak.reward], [
      guest.coins,
      true,
    ]);
    await tab.sees(`${joined} coins joined your account`);
    await tab.sees(`${withheld} coins did not: your account already had the same rewards`);
    await tab.button("Close").tap();
    await showsCoins(tab, (await api.me(account)).coins);
  });

  await t.step("a guest who meets the wrong database is back with the right one", async () => {
    await using wrong = await launch({ env }), proxy = await openProxy(coil.url);
    const olga = await api.named("Olga");
    await using tab = await visit(browser, proxy.url, holding(PHONE, proxy.url, olga));
    const meet = ({ url }) => (proxy.target = url, tab.page.reload());
    await showsName(tab, "Olga");

    await meet(wrong);
    await tab.sees("does not know your earlier player");
    await tab.field("Nickname").fill("Stopgap");
    await tab.field("Nickname").press("Enter");
    await showsName(tab, "Stopgap");

    await meet(coil);
    await tab.sees("Your earlier player is back");
    await showsName(tab, "Olga");
    assert.deepEqual(await guestOf(tab.page), { id: olga.id, token: olga.token });
    await meet(wrong);
    await showsName(tab, "Stopgap");
    assert.deepEqual(tab.faults, []);
  });
});
