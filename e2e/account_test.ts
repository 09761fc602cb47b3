import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { launch } from "../tools/start/testing/launch.ts";
import { submitCredentials, touchedAuth } from "./testing/account.ts";
import { violationsOn } from "./testing/axe.ts";
import { backstage, holding } from "./testing/backstage.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";

const EMAIL = "anna@coil.test", NEW_PASSWORD = "battery staple";

Deno.test("looking after an account", async (t) => {
  await using coil = await launch({ env: { COIL_BOTS: "0" } }), browser = await openBrowser();
  const stage = backstage(coil);
  await stage.attach(await stage.signUp(EMAIL), await stage.named("Anna"));
  const anna = await visit(browser, coil.url, PHONE);
  const { page, button, field, sees, requests, faults } = anna;
  const alerts = (text) => page.getByRole("alert").getByText(text).waitFor();
  const storedKeys = () => page.evaluate(() => Object.keys(localStorage).sort());
  /** Reloads the page with an access token that has run out, and these other changes. */
  const returnLater = async (changes = {}) => {
    await page.evaluate((changes) => {
      const session = JSON.parse(localStorage["coil.session"]);
      localStorage["coil.session"] = JSON.stringify({ ...session, expires_at: 1, ...changes });
    }, changes);
    await page.reload();
  };

  await t.step("the login form fetches Auth's client before it is sent", async () => {
    assert.equal(touchedAuth(anna), false);
    await Promise.all([page.waitForResponse("**/auth/config"), button("Log in").tap()]);
  });

  await t.step("if that download fails, the form says so before anything is typed", async () => {
    await using other = await visit(browser, coil.url, PHONE);
    await other.page.route("**/assets/auth-*.js", (route) => route.abort());
    await other.button("Log in").tap();
    await other.page.locator("form").getByRole("alert").getByText("did not load").waitFor();
  });

  await t.step("a wrong password and a used address are explained", async () => {
    await submitCredentials(anna, EMAIL, "wrong horse");
    await alerts("don’t match");
    await button("Sign up").tap();
    await submitCredentials(anna, EMAIL);
    await alerts("already has an account");
    await button("I already have an account").tap();
  });

  await t.step("a limit on passwords says how long, and Auth's fault is its own", async () => {
    await using guesser = await visit(browser, coil.url, PHONE);
    await guesser.button("Log in").tap();
    await guesser.page.route("**/token?*", (route) => route.fulfill({ status: 500 }), { times: 1 });
    await submitCredentials(guesser, "bob@coil.test");
    await guesser.sees("broke on our side");
    while (await stage.logIn("bob@coil.test").catch(({ actual }) => actual.status === 400));
    await submitCredentials(guesser, "bob@coil.test");
    await guesser.sees(/Too many tries\. Try again in \d+ seconds\./);
  });

  await t.step("a password is reset through the printed mail, whose link works once", async () => {
    await using other = await visit(browser, coil.url, PHONE);
    await other.button("Log in").tap();
    await submitCredentials(other, EMAIL);
    await other.sees("Welcome back");

    await button("Forgot password?").tap();
    assert.equal(await field("Email").inputValue(), EMAIL);
    await button("Mail me a link").tap();
    await sees("a link is on its way");
    const link = await stage.mailedLink();
    await page.goto(link);
    await sees(`new password for ${EMAIL}`);
    await page.reload();
    await sees(`new password for ${EMAIL}`);
    assert.deepEqual(await violationsOn(page), []);
    assert.deepEqual([new URL(page.url()).hash, await storedKeys()], ["", []]);
    await page.getByLabel("Password").fill(NEW_PASSWORD);
    await button("Save and log in").tap();
    await sees("Your password is saved");
    await sees("Anna");
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(sessionStorage)), /token/);
    const { entries } = await (await page.context().newCDPSession(page)).send(
      "Page.getNavigationHistory",
    );
    assert.deepEqual(entries.filter(({ url }) => url.includes("token")), []);
    await assert.rejects(stage.logIn(EMAIL), /Invalid login/);

    await using late = await visit(browser, link, PHONE);
    await late.sees("expired or was already used");

    for (const place of ["Shop", "Quests", "Profile"]) {
      await other.button(place).tap();
      await other.page.locator(".page").getByRole("alert").getByText("logged out").waitFor();
      await other.button("Log in").tap();
      assert.equal(await other.field("Email").inputValue(), EMAIL);
      await other.button("Menu").tap();
    }
  });

  await t.step("an old token is renewed, and an outage of Auth only postpones that", async () => {
    await page.route("**/auth/v1/token*", async (route) => {
      // supabase-js keeps trying for 30 s by this clock.
      await page.evaluate(() => Date.now = ((now) => () => now() + 30_000)(Date.now));
      await route.abort();
    });
    await returnLater();
    await alerts("cannot be reached");
    await page.unrouteAll();
    await button("Try again").tap();
    await sees("Anna");
  });

  await t.step(
    "a session that cannot be renewed asks for a login, and makes no guest",
    async () => {
      await returnLater({ refresh_token: "revoked" });
      await alerts("logged out");
      await button("Play Grow").tap();
      await page.locator(".interruption").getByRole("link", { name: "Log in" }).tap();
      assert.equal(await field("Email").inputValue(), EMAIL);
      assert.ok(!requests.some((url) => url.endsWith("/guests")));
      await submitCredentials(anna, EMAIL, NEW_PASSWORD);
      await sees("Welcome back");
    },
  );

  await t.step("my data is a download", async () => {
    await button("Profile").tap();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button("Export my data").tap(),
    ]);
    const { player, account } = JSON.parse(readFileSync(await download.path(), "utf8"));
    assert.deepEqual([player.nickname, account.email], ["Anna", EMAIL]);
  });

  await t.step("logging out leaves nothing in the browser", async () => {
    await button("Log out").tap();
    await field("Nickname").waitFor();
    assert.deepEqual(await storedKeys(), []);
    await button("Log in").tap();
    await submitCredentials(anna, EMAIL, NEW_PASSWORD);
    await sees("Welcome back");
  });

  await t.step("an account or a guest is deleted, after a confirmation", async () => {
    const guest = await stage.named("Ganna");
    await using ganna = await visit(browser, coil.url, holding(PHONE, coil.url, guest));
    for (
      const [{ page, button, sees }, whom] of [[anna, `Anna and the account ${EMAIL}`], [
        ganna,
        "the guest Ganna",
      ]]
    ) {
      await button("Profile").tap();
      await button("Delete my data").tap();
      await sees(`You are deleting ${whom}`);
      assert.ok(await button("Delete everything").isDisabled());
      await page.getByRole("checkbox").check();
      await button("Delete everything").tap();
      await sees("Your data is deleted");
      assert.equal(await page.evaluate(() => localStorage.length), 0);
    }
    await assert.rejects(stage.logIn(EMAIL, NEW_PASSWORD), /Invalid login/);
    assert.equal((await stage.me(guest)).error.code, "token_invalid");
  });
  assert.deepEqual(faults, []);
});
