// Supabase bills every call of the API but a preflight. docs/costs.md prices a visit from these.
import assert from "node:assert/strict";
import { launch } from "../tools/start/testing/launch.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";
import { drown } from "./testing/drown.ts";

Deno.test("a visit makes five calls, however many runs it has", async (t) => {
  const env = { COIL_BOTS: "0", COIL_START_LENGTHS_M: "13" };
  await using coil = await launch({ env }), browser = await openBrowser();
  await using ann = await visit(browser, coil.url, PHONE);
  const { page, button, requests } = ann;
  const takeCalls = () =>
    requests.splice(0).flatMap((url) => url.match(/\/v1\/api(\/[^?]*)/)?.[1] ?? []);

  async function playAndSeeTheBoard(runs) {
    for (let run = 0; run < runs; run++) {
      await button(run === 0 ? "Play Grow" : "Play again").tap();
      await drown(ann);
      await page.locator(".death .standing").getByText("#1 today").waitFor();
    }
    await page.locator(".death").getByRole("button", { name: "Menu" }).tap();
    await page.locator(".last-run .standing").waitFor();
    await button("Leaderboard").tap();
    await page.locator("li.mine").waitFor();
  }

  await t.step("a newcomer's, with two runs", async () => {
    await playAndSeeTheBoard(2);
    assert.deepEqual(takeCalls(), ["/guests", "/play", "/me", "/me", "/leaderboard"]);
  });

  await t.step("their next, with one", async () => {
    // A new visit has a new tab, which knows of no last run.
    await page.evaluate(() => sessionStorage.clear());
    await page.goto(coil.url);
    await playAndSeeTheBoard(1);
    assert.deepEqual(takeCalls(), ["/me", "/play", "/me", "/me", "/leaderboard"]);
  });

  await t.step("another game in that tab asks nothing about the run before", async () => {
    await page.goBack();
    await button("Play Grow").waitFor();
    await playAndSeeTheBoard(1);
    assert.deepEqual(takeCalls(), ["/me", "/play", "/me", "/me", "/leaderboard"]);
  });
  assert.deepEqual(ann.faults, []);
});
