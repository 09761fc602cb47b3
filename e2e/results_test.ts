import assert from "node:assert/strict";
import { launch } from "../tools/start/testing/launch.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";

Deno.test("Merge's results show a player's own row below the top ten, in view", async () => {
  await using coil = await launch({ env: { COIL_BOTS: "50", COIL_ROUND_SECONDS: "8" } });
  await using browser = await openBrowser();
  const { page, witness, button, faults } = await visit(browser, coil.url, PHONE);
  await button("Play Merge").tap();
  const { profile } = await witness.until(() => witness.mirror.own);

  // One who only drifts is seldom among the first ten of fifty.
  const { place } = await witness.until(() => {
    const { round } = witness.merge, { ownId } = witness.mirror;
    if (round.phase === "playing") return page.keyboard.press("ArrowUp");
    return round.place > 0 && round.rows.every((row) => row.profile.id !== ownId) && round;
  });
  const list = page.getByRole("list", { name: "Highest totals" });
  const row = list.getByRole("listitem").nth(10);
  const [shownPlace, shownName, shownTotal] = (await row.innerText()).split("\n");
  assert.deepEqual([+shownPlace, shownName, +shownTotal], [
    place,
    profile.nickname,
    witness.mirror.score,
  ]);
  assert.ok(
    await row.evaluate((row) =>
      row.getBoundingClientRect().bottom <= row.parentElement.getBoundingClientRect().bottom
    ),
  );
  assert.deepEqual(faults, []);
});
