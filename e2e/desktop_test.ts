import assert from "node:assert/strict";
import { MM_PER_POINT, zoom } from "../protocol/modes/grow/physique.ts";
import { BOOST_GEARS } from "../protocol/motion/motion.ts";
import { SCREEN_REACH_MM } from "../protocol/motion/size.ts";
import { launch } from "../tools/start/testing/launch.ts";
import { DESKTOP, openBrowser, visit } from "./testing/browser.ts";
import { findSkin } from "./testing/sight.ts";

const RIGHT = 0, DOWN = 64, LEFT = 128, UP = 192;
const { width, height } = DESKTOP.viewport;

Deno.test("playing at a desk", async (t) => {
  // Long enough to boost from the start, on an island too wide to fall off by accident.
  const env = { COIL_BOTS: "0", COIL_START_LENGTHS_M: "12", COIL_AREA_PER_SNAKE_M2: "2000" };
  await using coil = await launch({ env }), browser = await openBrowser();
  // Browsers other than Chromium stamp sprites in another way, which this name chooses.
  const device = { ...DESKTOP, userAgent: "Mozilla/5.0 (Macintosh) AppleWebKit/605 Safari/605" };
  const { page, witness, button, faults } = await visit(browser, coil.url, device);
  const { keyboard, mouse } = page, alive = page.getByRole("meter", { name: "Heat" });
  const heads = (heading) => witness.until(() => witness.pose?.heading === heading);
  const boosts = (on) =>
    witness.until(() => witness.pose && witness.pose.gear >= BOOST_GEARS === on);

  await t.step("Enter plays, the keys steer, and Space boosts until the window blurs", async () => {
    await button("Play Grow").waitFor();
    await keyboard.press("Enter");
    await alive.waitFor();
    for (
      const [key, heading] of [["ArrowUp", UP], ["a", LEFT], ["ArrowDown", DOWN], ["d", RIGHT]]
    ) {
      await keyboard.press(key);
      await heads(heading);
    }
    await keyboard.down("Space");
    await boosts(true);
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await boosts(false);
    await keyboard.up("Space");
  });

  await t.step("the mouse steers, the body trails behind, and the button boosts", async () => {
    await mouse.move(width / 2 - 200, height / 2, { steps: 4 });
    await heads(LEFT);
    await mouse.down();
    await boosts(true);
    await mouse.up();
    await boosts(false);
    await mouse.move(width / 2, height / 2 + 200);
    await heads(DOWN);
    await witness.until(async () => {
      const body = await findSkin(page, witness.mirror.own.profile.skin);
      return body.filter(({ x, y }) => Math.abs(x) < 10 && y < -30 && y > -60).length > 30;
    });
  });

  await t.step("a window twice as large, as when zoomed out, shows no more ground", async () => {
    const scale = await page.evaluateHandle(() => {
      const scale = {}, pen = document.querySelector("canvas.viewport").getContext("2d");
      // Only the sand is a rectangle this wide. It is filled in the world's millimetres.
      pen.fillRect = function (...place) {
        if (place[2] > 10_000) scale.spanMm = this.canvas.width / this.getTransform().a;
        CanvasRenderingContext2D.prototype.fillRect.apply(this, place);
      };
      return scale;
    });
    for (const times of [2, 1]) {
      await page.setViewportSize({ width: times * width, height: times * height });
      await page.locator(`canvas.viewport[width="${times * width}"]`).waitFor();
      const spanMm = await scale.evaluate(async (scale) => {
        for (delete scale.spanMm; !scale.spanMm;) await new Promise(requestAnimationFrame);
        return scale.spanMm;
      });
      const reachMm = SCREEN_REACH_MM * zoom(witness.mirror.score * MM_PER_POINT + 1000);
      assert.ok(spanMm > SCREEN_REACH_MM && spanMm <= 2 * reachMm, `${spanMm}`);
    }
  });

  await t.step("the death card names the cause, and Space plays again", async () => {
    await keyboard.down("Shift");
    await page.getByRole("heading", { name: "You fell in the sea" }).waitFor();
    await keyboard.up("Shift");
    await keyboard.press("Space");
    await alive.waitFor();
  });

  await t.step("an arena that goes away is explained, and the menu is offered", async () => {
    await coil.stop();
    await page.getByText("Moving you to another arena").waitFor();
    await button("Menu").last().click();
    await button("Play Grow").waitFor();
  });
  assert.deepEqual(faults, []);
});
