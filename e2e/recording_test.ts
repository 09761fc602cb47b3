// A top run can be watched by anybody who has its link.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readHeader } from "../protocol/recording/read.ts";
import { launch } from "../tools/start/testing/launch.ts";
import { until } from "../tools/testing/until.ts";
import { violationsOn } from "./testing/axe.ts";
import { backstage, holding } from "./testing/backstage.ts";
import { DESKTOP, fingers, openBrowser, PHONE, visit } from "./testing/browser.ts";
import { setHidden } from "./testing/lock.ts";
import { stageRecording } from "./testing/recording.ts";
import { rejectName } from "./testing/reject.ts";

const NAME = "Champion";

Deno.test("a record is watched from its link after a restart", async (t) => {
  await using folder = await mkdtempDisposable(join(tmpdir(), "coil-"));
  await using browser = await openBrowser();
  const options = { dataDir: folder.path, env: { COIL_BOTS: "0" } };
  let path, score;

  await t.step("one browser sets it, and its row gets a play button", async () => {
    await using coil = await launch(options);
    const { named, board } = backstage(coil), device = holding(PHONE, coil.url, await named(NAME));
    await using player = await visit(browser, coil.url, device);
    await player.button("Play Grow").tap();
    // A snake that is never turned ends in the sea.
    await player.page.locator(".death").waitFor();
    ({ score } = await until(async () => (await board()).runs.find((run) => run.recording)));
    await player.button("Leaderboard").tap();
    await player.button(`Watch the run by ${NAME}`).tap();
    await player.page.locator(".playback .vitals").waitFor();
    path = new URL(player.page.url()).pathname;
    assert.deepEqual(player.faults, []);
  });

  await using coil = await launch(options);
  await using watcher = await visit(browser, coil.url + path, PHONE);
  const { page, button, requests, faults } = watcher;

  await t.step("another, with no token, sees it end at the stored score", async () => {
    await page.getByRole("heading", { name: NAME, exact: true }).waitFor();
    await page.locator(".board").getByText(NAME).waitFor();
    await button("4×").tap();
    await page.locator(".ending").waitFor();
    assert.equal(await page.locator(".score").innerText(), `${score}`);
    assert.equal(await page.locator(".ending dd.inked").innerText(), `${score}`);
    assert.deepEqual(await violationsOn(page), []);
    assert.deepEqual(requests.filter((url) => /\/api\/(?!recordings\/)/.test(url)), []);
  });

  await t.step("a name that is rejected is gone from it", async () => {
    await rejectName(coil, NAME, "harassment");
    await page.reload();
    await page.locator(".board li").waitFor();
    assert.doesNotMatch(await page.innerText("body") + await page.title(), new RegExp(NAME));
  });

  await t.step("one tap at its end begins a game, with its score to beat", async () => {
    await page.getByRole("slider").press("End");
    await button(`Beat ${score}`).tap();
    await page.locator(".game .vitals").waitFor();
    assert.deepEqual(faults, []);
  });
});

Deno.test("the page of a recording", async (t) => {
  await using coil = await launch({ env: { COIL_BOTS: "0" } }), browser = await openBrowser();
  const run = await stageRecording(coil, NAME, { seconds: 300, lateSeconds: 60 });
  const header = readHeader(run.bytes), bytesUrl = /\/recordings\/\w+$/;
  const secondsOn = async (page) => Number(await page.getByRole("slider").inputValue());
  const reaches = async (page, seconds) => {
    await until(async () => Math.abs(await secondsOn(page) - seconds) <= 1, `second ${seconds}`);
    await page.locator(`.playback[aria-busy="false"]`).waitFor();
  };

  await t.step("says that it begins late, and is paused and scrubbed by touch", async () => {
    await using watcher = await visit(browser, coil.url + run.path, PHONE);
    const { page, button, sees, faults } = watcher, touch = await fingers(page);
    await button("Pause").tap();
    await page.getByRole("slider").press("Home");
    await sees("The recording begins 1:00 into the run.");
    assert.deepEqual(await violationsOn(page), []);
    assert.equal(await page.locator(".scrubber .kill").count(), header.kills.length);

    await button("Next kill").tap();
    await reaches(page, header.kills.map((at) => at / 30 - 2).find((seconds) => seconds > 0));

    const { x, y, width } = await page.locator(".track").boundingBox();
    await touch.down([x, y]);
    await touch.move([x + width / 2, y + 60]);
    // A finger that lifts while it moves is a fling, and Chromium drops the tap that follows one.
    await reaches(page, 120);
    await touch.move([x + width / 2, y + 60]);
    await touch.up();

    const from = await secondsOn(page);
    await button("Play the recording").tap();
    await until(async () => await secondsOn(page) > from);
    await setHidden(page, true);
    await setHidden(page, false);
    await button("Play the recording").waitFor();
    assert.deepEqual(faults, []);
  });

  await t.step("takes the mouse and keys, and outlasts a lost connection", async () => {
    await using watcher = await visit(browser, coil.url + run.path, DESKTOP);
    const { page, button, sees, faults } = watcher;
    await button("Pause").waitFor();
    await page.keyboard.press("Space");
    await page.getByRole("slider").press("Home");
    await page.keyboard.press("ArrowRight");
    await reaches(page, 5);

    const { x, y, width } = await page.locator(".track").boundingBox();
    await page.route(bytesUrl, (route) => route.abort());
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 0.75 * width, y);
    await page.mouse.up();
    await sees("Check your connection");
    await page.unrouteAll();
    await button("Try again").click();
    await reaches(page, 180);

    await page.getByRole("slider").press("End");
    await button("Watch again").click();
    await button("Pause").waitFor();
    assert.deepEqual(faults, []);
  });

  await t.step("says why a recording cannot be played", async () => {
    await using watcher = await visit(browser, `${coil.url}/runs/${"0".repeat(20)}`, PHONE);
    const { page, sees, faults } = watcher, { bytes } = run;
    await sees("There’s no recording here");
    assert.deepEqual(await violationsOn(page), []);
    for (
      const [spoilt, message] of [
        [bytes.slice(0, 40), "cut short"],
        [bytes.with(20, bytes[20] ^ 1), "is damaged"],
        [bytes.with(4, 200), "needs a newer version"],
      ]
    ) {
      await page.route(bytesUrl, (route) => route.fulfill({ body: Buffer.from(spoilt) }));
      await page.goto(coil.url + run.path);
      await sees(message);
    }
    assert.deepEqual(faults, []);
  });
});
