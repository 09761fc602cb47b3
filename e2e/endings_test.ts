import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { setTimeout as delay } from "node:timers/promises";
import { BOOST, encodeInput } from "../protocol/input.ts";
import { Mirror } from "../protocol/mirror.ts";
import { headingOf, TICK_MS } from "../protocol/motion/motion.ts";
import { RECORDING } from "../protocol/wire/snapshot.ts";
import { readWelcome } from "../protocol/welcome.ts";
import { launch } from "../tools/start/testing/launch.ts";
import { violationsOn } from "./testing/axe.ts";
import { openBrowser, PHONE, visit } from "./testing/browser.ts";
import { setHidden } from "./testing/lock.ts";
import { openProxy } from "./testing/proxy.ts";

/** Takes the page's seat while it is cut off, and steers its snake into the sea. */
async function drown(proxy, { url, resume }, closeCode?: number) {
  const address = await proxy.direct(url), done = Promise.withResolvers();
  address.search = `resume=${resume}`;
  const socket = new WebSocket(address);
  let mirror, run;
  socket.binaryType = "arraybuffer";
  socket.onclose = () => done.resolve(run);
  socket.onmessage = ({ data }) => {
    if (!mirror) return mirror = new Mirror(readWelcome(new Uint8Array(data)).id);
    run ??= mirror.apply(new Uint8Array(data)).find(({ kind }) => kind === "run_over");
    if (run) return socket.close(closeCode);
    const { x, y } = mirror.own.trail.pose;
    socket.send(encodeInput({ heading: headingOf(x, y), flags: BOOST, sequence: 0 }));
  };
  return done.promise;
}

Deno.test("however a stay ends, the player is told", async (t) => {
  const env = {
    COIL_BOTS: "0",
    COIL_START_LENGTHS_M: "10",
    COIL_ROUND_SECONDS: "8",
    COIL_DRAIN_SECONDS: "12",
  };
  await using coil = await launch({ env }), proxy = await openProxy(coil.url);
  await using browser = await openBrowser();
  const { page, witness, button, sees, faults } = await visit(browser, proxy.url, PHONE);
  const notice = page.getByText("Connection lost"), farewell = page.getByRole("dialog");

  /** Cuts a run of Grow off, and ends it meanwhile. */
  async function missRun(start, closeCode) {
    const { sockets } = witness;
    await start.tap();
    await witness.until(() => witness.sockets > sockets && witness.pose);
    await page.getByRole("meter", { name: "Heat" }).waitFor();
    await setHidden(page, true);
    await notice.waitFor();
    return drown(proxy, witness.welcomes.at(-1), closeCode);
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
    await button("Play Merge").tap();
    const { endsAtTick } = await witness.until(() => witness.pose && witness.merge.round);
    await page.getByRole("timer").waitFor();
    await setHidden(page, true);
    await notice.waitFor();
    // A page with no link has no way to see the round end.
    await delay((endsAtTick - witness.mirror.tick) * TICK_MS + 2000);
    await setHidden(page, false);
    await farewell.getByText("The round ended").waitFor();
    await button("Close").tap();
  });

  await t.step("a stopping arena counts down, and the player moves with no tap", async () => {
    await button("Play Grow").tap();
    await page.getByRole("meter", { name: "Heat" }).waitFor();
    const { resume } = witness.welcomes.at(-1), { length } = witness.events;
    Deno.kill(Number(coil.output().match(/Started .*process (\d+)/)[1]), "SIGTERM");
    await page.getByRole("timer").getByText(/This arena closes in 0:\d\d/).waitFor();
    proxy.apiDown = true;
    await sees("Moving you to another arena");
    const { score } = witness.events.slice(length).findLast(({ kind }) => kind === "run_over");
    await sees(`Your last run counts, with a score of ${score}.`);
    await page.waitForResponse("**/play");
    proxy.apiDown = false;
    await witness.until(() => witness.welcomes.at(-1).resume !== resume && witness.pose);
    await page.getByRole("meter", { name: "Heat" }).waitFor();
    assert.equal(await page.getByText("This arena closes").count(), 0);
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
      await mock(old.page);
      await old.page.goto(proxy.url);
      await old.button("Play Grow").tap();
      await old.page.getByRole("alert").getByText("Reload the page").waitFor();
      assert.equal(old.requests.filter((url) => url === `${proxy.url}/`).length, 2);
      assert.deepEqual(old.faults, []);
    });
  }
});
