import assert from "node:assert/strict";
import { reportName } from "../api/testing/moderation/client.ts";
import { launch } from "../tools/start/testing/launch.ts";
import { until } from "../tools/testing/until.ts";
import {
  appoint,
  demoLogin,
  logIn,
  setRole,
  signUp,
  submitLogin,
} from "../web/moderation/testing/login.ts";
import { violationsOn } from "./testing/axe.ts";
import { backstage } from "./testing/backstage.ts";
import { openBrowser, PHONE } from "./testing/browser.ts";
import { openConsole } from "./testing/console.ts";

const MARKUP = "<img src=x onerror=alert(1)>";
const PERSIAN = "علی\u200cرضا";
const NAMES = [
  "Apple Pie",
  "Pine Apple",
  "Birch",
  "Cedar",
  "Maple",
  "Rowan",
  "Willow",
  PERSIAN,
  "Zig\u200bZag",
];

/** Two clicks 150 ms apart by their own clock, however slowly the machine delivers them. */
async function doubleTap(page, target) {
  const { x, y } = await target.boundingBox(), startS = Date.now() / 1000;
  const devtools = await page.context().newCDPSession(page);
  for (const timestamp of [startS, startS + 0.15]) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      const click = { x: x + 10, y: y + 10, button: "left", clickCount: 1 };
      await devtools.send("Input.dispatchMouseEvent", { type, timestamp, ...click });
    }
  }
}

Deno.test("the moderators' console", async (t) => {
  await using coil = await launch(), browser = await openBrowser();
  const stage = backstage(coil);
  for (const name of NAMES) await stage.named(name);
  const ada = await openConsole(browser, coil), { page, button } = ada;
  const login = await signUp(coil, "ada@example.com");
  let names, dropping = false;
  // A page's first route takes hold a moment late, and would miss the request of the very next key.
  await page.route("**/decisions", (route) => dropping ? route.abort() : route.continue());

  await t.step("turns away a wrong password and an account that is no moderator", async () => {
    await submitLogin(page, { ...login, password: "not the password" });
    await ada.warned("do not match");
    await submitLogin(page, login);
    await ada.warned("not a moderator");
    await setRole(coil, "add", login.email);
    await logIn(page, login);
    names = await ada.names();
    assert.equal(names.length, NAMES.length);
    await page.getByText("1 invisible").waitFor();
    assert.ok(names.includes(PERSIAN), "a joiner that spelling needs is shown as spelled");
  });

  await t.step("decides with one key, and undoes in reverse order", async () => {
    await ada.press("a");
    await ada.did(`Approved ${names[0]}`);
    await ada.press("7");
    await ada.did(`Rejected ${names[1]} Spam`);
    assert.deepEqual(await ada.names(), names.slice(2));
    for (const name of [names[1], names[0]]) {
      await ada.press("z");
      await ada.current(name);
      await ada.did(new RegExp(`Undid .* ${name}`));
    }
    assert.deepEqual(await ada.names(), names);
  });

  await t.step("decides many rows at once, and undoes them at once", async () => {
    await ada.press("Shift+J", "Shift+J", "a");
    await ada.did("Approved 3 names");
    assert.deepEqual(await ada.names(), names.slice(3));
    await ada.press("z");
    await ada.did("Undid");
    assert.deepEqual(await ada.names(), names);
    await button("Approve 3").waitFor();
    await ada.press("Escape");
  });

  await t.step("approves one name for a double click", async () => {
    await doubleTap(page, button("Approve"));
    await ada.did(`Approved ${names[0]}`);
    assert.deepEqual(await ada.names(), names.slice(1));
    await ada.press("z");
    await ada.did("Undid");
  });

  await t.step("shows what is unsent, warns before a reload, and sends it after", async () => {
    dropping = true;
    await ada.press("a");
    await ada.current(names[1]);
    await ada.warned("No answer yet");
    await ada.sees("1 unsent");
    const asked = page.waitForEvent("dialog").then((dialog) => dialog.accept().then(() => dialog));
    await page.reload();
    assert.equal((await asked).type(), "beforeunload");
    await ada.sees("1 unsent");
    dropping = false;
    await ada.did(`Approved ${names[0]}`);
    names.shift();
  });

  await t.step("shows new reports on a loaded row, with their weight", async () => {
    await reportName(stage, await stage.guest(), "Willow");
    await ada.sees("Reported by 1 player who never played");
    assert.deepEqual(await ada.names(), names);
    assert.deepEqual(await violationsOn(page), []);
  });

  await t.step("says who decided first, and overwrites nothing", async () => {
    await using bob = await openConsole(browser, coil);
    await ada.row("Cedar").click();
    await logIn(bob.page, await appoint(coil, "bob@example.com"));
    await bob.button("All names").click();
    await bob.row("Cedar").click();
    await bob.press("2");
    await bob.did("Rejected Cedar");
    await ada.sees("bob@example.com has decided: Rejected Cedar");
    await ada.press("a");
    await ada.warned(/bob@example\.com decided first.*Rejected Cedar Hateful/);
    await button("Dismiss").click();

    await setRole(coil, "remove", "bob@example.com");
    await bob.warned("no longer a moderator");
    await until(async () => (await ada.names()).length === names.length - 1);
  });

  await t.step("takes what is typed as text, never as keys or markup", async () => {
    await ada.row("Maple").click();
    await ada.press("r");
    await page.getByLabel("Note").pressSequentially(MARKUP);
    await ada.press("Enter");
    await ada.did("Rejected Maple");
    await ada.press("/");
    await page.keyboard.type(`${MARKUP}\u202e`);
    await page.getByText(`No name here has ${MARKUP}U+202E.`).waitFor();
    assert.equal(await page.locator("img").count(), 0);
    await page.getByRole("searchbox").fill("");
    await ada.row("Birch").waitFor();
    const waiting = names.filter((name) => !/Cedar|Maple/.test(name));
    assert.deepEqual((await ada.names()).sort(), waiting.sort());
  });

  await t.step("logs who did what and why, and undoes from there", async () => {
    await ada.tab("Log");
    const entry = page.getByRole("listitem").filter({ hasText: "Rejected Maple" });
    await entry.getByText(MARKUP).waitFor();
    assert.match(await entry.textContent(), /Offensive.*ada@example\.com/);
    await entry.getByRole("button", { name: "Undo" }).click();
    await page.getByRole("listitem").getByText("Undid the rejection of Maple").waitFor();
    assert.equal(await page.locator("img").count(), 0);
    await ada.tab("Queue");
    await ada.row("Maple").waitFor();
  });

  await t.step("strikes all the runs of a leader who has no name, and bans them", async () => {
    const { guest, earn } = stage, cheat = await guest();
    await earn(cheat, [{ score: 9000 }, { score: 8000 }]);
    await button("Leaders").click();
    await ada.current(cheat.nickname);
    assert.ok(await button("Approve").isDisabled());
    await ada.press("s", "ArrowUp", "Enter");
    await ada.did(`Struck 2 runs of up to 9,000 points by ${cheat.nickname}`);
    await ada.press("b", "Enter");
    await ada.did(`Banned ${cheat.nickname} until`);
  });

  await t.step("says all that a ban does, and asks before shortening one", async () => {
    await stage.earn(await stage.named("Hazel"), [{ score: 700 }]);
    await button("All names").click();
    await ada.row("Hazel").click();
    await ada.press("b");
    await page.getByLabel("Cheating").check();
    await ada.sees("takes all their runs off the boards");
    await page.getByRole("radio", { name: "For good" }).check();
    await page.getByLabel("Reject the name too").check();
    await ada.press("Enter");
    await ada.did("Banned Hazel for good, and rejected the name, taking a run of 700 points off");

    await ada.row("Hazel").click();
    await ada.press("b", "Enter");
    await page.getByLabel("banned for good already").check();
    await ada.press("Enter");
    await ada.did(/Banned Hazel until .*, in place of a ban for good/);
  });

  await t.step("sends no decision as whoever logs in next, and ends the session", async () => {
    const { access_token: token } = await page.evaluate(() =>
      JSON.parse(localStorage.getItem("coil.moderator"))
    );
    dropping = true;
    await ada.row("Rowan").click();
    await ada.press("a");
    await ada.warned("No answer yet");
    await button("Log out").click();
    await ada.sees("A decision has no answer yet");
    await page.getByRole("dialog").getByRole("button", { name: "Log out" }).click();
    await button("Log in").waitFor();
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
    assert.equal((await stage.call("GET /moderation/me", { token })).status, 401);

    dropping = false;
    await logIn(page, await appoint(coil, "cy@example.com"));
    await ada.row("Rowan").waitFor();
    await ada.did("Nothing decided yet");
    await button("Log out").click();
    await logIn(page, login);
    await ada.did("Approved Rowan");
  });

  await t.step("closes when another tab logs in as someone else", async () => {
    const other = await page.context().newPage(), dee = await signUp(coil, "dee@example.com");
    const { token } = await stage.logIn(dee.email, dee.password);
    await other.goto(new URL("/assets/icon.svg", coil.url).href);
    await other.evaluate((access_token) => {
      const session = { ...JSON.parse(localStorage.getItem("coil.moderator")), access_token };
      localStorage.setItem("coil.moderator", JSON.stringify(session));
    }, token);
    await ada.warned("Another tab has logged in as someone else");
    assert.deepEqual(ada.faults, []);
  });

  await t.step("is no part of what players download", async () => {
    const player = await browser.newPage(), responses = [];
    player.on("response", (response) => responses.push(response));
    await player.goto(coil.url);
    await player.getByRole("button", { name: /^Play/ }).first().waitFor();
    const scripts = responses.filter((response) => response.url().endsWith(".js"));
    assert.ok(scripts.length > 0);
    for (const response of responses) assert.doesNotMatch(response.url(), /moderation/);
    for (const script of scripts) assert.ok(!(await script.text()).includes("/moderation/"));
  });
});

Deno.test("on a phone, the demo's moderator strikes a run, bans and unbans", async () => {
  await using coil = await launch({ args: ["--demo"] }), browser = await openBrowser();
  const { page, button, did, faults } = await openConsole(browser, coil, PHONE);
  const confirm = async (name) => {
    // Without this tap between them, the two could be taken for a double tap.
    await page.getByRole("dialog").getByRole("heading").tap();
    await page.getByRole("dialog").getByRole("button", { name }).tap();
  };
  await logIn(page, demoLogin(coil.output()));
  await page.getByRole("button", { name: /^On a board/ }).tap();
  await button("Strike").first().tap();
  await confirm("Strike");
  await did("Struck a run");
  await button("Struck").waitFor();

  const name = await page.locator("[aria-current=true] .spelling .name").textContent();
  await button("Ban…").tap();
  await page.getByRole("radio", { name: "For good" }).tap();
  await confirm("Ban");
  await did(`Banned ${name} for good`);
  await button("Banned").tap();
  await page.locator(".spelling .name").getByText(name, { exact: true }).tap();
  await button("Change the ban…").tap();
  await page.getByLabel("Cheating").tap();
  await page.getByRole("radio", { name: "For good" }).tap();
  await confirm("Ban");
  await did("off the boards");
  await button("Unban").tap();
  await did(`Unbanned ${name}`);
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    PHONE.viewport.width,
  );
  assert.deepEqual(faults, []);
});
