import assert from "node:assert/strict";
import { formatRoomCode } from "../protocol/private_room.ts";
import { launch } from "../tools/start/testing/launch.ts";
import { until } from "../tools/testing/until.ts";
import { violationsOn } from "./testing/axe.ts";
import { backstage } from "./testing/backstage.ts";
import { openBrowser, visit } from "./testing/browser.ts";
import { circler } from "./testing/circler.ts";

const PROJECTOR = { viewport: { width: 1024, height: 576 } };

/** Runs in the page. A browser with no screen refuses the real lock. */
function noteWakeLock() {
  navigator.wakeLock.request = (type) => Promise.resolve(void (globalThis.keptAwake = type));
}

Deno.test("a room on the big screen", async (t) => {
  await using coil = await launch(), browser = await openBrowser();
  const stage = backstage(coil), owner = await stage.named("Teacher");
  const body = { mode: "merge", bots: false, roundSeconds: 6 };
  const { code } = (await stage.call("POST /rooms", { token: owner.token, body })).body;
  const wish = { mode: "merge", room: code };
  const screen = await visit(browser, `${coil.url}/room/${code}/screen`, PROJECTOR, noteWakeLock);
  const { page, button, sees, witness } = screen, qr = page.getByRole("img", { name: /^QR/ });

  await t.step(
    "before anyone has come, it shows how to join, and keeps the screen on",
    async () => {
      await sees("Waiting for the host to start");
      await sees("0 players");
      await sees(formatRoomCode(code));
      await qr.waitFor();
      assert.equal(await page.evaluate(() => globalThis.keptAwake), "screen");
    },
  );

  await using host = await circler(stage, owner, wish, 3000);
  await using _pupil = await circler(stage, await stage.named("Pupil"), wish, -3000);

  await t.step("it names those who join", async () => {
    for (const words of ["2 players", "Teacher", "Pupil"]) await sees(words);
    assert.deepEqual(await violationsOn(page), []);
  });

  await t.step("a code that is hidden is nowhere on the page, even after a reload", async () => {
    await button("Hide the code").click();
    await page.reload();
    await sees("The code is hidden");
    const shown = await page.evaluate(() =>
      document.title + document.body.textContent + document.body.innerHTML
    );
    for (const form of [code, formatRoomCode(code)]) assert.ok(!shown.includes(form));
    assert.equal(await qr.count(), 0);
    await button("Show the code").click();
    await qr.waitFor();
  });

  await t.step("it shows a round's clock, its results and the win", async () => {
    host.order({ kind: "start" });
    await page.getByRole("timer", { name: "Time left in the round" }).waitFor();
    await page.locator(".picker .name").waitFor();
    await page.getByRole("list", { name: "Round over" }).getByText("Pupil").waitFor();
    const first = page.getByRole("list", { name: "Table of wins" }).getByRole("listitem").first();
    await until(async () => {
      const [{ nickname, wins }] = host.mirror.room.members;
      return wins > 0 && new RegExp(`${nickname}.*${wins}$`).test(await first.textContent());
    }, "the winner to head the table");
    assert.deepEqual(await violationsOn(page), []);
    assert.equal(witness.mirror.room.members.length, 2);
  });

  await t.step("it says that the room is locked, and no longer offers to join", async () => {
    await button("Join").waitFor();
    host.order({ kind: "lock" });
    await sees("The room is locked");
    assert.equal(await button("Join").count(), 0);
  });

  await t.step("a code that no room has gets a message, and a way on", async () => {
    const another = (code[0] === "2" ? "3" : "2") + code.slice(1);
    for (const wrong of [another, "nonsense"]) {
      await page.goto(`${coil.url}/room/${wrong}/screen`);
      await page.getByRole("alert").getByText(/no room/i).waitFor();
      await button("Find another room").waitFor();
    }
    assert.deepEqual(await violationsOn(page), []);
  });
  assert.deepEqual(screen.faults, []);
});
