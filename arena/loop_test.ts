import assert from "node:assert/strict";
import { CATCH_UP_MS_MAX, runLoop } from "./loop.ts";
import { Pace } from "./rooms/pace.ts";
import { table } from "./testing/table.ts";
import { near } from "./world/testing/scene.ts";

/** An arena of 30 players on a made-up clock, on which each snapshot takes `cost.snapshotMs`. */
function running() {
  const t = table({ capacity: 40 }), cost = { snapshotMs: 0.1, readsMs: 0, stepMs: 0 };
  let nowMs = 0, errorMs = 0, next;
  const clients = Array.from({ length: 30 }, () => t.join());
  for (const client of clients) client.onSnapshot = () => nowMs += cost.snapshotMs;
  const after = (ms, callback) => next = { atMs: nowMs + Math.max(1, ms, cost.readsMs), callback };
  runLoop(
    { now: () => nowMs + errorMs, after },
    () => (t.arena.tick(), nowMs += cost.stepMs),
    (took, late) => t.arena.pace.record(took, late, took - cost.stepMs),
  );
  return {
    ...t,
    cost,
    stall: (ms) => next.atMs += ms,
    /** The clock jumps, between two ticks or in the middle of the next. */
    jump(ms, midTick) {
      if (!midTick) return errorMs += ms;
      const { onSnapshot } = clients[0];
      clients[0].onSnapshot = () => {
        errorMs += ms;
        clients[0].onSnapshot = onSnapshot;
      };
    },
    /** Runs for some seconds. Returns the ticks, and each client's snapshots, per second. */
    rates(seconds) {
      const endMs = nowMs + seconds * 1000,
        tick = t.world.tick,
        before = clients.map((c) => c.snapshots);
      while (nowMs < endMs) {
        nowMs = next.atMs;
        next.callback();
      }
      return [
        (t.world.tick - tick) / seconds,
        ...clients.map((c, i) => (c.snapshots - before[i]) / seconds),
      ];
    },
  };
}

function assertRates([ticks, ...snapshots], snapshotHz) {
  near(ticks, 30, 0.15);
  for (const each of snapshots) near(each, snapshotHz, 0.15);
}

Deno.test("an overloaded arena sends fewer snapshots, steps no slower and admits nobody", () => {
  const arena = running();
  assertRates(arena.rates(10), 15);

  // At 15 Hz a tick would now take 42 ms.
  arena.cost.snapshotMs = 2.8;
  near(arena.rates(10)[0], 30, 0.15);
  assertRates(arena.rates(10), 10);
  assert.equal(arena.join().refusal, "overloaded");

  // Within budget at 10 Hz, but not if it went back to 15.
  arena.cost.snapshotMs = 1.6;
  assertRates(arena.rates(30), 10);

  arena.cost.snapshotMs = 1;
  arena.rates(4);
  assertRates(arena.rates(10), 15);
  assert.equal(arena.join().refusal, undefined);
});

Deno.test("an arena that can just afford 15 Hz returns to it after a bad spell", () => {
  const arena = running();
  Object.assign(arena.cost, { stepMs: 30, snapshotMs: 0.8 });
  arena.rates(2);
  assert.ok(arena.arena.pace.struggling);
  // A tick takes 16 ms at 10 Hz, and 20 at 15.
  arena.cost.stepMs = 8;
  arena.rates(5);
  assertRates(arena.rates(10), 15);
});

Deno.test("the snapshot rate does not flap near the limit, and rises soon after the load falls", () => {
  // A tick takes this long at each rate. No sending shows, so 15 Hz always looks affordable.
  for (const [slowMs, fastMs] of [[20, 23], [18, 23], [16, 24]]) {
    const pace = new Pace();
    let falls = 0;
    for (let tick = 0; tick < 10 * 60 * 30; tick++) {
      const was = pace.struggling;
      pace.record((was ? slowMs : fastMs) + tick % 3 / 4, 0, 0);
      if (pace.struggling && !was) falls++;
    }
    assert.ok(falls >= 2 && falls <= 6, `${falls} falls in ten minutes`);
    assert.ok(pace.struggling);
    for (let tick = 0; tick < 4 * 30; tick++) pace.record(0.75 * slowMs, 0, 0);
    assert.ok(!pace.struggling);
  }
});

Deno.test("a lightly loaded arena recovers within seconds from any number of bad spells", () => {
  const pace = new Pace();
  for (let spell = 0; spell < 20; spell++) {
    for (let tick = 0; tick < 30; tick++) pace.record(40, 0, 0);
    assert.ok(pace.struggling);
    for (let tick = 0; tick < 4 * 30; tick++) pace.record(8, 0, 4);
    assert.ok(!pace.struggling);
  }
});

Deno.test("an arena whose reads crowd out its ticks slows its snapshots too", () => {
  const arena = running();
  Object.assign(arena.cost, { snapshotMs: 1.4, readsMs: 15 });
  near(arena.rates(20)[0], 30, 0.15);
  assert.ok(arena.arena.pace.struggling);
});

Deno.test("a hiccup is made up for, and does not change the snapshot rate", () => {
  const arena = running();
  arena.rates(1);
  arena.stall(400);
  assertRates(arena.rates(10), 15);
});

Deno.test("after a long suspension the game goes on, and does not race", () => {
  const arena = running();
  arena.rates(1);
  arena.stall(10 * CATCH_UP_MS_MAX);
  near(arena.rates(30)[0] * 30, 10 * 30, 3);
});

Deno.test("a clock that jumps back or forward changes neither the step nor the snapshots", () => {
  const arena = running();
  for (const midTick of [false, true]) {
    for (const ms of [-3_600_000, 3_600_000, -500, -20, 2 * CATCH_UP_MS_MAX]) {
      arena.jump(ms, midTick);
      const [ticks, ...snapshots] = arena.rates(2);
      near(ticks, 30, 1);
      for (const each of snapshots) near(each, 15, 1);
    }
  }
});

Deno.test("each tick serves an equal share of the clients", () => {
  const t = table({ capacity: 40 }), served = [];
  for (let i = 0; i < 30; i++) t.join();
  for (const struggling of [false, true]) {
    t.arena.pace.struggling = struggling;
    t.run(3, () => served.push(t.arena.sent.snapshots));
  }
  assert.deepEqual(served, [0, 15, 30, 45, 55, 65]);
});
