// A moderator watches a suspect run, and decides it.
import assert from "node:assert/strict";
import { launch } from "../tools/start/testing/launch.ts";
import { appoint, logIn } from "../web/moderation/testing/login.ts";
import { violationsOn } from "./testing/axe.ts";
import { backstage } from "./testing/backstage.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";
import { WIDE } from "./testing/console.ts";
import { stageRecording } from "./testing/recording.ts";

const SHARES = { newGuests: 82, repeatVictims: 35, sameAddress: 70, any: 90 };

Deno.test("two moderators watch, clear and ban suspect runs", async () => {
  await using coil = await launch(), browser = await openBrowser();
  const { board, earn, named } = backstage(coil);
  const { score } = await stageRecording(coil, "Glutton", { seconds: 20, shares: SHARES });
  await earn(await named("Pupil"), [{ score: 1, shares: SHARES }]);
  const open = async (email, device) => {
    const visitor = await visit(browser, `${coil.url}/moderation`, device), { page } = visitor;
    await logIn(page, await appoint(coil, email));
    await page.getByRole("link", { name: "Suspects" }).click();
    return { ...visitor, line: (name) => page.locator(".suspects .row", { hasText: name }) };
  };
  const ada = await open("ada@example.com", WIDE), bob = await open("bob@example.com", PHONE);
  const scores = async () => (await board("&period=all")).runs.map((run) => run.score);

  for (const { page } of [ada, bob]) {
    await page.getByText("82% from brand-new guests").waitFor();
    await page.frameLocator("iframe").locator(".playback .vitals").waitFor();
    assert.deepEqual(await violationsOn(page), []);
  }

  await bob.line("Pupil").tap();
  await bob.page.getByText("This run has no recording.").waitFor();
  await bob.button("Looks fair").tap();
  await ada.line("Pupil").waitFor({ state: "detached" });
  assert.deepEqual(await scores(), [score, 1]);

  // The recording has the focus now. It leads nowhere else, and the console's keys still work.
  const recording = ada.page.frameLocator("iframe");
  await recording.getByRole("button", { name: "2×" }).click();
  assert.equal(await recording.locator("a, .pass-on").count(), 0);
  await ada.page.keyboard.press("Escape");
  await recording.getByRole("button", { name: "1×" }).click();
  await ada.page.keyboard.press("b");
  await ada.page.getByRole("dialog").getByRole("button", { name: "Ban", exact: true }).click();
  for (const { page } of [ada, bob]) await page.getByText("No suspect runs").waitFor();
  assert.deepEqual(await scores(), [1]);
  await ada.page.getByRole("link", { name: "Struck", exact: true }).click();
  await ada.page.frameLocator("iframe").locator(".playback .vitals").waitFor();
  await ada.page.keyboard.press("z");
  await bob.line("Glutton").waitFor();
  assert.deepEqual(await scores(), [score, 1]);
  assert.deepEqual([...ada.faults, ...bob.faults], []);
});
