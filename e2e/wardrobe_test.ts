import assert from "node:assert/strict";
import { itemBits, ITEMS_BY_ID } from "../protocol/economy/items.ts";
import { QUESTS } from "../protocol/economy/quests.ts";
import { launch } from "../tools/start/testing/launch.ts";
import { backstage, FEATS, holding } from "./testing/backstage.ts";
import { DESKTOP, openBrowser, PHONE, visit } from "./testing/browser.ts";
import { findSkin } from "./testing/sight.ts";

const { width, height } = DESKTOP.viewport;

const tiger = ({ page }) => page.locator(".wares").getByRole("button", { name: "Tiger" });

/** Keeps a snake by a spot on the island's east-west line, and plays again after an accident. */
function loiter({ page, witness: { pose } }, x: number) {
  if (!pose) return page.keyboard.press("Enter");
  const turn = Math.atan2(pose.y, pose.x - x);
  return page.mouse.move(width / 2 - 80 * Math.cos(turn), height / 2 - 80 * Math.sin(turn));
}

Deno.test("the wardrobe and the quests", async (t) => {
  // A snake of this length earns its first coin after 10 s, when even a slow page has its quests.
  const env = { COIL_BOTS: "0", COIL_START_LENGTHS_M: "9" };
  await using coil = await launch({ env }), browser = await openBrowser();
  const server = backstage(coil), guest = await server.guest();
  await server.earn(guest, FEATS);
  const open = (device) => visit(browser, coil.url, holding(device, coil.url, guest));

  await t.step("a first-time visitor can try things on, and stays a visitor", async () => {
    await using visitor = await visit(browser, coil.url, PHONE);
    await visitor.button("Shop").tap();
    await tiger(visitor).tap();
    await visitor.sees(`${ITEMS_BY_ID.tiger.price} coins short`);
    assert.ok(await visitor.button("Buy Tiger").isDisabled());
    await visitor.button("Coins").tap();
    await visitor.sees("No coins yet");
    assert.equal(await visitor.page.evaluate(() => localStorage.length), 0);
  });

  await t.step("a screen that is open when a run is stored shows what is new", async () => {
    const news = {
      Shop: ["header", /^1,\d{3}$/],
      Quests: [".quests", "Done and paid"],
      Profile: [".records", FEATS[0].score.toLocaleString("en")],
    };
    for (const [place, [part, shown]] of Object.entries(news)) {
      const player = await server.guest(), earned = Promise.withResolvers();
      await using tab = await visit(browser, coil.url, holding(DESKTOP, coil.url, player));
      await tab.page.route(
        "**/play/outcome",
        (route) => earned.promise.then(() => route.continue()),
      );
      await tab.button("Play Grow").click();
      await tab.witness.until(() => loiter(tab, 0).then(() => tab.witness.pose));
      const { tick } = tab.witness.mirror;
      await tab.witness.until(() => loiter(tab, 0).then(() => tab.witness.mirror.tick > tick + 20));
      await tab.page.keyboard.press("Escape");
      await tab.button(place).click();
      await tab.page.locator(".wares, .quests, .records").waitFor();
      await server.earn(player, FEATS);
      earned.resolve();
      await tab.page.locator(part).getByText(shown, { exact: true }).first().waitFor();
    }
  });

  await using wearer = await open(DESKTOP), viewer = await visit(browser, coil.url, DESKTOP);
  const keepClose = () => Promise.all([loiter(wearer, 3000), loiter(viewer, -3000)]);
  const until = (condition) => viewer.witness.until(() => keepClose().then(condition));

  await t.step("progress moves during a run, and finishing is cheered", async () => {
    // Some days' quests all need kills, so this page is given two that need none.
    const quests = [
      { ...QUESTS.payday, progress: QUESTS.payday.goal / 2 - 1, claimed: false },
      { ...QUESTS.pocket_money, progress: QUESTS.pocket_money.goal - 1, claimed: false },
    ];
    await viewer.page.route("**/api/me", async (route) => {
      const profile = await (await route.fetch()).json();
      await route.fulfill({ json: { ...profile, today: { ...profile.today, quests } } });
    });
    await Promise.all([wearer, viewer].map(({ button }) => button("Play Grow").click()));
    const halfway = viewer.page.getByRole("progressbar", {
      name: `Earn ${QUESTS.payday.goal} coins`,
    });
    const news = [halfway, viewer.page.getByText("Quest complete!")];
    await Promise.all(news.map((piece) => until(() => piece.isVisible())));
    await until(() => halfway.isHidden());
  });

  await t.step("what is bought and put on in another tab shows in the running match", async () => {
    const tigerPixels = async () =>
      (await findSkin(viewer.page, itemBits("tiger")))
        .filter(({ x, y }) => x > 30 && Math.hypot(x, y) < height / 2 - 40).length;
    assert.equal(await tigerPixels(), 0);
    await using shopper = await open(PHONE);
    const shop = async () => {
      await shopper.button("Shop").tap();
      await tiger(shopper).tap();
      for (const name of ["Buy Tiger", "Wear Tiger"]) await shopper.button(name).tap();
      await shopper.button("Take off Tiger").waitFor();
    };
    await Promise.all([shop(), until(async () => await tigerPixels() > 50)]);
    assert.equal(wearer.witness.sockets, 1);
    assert.deepEqual([...wearer.faults, ...viewer.faults, ...shopper.faults], []);
  });
});
