import assert from "node:assert/strict";
import { AWAY } from "../protocol/wire/snapshot.ts";
import { launch } from "../tools/start/testing/launch.ts";
import { until } from "../tools/testing/until.ts";
import { violationsOn } from "./testing/axe.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";
import { setHidden } from "./testing/lock.ts";
import { openProxy } from "./testing/proxy.ts";

Deno.test("a phone with a bad signal", async (t) => {
  // Alone in a long round of Merge, a snake cannot die.
  await using coil = await launch({ env: { COIL_BOTS: "0", COIL_ROUND_SECONDS: "3600" } });
  await using proxy = await openProxy(coil.url), browser = await openBrowser();
  const { page, witness, button, sees, faults, requests } = await visit(browser, proxy.url, PHONE);
  const notice = page.getByText("Connection lost");

  /** Does something to the link, and expects a new socket to the same snake. */
  async function resumesAfter(act) {
    const { sockets, welcomes: [first] } = witness;
    await act();
    await witness.until(() => witness.sockets > sockets && witness.pose);
    await notice.waitFor({ state: "hidden" });
    const { id, resume } = witness.welcomes.at(-1);
    assert.deepEqual([id, resume], [first.id, first.resume]);
    assert.ok(!witness.events.some(({ kind }) => kind === "end" || kind === "run_over"));
  }

  await button("Play Merge").tap();
  await page.locator(".board").waitFor();

  await t.step("Back does not throw a run away", async () => {
    for (let i = 0; i < 2; i++) {
      await page.evaluate(() =>
        new Promise((done) => {
          addEventListener("popstate", done, { once: true });
          history.back();
        })
      );
    }
    await sees("Your run is still going");
    const { tick } = witness.mirror;
    await witness.until(() => witness.mirror.tick > tick + 10);
    assert.ok(await page.getByRole("timer").isVisible());
  });

  proxy.apiDown = true;

  await t.step(
    "silence brings a notice that blocks the game, and then a new socket",
    () =>
      resumesAfter(async () => {
        const trying = page.waitForEvent("websocket");
        proxy.stall();
        await notice.waitFor();
        assert.ok(
          await page.evaluate(() =>
            document.elementFromPoint(20, 320).closest(".resuming") !== null
          ),
        );
        await trying;
        proxy.restore();
      }),
  );

  await t.step("a link that is down for several tries comes back", () =>
    resumesAfter(async () => {
      proxy.unplug();
      for (let i = 0; i < 3; i++) await page.waitForEvent("websocket");
      proxy.restore();
    }));

  await t.step("a reload returns to the same snake", () => resumesAfter(() => page.reload()));

  await t.step(
    "a locked phone lets go of its link, and takes it up again",
    () =>
      resumesAfter(async () => {
        await setHidden(page, true);
        await notice.waitFor();
        await until(() => !witness.connected);
        assert.deepEqual(await violationsOn(page), []);
        await setHidden(page, false);
      }),
  );

  for (const type of ["online", "pageshow"]) {
    await t.step(`so does a page that hears only ${type}`, () =>
      resumesAfter(async () => {
        await setHidden(page, true);
        await notice.waitFor();
        await page.evaluate((type) => {
          delete document.hidden;
          dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
        }, type);
      }));
  }

  await t.step("50 reconnections lock nobody out", async () => {
    for (let i = 0; i < 50; i++) await resumesAfter(() => proxy.cut());
    await witness.until(() => !(witness.mirror.own.marks & AWAY));
    assert.equal(requests.filter((url) => url.endsWith("/play")).length, 1);
  });

  assert.deepEqual(faults, []);
});
