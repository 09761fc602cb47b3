// Signing up where an address must be confirmed, as on a hosted project.
import assert from "node:assert/strict";
import { launch } from "../tools/start/testing/launch.ts";
import { until } from "../tools/testing/until.ts";
import { submitCredentials } from "./testing/account.ts";
import { violationsOn } from "./testing/axe.ts";
import { backstage, holding } from "./testing/backstage.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";

/** How long the embedded Auth waits between two mails to an account. */
const MAIL_GAP_MS = 1000;

Deno.test("signing up with a confirmation mail", async (t) => {
  await using coil = await launch({ args: ["--confirm-email"], env: { COIL_BOTS: "0" } });
  await using browser = await openBrowser();
  const stage = backstage(coil);
  const links = () => coil.output().match(/http\S+\/auth\/v1\/verify\S+(?=\s)/g) ?? [];
  const returnOf = (link) => new URL(link).searchParams.get("redirect_to");
  /** Gives the link in the mail that `ask` causes, once Auth would send another. */
  async function mailAfter(ask) {
    const { length } = links();
    await ask();
    const link = await until(() => links()[length]), mailedAt = Date.now();
    await until(() => Date.now() > mailedAt + MAIL_GAP_MS);
    return link;
  }
  const open = (path, device = PHONE) => visit(browser, coil.url + path, device);

  await t.step("a guest stays one until the link is opened, and then keeps it all", async () => {
    const guest = await stage.named("Anna");
    await using anna = await open("/sign-up", holding(PHONE, coil.url, guest));
    const link = await mailAfter(() => submitCredentials(anna, "anna@coil.test"));
    await anna.sees("Open the link that we sent to anna@coil.test");
    assert.deepEqual(await violationsOn(anna.page), []);
    assert.equal((await stage.me(guest)).identity.account, false);
    await assert.rejects(stage.logIn("anna@coil.test"), /not confirmed/);

    await anna.page.goto(link);
    await anna.sees("Log in as anna@coil.test?");
    await anna.page.locator("[type=submit]").tap();
    await anna.sees("You’re logged in");
    assert.equal((await stage.me(await stage.logIn("anna@coil.test"))).nickname, "Anna");
    assert.deepEqual(anna.faults, []);
  });

  await t.step("a link opened in another browser lets the guest log in at home", async () => {
    await using eva = await open("/sign-up", holding(PHONE, coil.url, await stage.named("Eva")));
    const link = await mailAfter(() => submitCredentials(eva, "eva@coil.test"));
    await eva.button("Log in").tap();
    await submitCredentials(eva, "eva@coil.test");
    await eva.sees("Open the link that we sent");
    await using mailApp = await visit(browser, link, PHONE);
    await mailApp.page.locator("[type=submit]").tap();
    await mailApp.sees("You’re logged in");

    await eva.button("Log in").tap();
    await submitCredentials(eva, "eva@coil.test");
    await eva.sees("Your runs came too");
    assert.equal((await stage.me(await stage.logIn("eva@coil.test"))).nickname, "Eva");
  });

  await t.step("a used address is told so, since it gets no mail", async () => {
    await using other = await open("/sign-up");
    await submitCredentials(other, "anna@coil.test");
    await other.sees("already has an account");
  });

  await t.step("each mail is asked for in the player's language", async () => {
    await using olha = await open("/sign-up", { ...PHONE, locale: "uk-UA" });
    const submit = () => olha.page.locator("[type=submit]").tap();
    await olha.field("Пошта").fill("olha@coil.test");
    await olha.page.getByLabel("Пароль", { exact: true }).fill("довгий пароль");
    const first = await mailAfter(submit);
    const second = await mailAfter(() => olha.button("Надіслати ще раз").tap());
    await olha.page.goto(`${coil.url}/account/reset`);
    await olha.field("Пошта").fill("olha@coil.test");
    const reset = await mailAfter(submit);
    assert.deepEqual([first, second, reset].map(returnOf), Array(3).fill(`${coil.url}/?hl=uk`));
  });

  await t.step("logging in too early offers the mail again, and a dead link another", async () => {
    await using bob = await open("/sign-up");
    const first = await mailAfter(() => submitCredentials(bob, "bob@coil.test"));
    await bob.page.goto(`${coil.url}/log-in`);
    await submitCredentials(bob, "bob@coil.test");
    await mailAfter(() => bob.button("Mail it again").tap());
    await bob.sees("The old one no longer works");

    await bob.page.goto(first);
    await bob.sees("expired or was already used");
    await bob.field("Email").fill("bob@coil.test");
    await bob.page.goto(await mailAfter(() => bob.button("Mail me a link").tap()));
    await bob.page.getByLabel("Password").fill("battery staple");
    await bob.button("Save and log in").tap();
    await bob.sees("Your password is saved");
    assert.ok(await stage.logIn("bob@coil.test", "battery staple"));
  });

  await t.step("the password of an earlier sign-up does not open the account", async () => {
    await using earlier = await open("/sign-up"), owner = await open("/sign-up");
    await mailAfter(() => submitCredentials(earlier, "cleo@coil.test", "the first one"));
    const link = await mailAfter(() => submitCredentials(owner, "cleo@coil.test", "the owner's"));
    await owner.page.goto(link);
    await owner.page.getByLabel("Password").fill("the owner's");
    await owner.button("Save and log in").tap();
    await owner.sees("Your password is saved");
    await assert.rejects(stage.logIn("cleo@coil.test", "the first one"), /Invalid login/);
    assert.ok(await stage.logIn("cleo@coil.test", "the owner's"));
  });

  await t.step("a sign-up whose reply is lost still says where the mail went", async () => {
    await using dan = await open("/sign-up");
    // The repeat is answered here, since a slow machine would outwait the embedded Auth's gap.
    const tooSoon = { status: 429, json: { error_code: "over_email_send_rate_limit", msg: "" } };
    await dan.page.route("**/signup?*", (route) => route.fulfill(tooSoon));
    await dan.page.route("**/signup?*", (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await mailAfter(() => submitCredentials(dan, "dan@coil.test"));
    await dan.sees("Open the link that we sent to dan@coil.test");
  });
});
