// A stored run is the run that was played, and the screens say what became of it.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { encodeText, Writer } from "../protocol/wire/bytes.ts";
import { headingOf } from "../protocol/motion/motion.ts";
import { Cause, END, PROFILE } from "../protocol/wire/snapshot.ts";
import { readWelcome } from "../protocol/welcome.ts";
import { arenaPids, launch } from "../tools/start/testing/launch.ts";
import { until } from "../tools/testing/until.ts";
import { violationsOn } from "./testing/axe.ts";
import { backstage, guestOf, holding } from "./testing/backstage.ts";
import { fingers, openBrowser, PHONE, visit } from "./testing/browser.ts";
import { setHidden } from "./testing/lock.ts";
import { openProxy } from "./testing/proxy.ts";

async function player(browser, coil, url = coil.url) {
  const visitor = await visit(browser, url, PHONE), { page, witness, button } = visitor;
  const { call } = backstage(coil);
  return Object.assign(visitor, {
    lastRun: page.locator(".last-run").last(),
    /** Taps a button, and waits for a snake on a new socket. */
    async start(name) {
      const { sockets } = witness;
      await button(name).tap();
      await witness.until(() => witness.sockets > sockets && witness.pose);
      await page.locator(".vitals").waitFor();
    },
    async playFor(ticks) {
      const { tick } = witness.mirror;
      await witness.until(() => witness.mirror.tick >= tick + ticks);
    },
    /** Turns the snake with one drag. */
    async drag(heading) {
      const touch = await fingers(page), angle = heading / 128 * Math.PI;
      await touch.down([180, 400]);
      await touch.move([180 + 30 * Math.cos(angle), 400 + 30 * Math.sin(angle)]);
      await touch.up();
    },
    stored: async () => (await call("GET /me", await guestOf(page))).body.recentRuns,
  });
}

Deno.test("leaving ends the run then and there", async (t) => {
  await using coil = await launch({
    env: { COIL_BOTS: "0", COIL_AREA_PER_SNAKE_M2: "2000", COIL_START_LENGTHS_M: "13" },
  });
  await using proxy = await openProxy(coil.url), browser = await openBrowser();
  const ann = await player(browser, coil, proxy.url), { page, witness, button, lastRun } = ann;

  await t.step("the menu shows its result, its coins and the best score", async () => {
    await ann.start("Play Grow");
    await ann.playFor(30);
    await button("Menu").tap();
    await lastRun.getByText("Saved", { exact: true }).waitFor();
    const [{ score }] = await ann.stored(),
      { coins } = await backstage(coil).me(await guestOf(page));
    await lastRun.getByText(`Score: ${score}`).waitFor();
    await lastRun.getByRole("img", { name: `+${coins} coins` }).waitFor();
    await page.locator(".purse").getByText(`${coins}`, { exact: true }).waitFor();
    await ann.sees(`Best ${score}`);
    assert.deepEqual(await violationsOn(page), []);
  });

  await t.step("a board that is opened at once comes to show it", async () => {
    await ann.start("Play Merge");
    await ann.playFor(30);
    proxy.apiDown = true;
    await button("Menu").tap();
    await lastRun.getByText("Saving…").waitFor();
    await page.reload();
    proxy.apiDown = false;
    await button("Leaderboard").tap();
    await button("Merge").tap();
    await page.locator(".leaderboard .mine").waitFor();
    await page.goBack();
    await lastRun.getByText("Saved", { exact: true }).waitFor();
  });

  await t.step("Play starts a new one, even if the arena never heard of the leaving", async () => {
    await ann.start("Play Grow");
    const left = witness.welcomes.at(-1);
    await setHidden(page, true);
    await ann.sees("Connection lost");
    await page.locator(".interruption").getByRole("button", { name: "Menu" }).tap();
    await setHidden(page, false);
    await ann.start("Play Grow");
    assert.notEqual(witness.welcomes.at(-1).resume, left.resume);
    await until(async () => (await ann.stored()).length === 3);
  });

  await t.step("a Play that is called off before its snake shows leaves no run", async () => {
    await button("Menu").tap();
    await lastRun.getByText("Saved", { exact: true }).waitFor();
    const before = (await ann.stored()).length, unseen = Promise.withResolvers();
    await using other = await visit(
      browser,
      "about:blank",
      holding(PHONE, proxy.url, await guestOf(page)),
    );
    await other.page.routeWebSocket(/ticket/, (socket) => {
      let messages = 0;
      socket.connectToServer().onMessage(() => ++messages > 15 && unseen.resolve());
    });
    await other.page.goto(proxy.url);
    await other.button("Play Grow").tap();
    await unseen.promise;
    await other.button("Menu").tap();
    await ann.start("Play Merge");
    await ann.playFor(15);
    await button("Menu").tap();
    await lastRun.getByText("Saved", { exact: true }).waitFor();
    assert.equal((await ann.stored()).length, before + 1);
  });

  await t.step("a game ends when another tab makes the browser someone else", async () => {
    await ann.start("Play Merge");
    const second = await page.context().newPage();
    await second.goto(proxy.url);
    await second.evaluate(() => localStorage.removeItem("coil.token"));
    await ann.sees("Or skip it and just play");
    assert.equal(await page.evaluate(() => sessionStorage.getItem("coil.lastRun")), null);
  });
  assert.deepEqual(ann.faults, []);
});

Deno.test("a round that begins by itself counts only once the player steers", async () => {
  await using coil = await launch({ env: { COIL_BOTS: "0", COIL_ROUND_SECONDS: "10" } });
  await using browser = await openBrowser();
  const ann = await player(browser, coil), { page, witness } = ann;
  const results = page.locator(".results");
  await ann.start("Play Merge");
  await results.getByText("Saved", { exact: true }).waitFor();
  await results.getByText("Not counted, as you didn’t steer").waitFor();
  assert.equal(await results.locator(".outcome, .ribbon").count(), 0);
  await page.locator(".vitals").waitFor();
  await ann.drag((await witness.until(() => witness.pose)).heading + 64);
  await results.getByText("Saved", { exact: true }).waitFor();
  assert.equal((await ann.stored()).length, 2);
  assert.deepEqual(ann.faults, []);
});

Deno.test("when an arena is killed, each player is told what became of their run", async () => {
  // Grow's snakes are worth a checkpoint from the start, and Merge's are not.
  const env = { COIL_BOTS: "0", COIL_START_LENGTHS_M: "20", COIL_ROUND_SECONDS: "3600" };
  await using coil = await launch({ env }), browser = await openBrowser();
  const dead = await player(browser, coil), small = await player(browser, coil);
  await dead.start("Play Grow");
  await dead.drag(headingOf(dead.witness.pose.x, dead.witness.pose.y));
  await dead.page.locator(".death").getByText("Saved", { exact: true }).waitFor();
  await small.start("Play Merge");
  const big = await player(browser, coil);
  await big.start("Play Grow");
  // It circles, so that it outlives a checkpoint's interval and the report after it.
  const { tick } = big.witness.mirror;
  while (big.witness.mirror.tick < tick + 330) {
    const { x, y } = big.witness.pose;
    await big.drag(headingOf(-x, -y) + 40);
    await big.playFor(6);
  }
  const seen = big.witness.mirror.score;
  Deno.kill(arenaPids(coil)[0], "SIGKILL");

  const told = big.page.getByText(/Your last run counts, with a score of/).first();
  await small.sees("Your last run could not be recorded");
  const counted = Number((await told.textContent()).match(/\d+/)[0]);
  assert.ok(counted >= 200 && counted <= seen, `${counted} of ${seen}`);
  for (const { witness } of [big, small]) {
    await witness.until(() => witness.welcomes.at(-1).resume !== witness.welcomes[0].resume);
  }

  await dead.page.getByRole("dialog").getByText("The arena closed").waitFor();
  await dead.lastRun.getByText("Saved", { exact: true }).waitFor();
  assert.equal(dead.witness.sockets, 1);

  // Nobody has steered the new snake, so its end in the sea is no run.
  await big.sees("Not counted, as you didn’t steer");
  assert.deepEqual((await big.stored()).map(({ score }) => score), [counted]);
  assert.deepEqual([(await dead.stored()).length, await small.stored()], [1, []]);
  await dead.start("Play again");
  assert.deepEqual([...big.faults, ...small.faults, ...dead.faults], []);
});

Deno.test("a player who is deleted in mid-run is out of the arena, and is promised nothing", async () => {
  await using coil = await launch({ env: { COIL_BOTS: "0", COIL_ROUND_SECONDS: "3600" } });
  await using browser = await openBrowser();
  const ann = await player(browser, coil);
  await ann.start("Play Merge");
  // By then the page has made its last call of the API, so only the arena can tell it.
  await ann.page.locator(".hint").waitFor();
  assert.equal((await backstage(coil).call("DELETE /me", await guestOf(ann.page))).status, 200);
  await ann.page.getByRole("alert").getByText("This player has been deleted").waitFor();
  await ann.page.locator(".interruption").getByRole("button", { name: "Menu" }).tap();
  await ann.sees("Or skip it and just play");
  assert.equal(await ann.page.evaluate(() => sessionStorage.getItem("coil.lastRun")), null);
});

Deno.test("a kill out of view has its line in the feed, and counts for the run", async () => {
  await using coil = await launch({ env: { COIL_BOTS: "0" } });
  await using browser = await openBrowser();
  const ann = await player(browser, coil), { page } = ann;
  let killed = false;
  // The arena's own tests make such a kill. Here its records are added to a snapshot.
  await page.routeWebSocket(/ticket/, (socket) => {
    let ownId;
    socket.connectToServer().onMessage((message) => {
      const out = new Writer(new Uint8Array(64));
      ownId ??= readWelcome(message).id;
      if (killed) {
        killed = false;
        PROFILE.write(out, 9, 1, 0);
        out.text(encodeText("Faraway"));
        END.write(out, 9, Cause.body, ownId, 40);
      }
      socket.send(Buffer.concat([message, out.finish()]));
    });
  });
  await page.reload();
  await ann.button("Play Grow").tap();
  await page.locator(".board").waitFor();
  killed = true;
  await page.locator(".feed").getByText("Faraway").waitFor();
  const kills = () => JSON.parse(sessionStorage.getItem("coil.seat")).progress.kills;
  assert.deepEqual([await page.evaluate(kills), ann.faults], [1, []]);
});
