import assert from "node:assert/strict";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BOOST } from "../protocol/input.ts";
import { launch } from "../tools/start/testing/launch.ts";
import { fingers, openBrowser, PHONE, visit } from "./testing/browser.ts";

const DOWN = 64;

Deno.test("a run on a phone reaches the leaderboard, and outlives a restart", async (t) => {
  await using folder = await mkdtempDisposable(join(tmpdir(), "coil-"));
  const options = { dataDir: folder.path, env: { COIL_BOTS: "0" } };
  await using coil = await launch(options), browser = await openBrowser();
  const { page, witness, button, faults } = await visit(browser, coil.url, PHONE);
  const touch = await fingers(page),
    ownRows = page.getByRole("listitem").filter({ hasText: "You" });
  let run, nickname;

  await t.step("the leaderboard starts empty, and looking makes no guest", async () => {
    await button("Leaderboard").tap();
    await page.getByText("No runs yet").waitFor();
    await button("Menu").tap();
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  });

  await t.step("one tap plays, and a second finger boosts until it is cancelled", async () => {
    await button("Play Grow").tap();
    await witness.until(() => witness.pose);
    nickname = witness.mirror.own.profile.nickname;
    await page.getByRole("meter", { name: "Heat" }).waitFor();
    await touch.down([140, 400], [280, 400]);
    await witness.until(() => witness.input.flags === BOOST);
    await touch.cancel();
    await witness.until(() => witness.input.flags === 0);
  });

  await t.step("a drag steers into the sea, and that finger presses nothing", async () => {
    // The finger rests where the button will appear.
    await touch.down([180, 500]);
    await touch.move([180, 530]);
    await witness.until(() => witness.pose?.heading === DOWN);
    run = await witness.until(() => witness.events.find(({ kind }) => kind === "run_over"));
    await page.getByRole("heading", { name: "You fell in the sea" }).waitFor();
    await touch.up();
    await page.getByText("Saved", { exact: true }).waitFor();
    assert.ok(witness.events.some(({ kind, stored }) => kind === "run_stored" && stored));
    assert.equal(await page.getByRole("definition").nth(1).innerText(), `${run.score}`);
    await page.getByText("#1 today").waitFor();
    assert.ok(await page.getByText("New best!").isVisible());
    assert.ok(await button("Play again").isEnabled());
  });

  await t.step("one tap plays again, with no call to the API", async () => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await button("Play again").tap();
    await page.getByRole("meter", { name: "Heat" }).waitFor();
    assert.deepEqual([requests, witness.sockets], [[], 1]);
  });

  const findRun = async () => {
    await page.getByText(nickname).waitFor();
    await button("Leaderboard").tap();
    await ownRows.filter({ hasText: nickname }).getByText(`${run.score}`, { exact: true }).first()
      .waitFor();
  };

  await t.step("the run is on the leaderboard", async () => {
    await button("Menu").first().tap();
    await findRun();
  });

  await t.step("a stopped server is explained", async () => {
    await coil.stop();
    await button("Menu").tap();
    await button("Leaderboard").tap();
    await page.getByRole("alert").getByText("cannot be reached").waitFor();
    await button("Menu").tap();
  });

  await t.step("the run and the guest are still there after a restart", async () => {
    await using _again = await launch({ ...options, args: ["--port", new URL(coil.url).port] });
    await page.reload();
    await findRun();
  });
  assert.deepEqual(faults, []);
});
