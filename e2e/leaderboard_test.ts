import assert from "node:assert/strict";
import { launch } from "../tools/start/testing/launch.ts";
import { backstage, holding } from "./testing/backstage.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";

Deno.test("the leaderboards", async (t) => {
  await using coil = await launch({ env: { COIL_BOTS: "0" } }), browser = await openBrowser();
  const { named, earn } = backstage(coil);
  const rival = await named("Rival"), anna = await named("Anna"), olena = await named("Олена");
  // Scores fall by ten from 5,000, so Anna comes 151st and Olena 202nd.
  await earn(rival, Array.from({ length: 200 }, (_, i) => ({ score: 5000 - 10 * i })));
  await earn(anna, [{ score: 3505 }]);
  await earn(olena, [{ score: 100 }, { mode: "merge", score: 64 }]);

  const { page, button, field, sees, faults } = await visit(
    browser,
    coil.url,
    holding(PHONE, coil.url, anna),
  );
  const rows = page.getByRole("listitem"), marked = page.locator("li[aria-current]");
  const lists = async (first, last) => {
    await rows.first().locator(".place").getByText(`${first}`, { exact: true }).waitFor();
    await rows.last().locator(".place").getByText(`${last}`, { exact: true }).waitFor();
    assert.equal(await rows.count(), last - first + 1);
  };
  const marks = async (start) => {
    await marked.filter({ hasText: new RegExp(`^${start}`) }).waitFor();
    const row = await marked.boundingBox(), list = await page.getByRole("list").boundingBox();
    assert.ok(row.y >= list.y - 1 && row.y + row.height <= list.y + list.height + 1, "in sight");
  };

  await t.step("open on this week, with its prizes and its end", async () => {
    await button("Leaderboard").tap();
    await lists(1, 3);
    assert.equal(await button("This week").getAttribute("aria-pressed"), "true");
    assert.equal(await page.locator(".prizes").getByRole("img").count(), 3);
    await sees(/^Ends in \d/);
  });

  await t.step("page to either end, and jump to a rank", async () => {
    await button("All time").tap();
    await lists(1, 50);
    assert.ok(await button("Previous page").isDisabled());
    await button("Next page").tap();
    await lists(51, 100);
    await button("Last page").tap();
    await marks("202Олена");
    await button("Previous page").tap();
    await lists(103, 152);
    await field("Go to rank").fill("77");
    await field("Go to rank").press("Enter");
    await marks("77Rival");
  });

  await t.step("show my rank among its neighbours, on each board in turn", async () => {
    await button("My rank").tap();
    await marks("151AnnaYou");
    await lists(126, 176);
    await button("Today").tap();
    await marks("2AnnaYou");
    await lists(1, 3);
    await button("Merge").tap();
    await sees("not on this board");
    await button("My rank").tap();
    await button("This week").tap();
    await rows.filter({ hasText: "Олена" }).getByText("64").waitFor();
  });

  await t.step("find a name by its start, and go to its place", async () => {
    await button("Grow").tap();
    await button("All time").tap();
    await field("Find a name").fill("<b>nobody");
    await sees("starts with “<b>nobody”");
    await field("Find a name").fill("оле");
    await button("Show Олена on the board").tap();
    await marks("202Олена");
    await lists(192, 202);
  });

  await t.step("ask for the same page after a failure, and show nicknames as text", async () => {
    const run = {
      rank: 2,
      nickname: "<b>{count}</b>",
      skin: 1,
      score: 4999,
      kills: 1,
      durationMs: 61_000,
    };
    const asked = [],
      answers = [
        { status: 429, json: { error: { code: "rate_limited" } } },
        { json: { runs: [run], next: null, total: 2 } },
      ];
    await page.route("**/leaderboard?*", (route) => {
      asked.push(route.request().url());
      return route.fulfill(answers.shift());
    });
    await button("Previous page").tap();
    await page.getByRole("alert").getByText("Too many tries").waitFor();
    await button("Try again").tap();
    await lists(2, 2);
    assert.deepEqual(asked, [asked[0], asked[0]]);
    assert.equal(await rows.textContent(), "2<b>{count}</b>1 kill1:014,999");
  });
  assert.deepEqual(faults, []);
});
