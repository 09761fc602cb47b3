import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { BOOST, encodeInput } from "../protocol/input.ts";
import { Mirror } from "../protocol/mirror.ts";
import { MergeMirror } from "../protocol/modes/merge/mirror.ts";
import { headingOf } from "../protocol/motion/motion.ts";
import { RECORDING } from "../protocol/wire/snapshot.ts";
import { readWelcome } from "../protocol/welcome.ts";
import { arenaPids, launch } from "../tools/start/testing/launch.ts";
import { violationsOn } from "./testing/axe.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";
import { setHidden } from "./testing/lock.ts";
import { openProxy } from "./testing/proxy.ts";

/** Takes the page's seat while it is cut off, and heads for the sea until its run is over. */
async function finishRun(proxy, { url, resume }, closeCode?: number) {
  const address = await proxy.direct(url), done = Promise.withResolvers();
  address.search = `resume=${resume}`;
  const socket = new WebSocket(address);
  let mirror, run;
  socket.binaryType = "arraybuffer";
  socket.onclose = () => done.resolve(run);
  socket.onmessage = ({ data }) => {
    if (!mirror) {
      return mirror = new Mirror(readWelcome(new Uint8Array(data)).id, new MergeMirror());
    }
    run ??= mirror.apply(new Uint8Array(data)).find(({ kind }) => kind === "run_over");
    if (run) return socket.close(closeCode);
    if (!mirror.own) return;
    const { x, y } = mirror.own.trail.pose;
    socket.send(encodeInput({ heading: headingOf(x, y), flags: BOOST, sequence: 0 }));
  };
  return done.promise;
}

Deno.test("however a game ends, the player is told", async (t) => {
  const env = { COIL_BOTS: "0", COIL_START_LENGTHS_M: "10", COIL_ROUND_SECONDS: "8" };
  await using coil = await launch({ env }), proxy = await openProxy(coil.url);
  await using browser = await openBrowser();
  const { page, witness, button, faults } = await visit(browser, proxy.url, PHONE);
  const notice = page.getByText("Connection lost"), farewell = page.getByRole("dialog");

  /** Starts a run and ends it unseen. A hidden page drops its link at the first snapshot. */
  async function missRun(start, closeCode) {
    await start.waitFor();
    await setHidden(page, true);
    await start.tap();
    await notice.waitFor();
    return finishRun(proxy, witness.welcomes.at(-1), closeCode);
  }

  await t.step("a death that was missed is told on the menu, even after a reload", async () => {
    const { score } = await missRun(button("Play Grow"));
    await page.reload();
    await farewell.getByText("fell in the sea").waitFor();
    await farewell.getByText(`Score: ${score}`).waitFor();
    assert.deepEqual(await violationsOn(page), []);
    assert.equal(await page.locator("main.menu").count(), 1);
  });

  await t.step("so is a seat that is gone, and only once", async () => {
    await missRun(button("Play again"), 1000);
    await setHidden(page, false);
    await farewell.getByText("You were gone too long").waitFor();
    await page.reload();
    await button("Play Grow").waitFor();
    assert.equal(await farewell.count(), 0);
  });

  await t.step("so is a round that was missed", async () => {
    await missRun(button("Play Merge"));
    await setHidden(page, false);
    await farewell.getByText("The round ended").waitFor();
    await button("Close").tap();
  });
  assert.deepEqual(faults, []);
  await page.close();

  await t.step("a notice stays while runs are not being recorded", async () => {
    await using player = await visit(browser, "about:blank", PHONE);
    let recording = 0;
    await player.page.routeWebSocket(/ticket|resume/, (socket) => {
      let messages = 0;
      socket.connectToServer().onMessage((message) => {
        const record = messages++ > 0 ? [RECORDING.tag, recording] : [];
        socket.send(Buffer.concat([message, Buffer.from(record)]));
      });
    });
    await player.page.goto(proxy.url);
    await player.button("Play Grow").tap();
    await player.sees("not being recorded");
    recording = 1;
    await player.page.getByText("not being recorded").waitFor({ state: "hidden" });
  });

  const outdate = {
    arena: (page) => page.routeWebSocket(/ticket/, (socket) => socket.send(Buffer.of(255))),
    API: (page) =>
      page.route(
        "**/play",
        (route) => route.fulfill({ status: 409, json: { error: { code: "client_outdated" } } }),
      ),
  };
  for (const [source, mock] of Object.entries(outdate)) {
    await t.step(`a newer ${source} reloads the page once, and then explains`, async () => {
      await using old = await visit(browser, "about:blank", PHONE);
      let loads = 0;
      old.page.on("request", (request) => loads += Number(request.isNavigationRequest()));
      await mock(old.page);
      await old.page.goto(proxy.url);
      await old.button("Play Grow").tap();
      await old.page.getByRole("alert").getByText("Reload the page").waitFor();
      assert.equal(loads, 2);
      assert.deepEqual(old.faults, []);
    });
  }
});

Deno.test("a player whose arena stops for good moves to another with no tap", async () => {
  // Alone in a long round of Merge, a snake cannot die.
  await using coil = await launch({ env: { COIL_BOTS: "0", COIL_ROUND_SECONDS: "3600" } });
  await using proxy = await openProxy(coil.url), browser = await openBrowser();
  const { page, witness, button, sees, faults } = await visit(browser, proxy.url, PHONE);
  await button("Play Merge").tap();
  await page.locator(".board").waitFor();
  proxy.apiDown = true;
  Deno.kill(arenaPids(coil)[0], "SIGINT");
  await sees("Moving you to another arena");
  await sees("The arena closed.");
  await page.waitForResponse("**/play");
  proxy.apiDown = false;
  await sees("The arena closed. Your last run counts, with a score of");
  await witness.until(() => witness.sockets === 2 && witness.pose);
  await page.locator(".interruption").waitFor({ state: "hidden" });
  assert.notEqual(witness.welcomes[1].resume, witness.welcomes[0].resume);
  assert.deepEqual(faults, []);
});
