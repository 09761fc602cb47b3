import assert from "node:assert/strict";
import { BOOST } from "../protocol/input.ts";
import { headOf, START_TOTAL } from "../protocol/modes/merge/chain.ts";
import { STAMINA_FULL, staminaOf } from "../protocol/modes/merge/gauges.ts";
import { launch } from "../tools/start/testing/launch.ts";
import { inksOf } from "../web/modes/merge/paint/look.ts";
import { violationsOn } from "./testing/axe.ts";
import { fingers, openBrowser, PHONE, visit } from "./testing/browser.ts";
import { countDrawing, findColour } from "./testing/sight.ts";

const THUMB = [180, 450], DRAG_PX = 30;

/** Where to drag to reach the nearest edible food that is not inside the turning circle. */
function towardsFood({ mirror: { own }, merge }) {
  const { x, y } = own.trail.pose, away = (food) => Math.hypot(food.x - x, food.y - y);
  const angle = own.trail.pose.heading * Math.PI / 128;
  const ahead = (food) => (food.x - x) * Math.cos(angle) + (food.y - y) * Math.sin(angle) > 0;
  const [food = { x: 0, y: 0 }] = [...merge.food.values()]
    .filter((food) => food.value <= headOf(own.value) && (ahead(food) || away(food) > 2500))
    .sort((a, b) => away(a) - away(b));
  const scale = DRAG_PX / away(food);
  return [THUMB[0] + (food.x - x) * scale, THUMB[1] + (food.y - y) * scale];
}

Deno.test("a round of Merge on a phone, through the results and into the next", async (t) => {
  await using coil = await launch({ env: { COIL_BOTS: "0", COIL_ROUND_SECONDS: "20" } });
  await using browser = await openBrowser();
  const { page, witness, button, faults } = await visit(browser, coil.url, PHONE);
  const touch = await fingers(page), timer = page.getByRole("timer", { name: "Time left" });
  const drawnInFrames = await countDrawing(page);
  let run, nickname;

  await t.step("one tap plays, and eating merges the head into a larger block", async () => {
    await button("Play Merge").tap();
    await witness.until(() => witness.pose);
    nickname = witness.mirror.own.profile.nickname;
    await timer.waitFor();
    await touch.down(THUMB);
    await witness.until(async () => {
      if (witness.mirror.score > START_TOTAL) return true;
      await touch.move(towardsFood(witness));
    });
    await witness.until(async () => {
      const face = await findColour(page, inksOf(headOf(witness.mirror.score))[0]);
      return face.filter(({ x, y }) => Math.hypot(x, y) < 14).length > 100;
    });
    await touch.up();
  });

  await t.step("a second finger boosts on stamina", async () => {
    await touch.down(THUMB, [280, 450]);
    await witness.until(() =>
      witness.input.flags === BOOST && staminaOf(witness.mirror.gauges) < STAMINA_FULL
    );
    await touch.cancel();
  });

  await t.step("the results show the place and the peak, with nothing drawn behind", async () => {
    run = await witness.until(() => witness.events.find(({ kind }) => kind === "run_over"));
    await page.getByRole("heading", { name: "You won the round!" }).waitFor();
    assert.equal(await drawnInFrames(20), 0);
    assert.deepEqual(await page.getByRole("definition").allInnerTexts(), [
      `${run.score}`,
      "#1",
      "0",
    ]);
    await page.getByRole("list", { name: "Highest totals" }).getByText(nickname).waitFor();
    await page.getByText("Saved", { exact: true }).waitFor();
    assert.deepEqual(await violationsOn(page), []);
  });

  await t.step("the next round starts by itself, on the same socket", async () => {
    await timer.waitFor();
    await witness.until(() => witness.pose);
    assert.ok(await drawnInFrames(2) > 0);
    assert.equal(witness.sockets, 1);
  });

  await t.step("the run is on Merge's leaderboard, and not on Grow's", async () => {
    await button("Menu").tap();
    await button("Play Merge").locator("..").getByText("Best").waitFor();
    await button("Leaderboard").tap();
    await page.getByRole("listitem").filter({ hasText: nickname }).locator("b")
      .getByText(`${run.score}`, { exact: true }).first().waitFor();
    await button("Grow").tap();
    await page.getByText("No runs yet").waitFor();
  });
  assert.deepEqual(faults, []);
});
