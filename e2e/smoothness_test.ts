import assert from "node:assert/strict";
import { SPEEDS_MM, TICK_MS } from "../protocol/motion/motion.ts";
import { launch } from "../tools/start/testing/launch.ts";
import { fingers, openBrowser, PHONE, visit } from "./testing/browser.ts";
import { probeFrames } from "./testing/probe.ts";
import { openProxy } from "./testing/proxy.ts";

/** Runs in the page. A jump is how much farther a head moved than its speed explains. */
function watch(mmPerMsOfGear) {
  const seen = { others: 0, worstWidths: 0, turns: [] }, places = new WeakMap();
  let last;
  globalThis.onFrame = ({ cast, controls, handling }, nowMs) => {
    for (const actor of cast.actors) {
      const { x, y, gear } = actor, was = places.get(actor);
      places.set(actor, { x, y, gear, nowMs });
      if (!was) continue;
      const travelMm = mmPerMsOfGear[Math.max(gear, was.gear)] * (nowMs - was.nowMs);
      const jumpMm = Math.hypot(x - was.x, y - was.y) - travelMm;
      const widthMm = 2 * handling.physique.radiusMm(actor.lengthMm);
      seen.worstWidths = Math.max(seen.worstWidths, jumpMm / widthMm);
      if (actor !== cast.own) seen.others++;
    }
    const { own } = cast, { heading } = controls;
    // A frame's time is when it began, which may be before the touch that it is the first to see.
    if (last?.turning && own === last.own && nowMs > last.turning.atMs + 5) {
      seen.turns.push(Math.abs(Math.sin(own.angle - last.turning.angle)));
      last.turning = undefined;
    }
    last = { own, heading, turning: own === last?.own ? last?.turning : undefined };
  };
  addEventListener("pointermove", () => {
    if (last?.own) last.turning ??= { atMs: performance.now(), angle: last.own.angle };
  });
  return seen;
}

Deno.test("at 200 ms with 50 ms of jitter, steering shows at once and nobody jumps", async () => {
  await using coil = await launch({ env: { COIL_BOTS: "20", COIL_AREA_PER_SNAKE_M2: "100" } });
  await using proxy = await openProxy(coil.url, { roundTripMs: 200, jitterMs: 50 });
  await using browser = await openBrowser();
  const { page, witness, button, faults } = await visit(browser, "about:blank", PHONE);
  await probeFrames(page);
  await page.goto(proxy.url);
  await button("Play Merge").tap();
  const touch = await fingers(page);
  await page.locator(".board").waitFor();
  const watched = await page.evaluateHandle(watch, Array.from(SPEEDS_MM, (mm) => mm / TICK_MS));

  let seen;
  for (let turn = 0; !(seen?.turns.length >= 10 && seen.others > 300); turn++) {
    assert.ok(turn < 100, JSON.stringify(seen));
    const { heading } = await witness.until(() => witness.pose), { tick } = witness.mirror;
    const angle = (heading + 48) / 128 * Math.PI;
    await touch.down([180, 420]);
    await touch.move([180 + 30 * Math.cos(angle), 420 + 30 * Math.sin(angle)]);
    await touch.up();
    await witness.until(() => witness.mirror.tick > tick + 24);
    seen = await watched.jsonValue();
  }
  // Merge bounces snakes off each other, which can cancel a turn.
  assert.ok(seen.turns.filter((turned) => turned > 0.01).length >= 0.8 * seen.turns.length);
  assert.ok(seen.worstWidths < 1, `A snake jumped ${seen.worstWidths} widths`);
  assert.deepEqual(faults, []);
});
