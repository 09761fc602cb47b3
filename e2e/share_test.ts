// A finished run is shared as a picture and a link, and the link does what it says.
import assert from "node:assert/strict";
import { launch } from "../tools/start/testing/launch.ts";
import { coloursOf } from "../web/looks/outfit.ts";
import { violationsOn } from "./testing/axe.ts";
import { backstage, holding } from "./testing/backstage.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";
import { drown } from "./testing/drown.ts";

const NAME = "Sir Slither";

/** The part of a phone's share sheet that a page can see. */
function fakeShareSheet() {
  navigator.canShare = () => true;
  navigator.share = ({ url, text, files }) => {
    globalThis.shared = { url, text, files: files.map(({ name, type }) => `${name} ${type}`) };
    return Promise.resolve();
  };
}

/** As a chat app reads a link. */
async function unfold(url) {
  const page = await (await fetch(url, { headers: { "User-Agent": "TelegramBot" } })).text();
  const tag = (name) => page.match(new RegExp(`"og:${name}" content="([^"]*)"`))[1];
  const image = await fetch(tag("image"));
  await image.body.cancel();
  return { title: tag("title"), image: image.headers.get("Content-Type") };
}

async function share({ page, button, sees }, about) {
  await button("Share").tap();
  await sees(about);
  await button("Send").tap();
  return page.evaluate(() => globalThis.shared);
}

Deno.test("a run is shared", async (t) => {
  await using coil = await launch({ env: { COIL_BOTS: "0", COIL_START_LENGTHS_M: "13" } });
  await using browser = await openBrowser();
  const { named, earn, call } = backstage(coil), guest = await named(NAME);
  await earn(guest, Array(3).fill({ score: 1 }));
  const ann = await visit(browser, coil.url, holding(PHONE, coil.url, guest), fakeShareSheet);
  const lastScore = () => ann.witness.events.findLast(({ kind }) => kind === "run_over").score;

  await t.step("a top run's link is its recording, and unfolds with its name", async () => {
    await ann.button("Play Grow").tap();
    await drown(ann);
    const { url, text, files } = await share(ann, "The link plays the recording"),
      score = lastScore();
    const [{ recording }] = (await call("GET /leaderboard?mode=grow")).body.runs;
    assert.equal(url, new URL(`/runs/${recording.split("/").at(-1)}`, coil.url).href);
    assert.match(text, new RegExp(`I scored ${score} `));
    assert.deepEqual(files, [`coil-grow-${score}.png image/png`]);
    assert.deepEqual(await unfold(url), {
      title: `${NAME} scored ${score} in Grow`,
      image: "image/jpeg",
    });
    assert.deepEqual(await violationsOn(ann.page), []);
  });

  await t.step("the picture shows the snake as it was before its end", async () => {
    const wanted = parseInt(coloursOf(guest.skin)[0].slice(1), 16);
    const pixels = await ann.page.locator(".share img").evaluate((image, wanted) => {
      const { naturalWidth: side } = image, ctx = new OffscreenCanvas(side, side).getContext("2d");
      ctx.drawImage(image, 0, 0);
      const { data } = ctx.getImageData(0, 0, side, side);
      return data.filter((_, i) =>
        i % 4 === 0 && (data[i] << 16 | data[i + 1] << 8 | data[i + 2]) === wanted
      ).length;
    }, wanted);
    assert.ok(pixels > 1000, `${pixels} pixels have the snake's colour`);
    const saving = ann.page.waitForEvent("download");
    await ann.button("Save picture").tap();
    assert.equal((await saving).suggestedFilename(), `coil-grow-${lastScore()}.png`);
    await ann.button("Close").tap();
  });

  let challenge;
  await t.step("any other run's link is a challenge", async () => {
    const rival = await named("Madame Mamba");
    await earn(rival, Array(200).fill({ score: 9000 }));
    await earn(guest, [{ score: 8000 }]);
    await ann.button("Play again").tap();
    await drown(ann);
    challenge = (await share(ann, "The link dares a friend")).url;
    assert.equal(challenge, new URL(`/challenge/grow/${lastScore()}`, coil.url).href);
    assert.equal((await unfold(challenge)).title, `Can you beat ${lastScore()} in Grow?`);
    assert.deepEqual(ann.faults, []);
    await ann.page.close();
  });

  await t.step(
    "a newcomer sees it while playing, even after a reload, until it is beaten",
    async () => {
      const { page, button, sees, faults } = await visit(browser, challenge, PHONE);
      await sees(`Can you beat ${lastScore()}`);
      assert.deepEqual(await violationsOn(page), []);
      // The newcomer's snake would grow past Ann's score within seconds.
      await page.goto(new URL("/challenge/grow/900", coil.url).href);
      await button("Play Grow").tap();
      await sees("Beat 900");
      await page.reload();
      await sees("Beat 900");
      await page.locator(".leave").tap();
      await page.goto(new URL("/challenge/grow/1", coil.url).href);
      await button("Play Grow").tap();
      await sees("Challenge beaten!");
      assert.equal(await page.locator(".goal").count(), 0);
      assert.deepEqual(faults, []);
    },
  );
});
