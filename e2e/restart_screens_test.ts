// What a restart is like for a player who is doing anything but playing straight through it.
import assert from "node:assert/strict";
import { join } from "node:path";
import { apiClient } from "../api/testing/client.ts";
import { SAVE_FILE } from "../arena/rooms/save_file.ts";
import { headingOf } from "../protocol/motion/motion.ts";
import { arenaPids, launch } from "../tools/start/testing/launch.ts";
import { until } from "../tools/testing/until.ts";
import { violationsOn } from "./testing/axe.ts";
import { fingers, openBrowser, PHONE, visit } from "./testing/browser.ts";
import { setHidden } from "./testing/lock.ts";
import { openProxy } from "./testing/proxy.ts";

// Alone in a long round of Merge, a snake cannot die.
const env = { COIL_BOTS: "0", COIL_ROUND_SECONDS: "3600", COIL_START_LENGTHS_M: "10" };

/** A phone that has begun a game. */
async function playing(browser, url, start) {
  const visitor = await visit(browser, url, PHONE);
  await visitor.button(start).tap();
  await visitor.page.locator(".board").waitFor();
  return visitor;
}

Deno.test("a restart keeps the seat", async (t) => {
  await using coil = await launch({ env }), proxy = await openProxy(coil.url);
  await using browser = await openBrowser();
  const { page, witness, button, sees, faults } = await playing(browser, proxy.url, "Play Merge");

  /** The page is kept from the next process until `arenasDown` is cleared, so it can be looked at. */
  async function restart() {
    const pids = arenaPids(coil);
    proxy.arenasDown = true;
    Deno.kill(pids.at(-1), "SIGTERM");
    await until(() => arenaPids(coil).length > pids.length);
  }

  /** Does something, and expects the same seat back, in a world that then moves. */
  async function returnsAfter(act) {
    const { sockets } = witness, { id, resume } = witness.welcomes.at(-1);
    await act();
    proxy.arenasDown = false;
    await witness.until(() => witness.sockets > sockets && witness.mirror.tick > 0);
    const welcome = witness.welcomes.at(-1), { tick } = witness.mirror;
    assert.deepEqual([welcome.id, welcome.resume], [id, resume]);
    await witness.until(() => witness.mirror.tick > tick + 10);
    await page.locator(".interruption, .pause").waitFor({ state: "hidden" });
    assert.equal(witness.sockets, sockets + 1);
  }

  await t.step("of a page that is reloaded meanwhile", () =>
    returnsAfter(async () => {
      await restart();
      await sees("Your snake is safe");
      assert.deepEqual(await violationsOn(page), []);
      await page.reload();
      await sees("Your snake is safe");
    }));

  await t.step("of a hidden page", () =>
    returnsAfter(async () => {
      await setHidden(page, true);
      await until(() => !witness.connected);
      await restart();
      await setHidden(page, false);
    }));

  await t.step("of a page whose link was down", () =>
    returnsAfter(async () => {
      proxy.unplug();
      await sees("Connection lost");
      await restart();
      proxy.restore();
    }));

  await t.step("unless the player leaves, and then their run counts", async () => {
    const { resume } = witness.welcomes.at(-1);
    await restart();
    await page.locator(".restarting").getByRole("button", { name: "Menu" }).tap();
    proxy.arenasDown = false;
    await page.locator(".last-run").getByText("Saved", { exact: true }).waitFor();
    await button("Play Grow").tap();
    await page.getByRole("meter", { name: "Heat" }).waitFor();
    assert.notEqual(witness.welcomes.at(-1).resume, resume);
  });

  await t.step("of a player on the death card, who can then play again", async () => {
    const touch = await fingers(page), { x, y } = witness.pose ?? { x: 1, y: 0 };
    const angle = headingOf(x, y) / 128 * Math.PI;
    await touch.down([180, 400]);
    await touch.move([180 + 30 * Math.cos(angle), 400 + 30 * Math.sin(angle)]);
    await touch.up();
    await page.locator(".death").waitFor();
    await returnsAfter(async () => {
      await restart();
      await sees("Your place is kept");
    });
    await page.locator(".death").getByText("Saved", { exact: true }).waitFor();
    await button("Play again").tap();
    await witness.until(() => witness.pose);
  });

  await t.step("and a newcomer who is first to arrive sees the countdown too", async () => {
    await using newcomer = await visit(browser, coil.url, PHONE);
    await restart();
    const api = apiClient(coil.url), scout = await api.guest();
    await until(async () => (await api.play(scout, { mode: "merge" })).body.url, "an arena", 500);
    await newcomer.button("Play Merge").tap();
    await newcomer.sees("The arena is back. Get ready!");
    await newcomer.page.locator(".board").waitFor();
    assert.deepEqual([newcomer.witness.sockets, newcomer.faults], [1, []]);
  });
  assert.deepEqual(faults, []);
});

Deno.test("after a restart with a damaged save, the run counts and the player goes on", async () => {
  await using coil = await launch({ env }), browser = await openBrowser();
  const ann = await playing(browser, coil.url, "Play Merge"), { witness } = ann;
  // The launcher starts the next process, so holding it back leaves time to damage the save.
  Deno.kill(coil.pid, "SIGSTOP");
  try {
    Deno.kill(arenaPids(coil)[0], "SIGTERM");
    await until(() => !witness.connected);
    await Deno.truncate(join(coil.dataDir, "outbox", "1", SAVE_FILE), 40);
  } finally {
    Deno.kill(coil.pid, "SIGCONT");
  }
  const { score } = witness.mirror;
  await ann.sees(`your game ended as it stood. Your last run counts, with a score of ${score}.`);
  await witness.until(() => witness.sockets === 2 && witness.pose);
  assert.notEqual(witness.welcomes[1].resume, witness.welcomes[0].resume);
  assert.deepEqual(ann.faults, []);
});
