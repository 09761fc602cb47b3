import assert from "node:assert/strict";
import { TICK_MS } from "../../../protocol/motion/motion.ts";
import { Clock, JITTER_TICKS_MAX } from "./clock.ts";

/** Feeds the snapshots of ticks `from` to `to`, each arriving `lateMs(tick)` after it was due. */
function feed(clock, from, to, every, lateMs) {
  for (let tick = from; tick <= to; tick += every) {
    clock.observe(tick, tick * TICK_MS + lateMs(tick));
  }
}

Deno.test("the clock follows the least delayed snapshots", () => {
  const clock = new Clock();
  feed(clock, 2, 300, 2, (tick) => 100 + tick % 10 * 6);
  assert.ok(Math.abs(clock.arrivingTick(300 * TICK_MS + 100) - 300) < 0.01);
});

const delayAt = (clock, tick) => tick - clock.shownTick(tick * TICK_MS);

Deno.test("on a steady link others are shown one snapshot and a tick late, at either rate", () => {
  for (const every of [2, 3]) {
    const clock = new Clock();
    feed(clock, every, 1200, every, () => 0);
    assert.ok(Math.abs(delayAt(clock, 1200) - (every + 1)) < 0.01);
  }
});

Deno.test("the delay grows with jitter, up to a limit, and shrinks when that has passed", () => {
  for (const [lateMs, extraTicks] of [[60, 1.8], [1000, JITTER_TICKS_MAX]]) {
    const clock = new Clock();
    // Each second, one snapshot is late and holds up those behind it.
    feed(clock, 30, 328, 2, (tick) => Math.max(0, lateMs - tick % 30 * TICK_MS * 1.1));
    feed(clock, 330, 400, 2, () => 0);
    const delay = delayAt(clock, 400);
    assert.ok(delay > 3 + extraTicks / 2 && delay < 3 + extraTicks, `${delay} ticks`);
    feed(clock, 402, 1500, 2, () => 0);
    assert.ok(delayAt(clock, 1500) < 3.1);
  }
});

Deno.test("a restarted clock follows another arena from its first snapshot", () => {
  const clock = new Clock();
  feed(clock, 9000, 9100, 2, () => 0);
  clock.restart();
  clock.observe(40, 9200 * TICK_MS);
  assert.ok(Math.abs(clock.shownTick(9200 * TICK_MS) - 36.5) < 1);
});

Deno.test("a slower route slows the clock without turning it back", () => {
  const clock = new Clock();
  feed(clock, 2, 100, 2, () => 0);
  let shown = -Infinity;
  for (let tick = 102; tick <= 300; tick += 2) {
    feed(clock, tick, tick, 2, () => 250);
    const next = clock.shownTick(tick * TICK_MS + 250);
    assert.ok(next > shown);
    shown = next;
  }
  assert.ok(shown < 297 && shown > 297 - JITTER_TICKS_MAX);
});

Deno.test("the clock is right again soon after a long stall", () => {
  const clock = new Clock();
  feed(clock, 2, 100, 2, () => 0);
  feed(clock, 102, 160, 2, (tick) => (160 - tick) * TICK_MS);
  feed(clock, 162, 220, 2, () => 0);
  assert.ok(Math.abs(clock.arrivingTick(220 * TICK_MS) - 220) < 0.25);
});
