import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readWelcome } from "../protocol/welcome.ts";
import { encodeText, Writer } from "../protocol/wire/bytes.ts";
import { Cause, END, PROFILE } from "../protocol/wire/snapshot.ts";
import { launch } from "../tools/start/testing/launch.ts";
import { findLayoutFaults } from "./engines/layout.ts";
import { violationsOn } from "./testing/axe.ts";
import { fingers, openBrowser, PHONE, visit } from "./testing/browser.ts";
import { openProxy } from "./testing/proxy.ts";

const ARENA = { COIL_BOTS: "0", COIL_ROUND_SECONDS: "3600" };

/**
 * Runs in the page. In each frame it notes the widgets on the HUD: the outermost elements that show
 * anything, whatever they are called. `widgets` has when each was first seen, counting from the
 * score's first frame. It also counts the phone's tones and buzzes.
 */
function watchScreen() {
  const widgets = globalThis.widgets = {}, felt = globalThis.felt = { tones: 0, buzzes: [] };
  const paints = (element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    return element.matches("svg, canvas") || backgroundColor !== "rgba(0, 0, 0, 0)" ||
      backgroundImage !== "none" || [...element.childNodes].some((node) => node.nodeValue?.trim());
  };
  const within = (parent) =>
    [...parent.children].filter((element) => element.checkVisibility({ visibilityProperty: true }))
      .flatMap((element) => paints(element) ? [element] : within(element));
  globalThis.onScreen = (part = ".hud") =>
    within(document.querySelector(part)).map((element) => element.classList[0]).sort();
  let beganMs;
  requestAnimationFrame(function look() {
    requestAnimationFrame(look);
    if (!document.querySelector(".score")) return;
    beganMs ??= performance.now();
    for (const name of onScreen()) widgets[name] ??= performance.now() - beganMs;
  });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    felt.tones++;
    start.call(this, when);
  };
  navigator.vibrate = (pattern) => !!felt.buzzes.push(pattern);
}

/** The classes of a mode's gauges, which are whatever stands with the score. */
const gaugesOn = (page) => page.evaluate(() => onScreen(".vitals"));

/** Each id that is put in the list is told to the page as its player's kill, out of view. */
async function addKills(page) {
  const victims = [];
  await page.routeWebSocket(/ticket/, (socket) => {
    let ownId;
    socket.connectToServer().onMessage((message) => {
      const out = new Writer(new Uint8Array(1024));
      ownId ??= readWelcome(message).id;
      for (const id of victims.splice(0)) {
        PROFILE.write(out, id, 1, 1);
        out.text(encodeText("Олександра Ковал"));
        END.write(out, id, Cause.body, ownId, 40);
      }
      socket.send(Buffer.concat([message, out.finish()]));
    });
  });
  return victims;
}

Deno.test("the screen is for playing", async (t) => {
  await using coil = await launch({ env: ARENA }), browser = await openBrowser();

  for (const mode of ["Grow", "Merge"]) {
    await t.step(`${mode}'s first second has the score, gauges, board, map and exit`, async () => {
      await using player = await visit(browser, coil.url, PHONE, watchScreen);
      const { page } = player;
      await player.button(`Play ${mode}`).tap();
      await page.locator(".vitals").waitFor();
      const vitals = await gaugesOn(page), wanted = [...vitals, "board", "leave", "minimap"];
      assert.ok(vitals.includes("score") && vitals.length <= 4, `${vitals}`);
      // The first hint ends the quiet, so whatever else came by itself was there before it.
      await page.waitForFunction(() => widgets.hint);
      const { hint: hintMs, ...others } = await page.evaluate(() => widgets);
      const early = Object.keys(others).filter((name) => others[name] <= hintMs);
      assert.deepEqual(early.sort(), wanted.sort());
      assert.ok(hintMs > 1000, `${hintMs} ms`);
      assert.deepEqual(player.faults, []);
    });
  }

  // In Merge nothing kills a snake that is alone.
  await t.step("hints that are ignored leave by themselves, and keep off the snake", async () => {
    await using player = await visit(browser, coil.url, {
      ...PHONE,
      locale: "uk",
      reducedMotion: "reduce",
    }, watchScreen);
    const { page } = player;
    await page.locator(".mode.merge button").tap();
    for (const lesson of ["steer.touch", "merge", "boost.touch"]) {
      const hint = page.locator(`.hint[data-lesson="${lesson}"]`);
      const { y, height } = await hint.boundingBox(), headY = PHONE.viewport.height / 2;
      assert.ok(y + height < headY - 100 || y > headY + 100, `${lesson} at ${y}`);
      for (const [width, height] of [[640, 360], [360, 640]]) {
        await page.setViewportSize({ width, height });
        assert.deepEqual(await page.evaluate(findLayoutFaults), []);
      }
      await hint.waitFor({ state: "detached", timeout: 20_000 });
    }
    const wanted = [...await gaugesOn(page), "board", "leave", "minimap"].sort().join();
    await page.waitForFunction((wanted) => onScreen().join() === wanted, wanted);
  });

  await t.step("sound and inviting hang under the board, until the field is touched", async () => {
    await using player = await visit(browser, coil.url, PHONE);
    const { page } = player, mute = page.getByRole("switch", { name: "Sound" });
    await player.button("Play Merge").tap();
    await page.locator(".board").tap();
    await player.button("Invite a friend").waitFor();
    await mute.tap();
    await page.getByRole("switch", { name: "Sound", checked: false }).waitFor();
    assert.deepEqual(await violationsOn(page), []);
    await page.touchscreen.tap(180, 450);
    await mute.waitFor({ state: "detached" });
  });

  await t.step("the ping shows on a slow link", async () => {
    await using proxy = await openProxy(coil.url, { roundTripMs: 300 });
    await using player = await visit(browser, proxy.url, PHONE);
    const touch = await fingers(player.page);
    await player.button("Play Merge").tap();
    await player.witness.until(() => player.witness.pose);
    await touch.down([180, 450]);
    let turns = 0;
    await player.witness.until(async () => {
      await touch.move([180 + 30 * Math.cos(++turns / 4), 450 + 30 * Math.sin(turns / 4)]);
      return player.page.getByRole("img", { name: /^Ping: \d+ ms/ }).isVisible();
    });
  });

  await t.step(
    "a multi-kill is seen, heard, felt and told, calmly if asked, and goes",
    async () => {
      await using player = await visit(browser, "about:blank", {
        ...PHONE,
        reducedMotion: "reduce",
      }, watchScreen);
      const { page } = player, victims = await addKills(page);
      await page.goto(coil.url);
      await player.button("Play Merge").tap();
      await page.locator(".hint").waitFor();
      const seen = await page.evaluateHandle(() => {
        const seen = { titles: [], most: 0, moved: false, nearestPx: Infinity };
        new MutationObserver(() => {
          const all = document.querySelectorAll("[aria-live=polite] .banner"), [banner] = all;
          if (!banner || seen.titles.at(-1) === banner.innerText) return;
          seen.titles.push(banner.innerText);
          seen.most = Math.max(seen.most, all.length);
          seen.moved ||= banner.getAnimations().length > 0;
          const { top, bottom } = banner.getBoundingClientRect(), headY = innerHeight / 2;
          seen.nearestPx = Math.min(seen.nearestPx, Math.max(top - headY, headY - bottom));
        }).observe(document.body, { childList: true, subtree: true });
        felt.tones = 0;
        return seen;
      });
      const shown = (title) =>
        page.waitForFunction(([seen, title]) => seen.titles.includes(title), [seen, title]);
      victims.push(20, 21);
      await shown("Double kill!");
      victims.push(22);
      await shown("Triple kill!");
      await page.waitForFunction(() => !document.querySelector(".banner, .feed li, .live-quest"));
      const { most, moved, nearestPx } = await seen.jsonValue();
      assert.deepEqual([most, moved], [1, false]);
      assert.ok(nearestPx > 140, `${nearestPx} px`);
      const { tones, buzzes } = await page.evaluate(() => felt);
      assert.ok(tones > 0 && buzzes.some((pattern) => pattern.length > 5), `${tones}, ${buzzes}`);
      assert.deepEqual(player.faults, []);
    },
  );

  await t.step("all the news at once fits a small phone, either way up, in Ukrainian", async () => {
    const device = { ...PHONE, locale: "uk", reducedMotion: "reduce" };
    await using player = await visit(browser, "about:blank", device);
    const { page } = player, victims = await addKills(page);
    await page.goto(coil.url);
    await page.locator(".mode.merge button").tap();
    await page.locator(".minimap").waitFor();
    for (const [width, height] of [[360, 640], [640, 360]]) {
      await page.setViewportSize({ width, height });
      const faults = await player.witness.until(() => {
        victims.push(20);
        return page.evaluate(
          `document.querySelector(".hud:has(.banner) .feed li + li") && (${findLayoutFaults})()`,
        );
      });
      assert.deepEqual(faults, []);
    }
  });
});
