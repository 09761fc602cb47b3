// Watching a public game: from the menu, and after dying.
import assert from "node:assert/strict";
import { Cause } from "../protocol/wire/snapshot.ts";
import { CLOSE_CODES } from "../protocol/wire/refusals.ts";
import { arenaPids, launch } from "../tools/start/testing/launch.ts";
import { until } from "../tools/testing/until.ts";
import { TOKEN_KEY } from "../web/api/keyring.ts";
import { violationsOn } from "./testing/axe.ts";
import { backstage, holding } from "./testing/backstage.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";
import { circler } from "./testing/circler.ts";
import { setHidden } from "./testing/lock.ts";
import { openProxy } from "./testing/proxy.ts";
import { chargeAt, steerTo } from "./testing/steering.ts";

const env = {
  COIL_BOTS: "0",
  COIL_AREA_PER_SNAKE_M2: "400",
  COIL_START_LENGTHS_M: "10",
  COIL_SPECTATORS_MAX: "1",
};
/** A phone's screen with a mouse, which is the easiest to steer by. */
const SCREEN = { viewport: { width: 360, height: 640 } };
const POST_MM = 6000, PARTY = "0123456789ab";

/** Waits until the arena's stream and the page's words both follow the snake of this name. */
function watches({ page, witness }, name) {
  return until(async () =>
    witness.mirror.own?.profile.nickname === name &&
    await page.locator(".picker").getByText(name).isVisible(), `the page to follow ${name}`);
}

Deno.test("watching a live game", async (t) => {
  await using coil = await launch({ env }), proxy = await openProxy(coil.url);
  await using browser = await openBrowser(), players = new AsyncDisposableStack();
  const stage = backstage(coil), viewer = await visit(browser, proxy.url, PHONE);
  const { page, witness, button, sees } = viewer;
  /** A newcomer's bubble would keep the two from harming each other. */
  const veteran = async (name) => {
    const guest = await stage.named(name);
    await stage.earn(guest, Array(3).fill({ score: 20, kills: 0 }));
    return guest;
  };

  await t.step("an empty island says so", async () => {
    await button("Watch").tap();
    await sees("Nobody is playing right now");
    assert.deepEqual(await violationsOn(page), []);
  });

  const seat = async (name, wish, postMm) =>
    players.use(await circler(stage, await veteran(name), { mode: "grow", ...wish }, postMm));
  const rival = await seat("Rival", {}, POST_MM);
  const friend = await seat("Buddy", { party: PARTY }, -POST_MM);
  await until(() => rival.isAtPost() && friend.isAtPost());
  let chosen;

  await t.step("it follows the leader, until the viewer picks another", async () => {
    await page.locator(".board li").nth(1).waitFor();
    await sees("Watching the leader");
    // The two are as long as each other, so the step may lead to the top of the board.
    await until(async () => {
      if (witness.mirror.following === "chosen") return true;
      await button("Next snake").tap();
      const { tick } = witness.mirror;
      await witness.until(() => witness.mirror.tick > tick + 45);
    }, "a snake to be chosen");
    await watches(viewer, chosen = witness.mirror.own.profile.nickname);
    await page.getByText("Watching the leader").waitFor({ state: "hidden" });
    assert.equal(witness.mirror.population, 2);
    assert.deepEqual(await violationsOn(page), []);
  });

  await t.step("after a drop it comes back by itself, to the same snake", async () => {
    const { sockets } = witness;
    proxy.unplug();
    await sees("Connection lost");
    proxy.restore();
    await witness.until(() => witness.sockets > sockets && witness.mirror.following === "chosen");
    await watches(viewer, chosen);
  });

  await t.step("a page that stays hidden gives its place to one who is waiting", async () => {
    await using late = await visit(browser, `${coil.url}/watch/grow`, PHONE);
    await late.sees("no room for spectators");
    await setHidden(page, true);
    await page.clock.setSystemTime(Date.now() + 60_000);
    await until(() => !witness.connected);
    await late.page.locator(".picker").waitFor();
    await setHidden(page, false);
    await sees("Waiting for a place");
    await late.button("Menu").tap();
    await witness.until(() => witness.connected);
  });

  await t.step(
    "a player who dies follows their killer, then a friend, and plays again",
    async () => {
      const device = holding(SCREEN, coil.url, await veteran("Victim"));
      await using player = await visit(browser, `${coil.url}/?party=${PARTY}&mode=grow`, device);
      const { page, witness, button } = player;
      await button("Join them in Grow").click();
      // It heads into the rival's coil, and plays again if that ends in any other way.
      const charge = chargeAt(rival, { x: POST_MM, y: 0 });
      await witness.until(async () => {
        const { pose, events, mirror } = witness;
        if (pose) return steerTo(player, charge(witness));
        const end = events.findLast((it) => it.kind === "end" && it.victim.id === mirror.seatId);
        const caught = end?.cause === Cause.body && end.other.nickname === "Rival";
        if (caught && rival.mirror.own && mirror.friends.length > 0) return true;
        if (end && !caught) await page.keyboard.press("Enter");
      });
      await button("Follow").click();
      await watches(player, "Rival");
      assert.equal(await page.locator(".death").count(), 0);
      await page.locator(".dock").getByText("Saved", { exact: true }).waitFor();
      assert.deepEqual(await violationsOn(page), []);
      await button("Next snake").click();
      await watches(player, "Buddy");

      await page.getByRole("button", { name: "Your run" }).click();
      await page.locator(".death .standing").waitFor();
      await button("Follow").click();
      await watches(player, "Rival");
      await button("Play again").click();
      await witness.until(() => witness.mirror.following === "own" && witness.pose);
      await page.locator(".dock").waitFor({ state: "detached" });
      assert.equal(witness.sockets, 1);
      assert.deepEqual(player.faults, []);
    },
  );

  await t.step("it comes back by itself after the arena's restart", async () => {
    const { sockets } = witness;
    await players.disposeAsync();
    Deno.kill(arenaPids(coil).at(-1), "SIGTERM");
    await witness.until(() => witness.sockets > sockets);
    await page.locator(".picker").waitFor();
  });

  await t.step("watching has made no guest, and one tap joins", async () => {
    assert.equal(await page.evaluate((key) => localStorage.getItem(key), TOKEN_KEY), null);
    const asking = page.waitForRequest("**/api/play");
    await button("Play Grow").tap();
    assert.match((await asking).postDataJSON().arena, /^[\da-f-]{36}$/);
    await witness.until(() => witness.welcomes.at(-1).resume && witness.pose);
    await page.locator(".vitals .heat").waitFor();
  });
  assert.deepEqual(viewer.faults, []);
  await page.close();

  await t.step("a viewer of the other mode who is sent off a busy arena is told why", async () => {
    await using other = await visit(browser, "about:blank", PHONE);
    let link, busy = false;
    const sendOff = () => link.close({ code: CLOSE_CODES.overloaded, reason: "overloaded" });
    await other.page.routeWebSocket(/ticket/, (socket) => {
      link = socket;
      if (busy) sendOff();
      else socket.connectToServer();
    });
    await other.page.goto(`${coil.url}/watch/grow`);
    // The route may connect a socket that the page has closed, which would take the one place.
    await other.page.locator(".picker").waitFor();
    await other.button("Watch Merge").tap();
    await other.page.getByRole("timer").waitFor();
    busy = true;
    await sendOff();
    await other.sees("players come first");
    busy = false;
    await other.page.getByRole("timer").waitFor();
    assert.deepEqual(other.faults, []);
  });
});
