import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { BOOST } from "../protocol/input.ts";
import { launch } from "../tools/start/testing/launch.ts";
import {
  DESKTOP,
  fingers,
  openBrowser,
  overLan,
  PHONE,
  unfoldBoard,
  visit,
} from "./testing/browser.ts";

const RIGHT = 0, DOWN = 64, LEFT = 128, UP = 192;

/** Runs in the page. A test machine has no speaker, motor or screen to keep on, so it counts calls. */
function spy() {
  const calls = globalThis.calls = { tones: 0, buzzes: 0, locks: 0, releases: 0 };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    calls.tones++;
    start.call(this, when);
  };
  navigator.vibrate = () => !!++calls.buzzes;
  if (!navigator.wakeLock) return;
  navigator.wakeLock.request = () =>
    Promise.resolve((calls.locks++, { release: () => calls.releases++ }));
}

Deno.test("controls and feel", async (t) => {
  await using coil = await launch({ env: { COIL_BOTS: "0" } }), browser = await openBrowser();
  const phone = await visit(browser, overLan(coil.url), PHONE, spy);
  const { page, button, sees } = phone, touch = await fingers(page);
  const wants = (heading, flags, { witness } = phone) =>
    witness.until(() => witness.input.heading === heading && witness.input.flags === flags);
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const mapIsLeft = async () => (await middleOf(page.locator(".minimap")))[0] < 180;
  const toggle = (name) => page.getByRole("switch", { name }).tap();

  // In Merge nothing kills a snake that is alone.
  await t.step(
    "over plain HTTP, one tap plays, with a hint that goes once it is learned",
    async () => {
      assert.deepEqual(await page.evaluate(() => [isSecureContext, "wakeLock" in navigator]), [
        false,
        false,
      ]);
      await button("Play Merge").tap();
      await sees("Drag anywhere to steer");
      await touch.down([180, 300]);
      for (const [x, y, heading] of [[220, 300, RIGHT], [140, 300, LEFT], [180, 340, DOWN]]) {
        await touch.move([x, y]);
        await wants(heading, 0);
      }
      await sees("Eat round blocks");
    },
  );

  await t.step("a drag past the ring boosts, with a sound, until it comes back", async () => {
    await touch.move([180, 410]);
    await wants(DOWN, BOOST);
    await page.waitForFunction(() => calls.tones > 0);
    await touch.move([180, 340]);
    await wants(DOWN, 0);
    await touch.up();
  });

  await t.step(
    "with a second finger down, nothing sticks whichever lifts or is cancelled",
    async () => {
      const stick = [200, 260, 0], second = [300, 300, 1];
      const endings = [
        [() => touch.up(second), () => wants(UP, 0), () => touch.up()],
        [() => touch.up(stick), () => touch.up()],
        [() => touch.cancel()],
      ];
      for (const ending of endings) {
        await touch.down([200, 300]);
        await touch.move(stick);
        await touch.down(stick, second);
        await wants(UP, BOOST);
        for (const act of ending) await act();
        await wants(UP, 0);
        // A finger that had stuck would make this one a booster.
        await touch.down([200, 300]);
        await touch.move([160, 300]);
        await wants(LEFT, 0);
        await touch.up();
      }
    },
  );

  await t.step("hiding the page lets go of fingers whose lifting it will not hear", async () => {
    await touch.down([100, 300], [260, 300]);
    await touch.move([100, 260], [260, 340]);
    await wants(DOWN, BOOST);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await wants(DOWN, 0);
    await touch.up();
  });

  await t.step("double taps, pinches and pulls neither zoom, scroll nor select", async () => {
    const view = () =>
      page.evaluate(() => [visualViewport.scale, visualViewport.pageTop, `${getSelection()}`]);
    const mute = page.getByRole("switch", { name: "Sound" });
    for (const target of ["canvas.viewport", ".mute", ".board button", ".score"]) {
      if (target === ".mute") await unfoldBoard(page);
      const [x, y] = await middleOf(page.locator(target));
      await touch.doubleTap([x, y]);
      await touch.pinch([x, y]);
      assert.deepEqual(await view(), [1, 0, ""], target);
    }
    await unfoldBoard(page);
    assert.ok(await mute.isChecked());
    assert.equal(
      await page.evaluate(() => getComputedStyle(document.documentElement).overscrollBehaviorY),
      "none",
    );

    // The same pinch does zoom a page that allows it.
    await using plain = await visit(
      browser,
      "data:text/html,<meta name=viewport content=width=device-width>",
      PHONE,
    );
    const before = await plain.page.evaluate(() => visualViewport.scale);
    await (await fingers(plain.page)).pinch([100, 200]);
    await plain.page.waitForFunction((before) => visualViewport.scale > before, before);
  });

  await t.step("turned on its side, the display keeps out of the notch", async () => {
    const devtools = await page.context().newCDPSession(page);
    await page.setViewportSize({ width: 640, height: 360 });
    await devtools.send("Emulation.setSafeAreaInsetsOverride", {
      insets: { left: 44, right: 44, bottom: 21 },
    });
    await unfoldBoard(page);
    for (const part of [".leave", ".board", ".minimap", ".mute"]) {
      const { x, y, width, height } = await page.locator(part).boundingBox();
      assert.ok(x >= 44 && x + width <= 596.5 && y + height <= 339.5, part);
    }
    await touch.down([400, 200]);
    await touch.move([440, 200]);
    await wants(RIGHT, 0);
    await touch.up();
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: {} });
    await page.setViewportSize(PHONE.viewport);
  });

  await t.step(
    "settings and lessons outlive a reload: left-handed, silent, and buzzing",
    async () => {
      assert.ok(await mapIsLeft());
      await button("Menu").tap();
      await button("Settings").tap();
      await sees("in your browser’s menu");
      await toggle("Left-handed");
      await toggle("Sound");
      await page.reload();
      await button("Menu").tap();
      await button("Play Grow").tap();
      await page.locator(".hint").waitFor();
      assert.match(await page.locator(".hint").innerText(), /Cut in front/);
      assert.ok(!await mapIsLeft());
      await touch.down([100, 300], [260, 300]);
      await touch.move([100, 260], [260, 340]);
      await wants(UP, BOOST);
      await touch.up();
      // The snake goes on into the sea.
      await page.waitForFunction(() => calls.buzzes > 0);
      assert.equal(await page.evaluate(() => calls.tones), 0);
      assert.deepEqual(phone.faults, []);
      await phone[Symbol.asyncDispose]();
    },
  );

  await t.step(
    "the input used last steers, and the screen stays on for the game only",
    async () => {
      await using desk = await visit(browser, coil.url, DESKTOP, spy);
      const { mouse, keyboard } = desk.page;
      await desk.button("Play Merge").click();
      await desk.sees("Point where you want to go");
      await mouse.move(600, 280);
      await wants(RIGHT, 0, desk);
      await keyboard.press("ArrowDown");
      await wants(DOWN, 0, desk);
      // A knock on the desk takes nothing from the keys.
      await mouse.move(604, 280);
      await keyboard.down("Space");
      await wants(DOWN, BOOST, desk);
      await keyboard.up("Space");
      await mouse.move(200, 280);
      await wants(LEFT, 0, desk);
      await keyboard.press("m");
      await desk.sees("Sound off");
      assert.deepEqual(await desk.page.evaluate(() => [calls.locks, calls.releases]), [1, 0]);
      await keyboard.press("Escape");
      await desk.page.waitForFunction(() => calls.releases === 1);
      assert.deepEqual(desk.faults, []);
    },
  );

  await t.step("every tune is audible, unclipped, and dies away without a click", async () => {
    const { outputFiles: [{ text }] } = await esbuild.build({
      entryPoints: [fileURLToPath(new URL("../web/game/sound/synth.ts", import.meta.url))],
      bundle: true,
      write: false,
      globalName: "synth",
    }).finally(esbuild.stop);
    await using blank = await browser.newPage();
    await blank.addScriptTag({ content: text });
    const tunes = await blank.evaluate(() =>
      Promise.all(
        Object.keys(synth.TUNES).map(async (cue) => {
          const audio = new OfflineAudioContext(1, 2 * 48_000, 48_000);
          synth.synthesise(audio, cue);
          const samples = (await audio.startRendering()).getChannelData(0);
          const peak = samples.reduce((most, one) => Math.max(most, Math.abs(one)), 0);
          return { cue, peak, last: Math.abs(samples.findLast((one) => one !== 0)) };
        }),
      )
    );
    assert.ok(tunes.some(({ cue }) => cue === "crown"));
    assert.deepEqual(
      tunes.filter(({ peak, last }) => !(peak > 0.04 && peak < 0.6 && last < 0.003)),
      [],
    );
  });
});
