// A stored run is the run that was played.
import assert from "node:assert/strict";
import { Cause } from "../../protocol/wire/snapshot.ts";
import { mergeRooms } from "../modes/merge/mode.ts";
import { arenaOf, table } from "../testing/table.ts";
import { EAST, SOUTH } from "../world/testing/scene.ts";
import { LINGER_TICKS } from "../world/world.ts";

const figures = ({ runs }) =>
  runs.map(({ player, final, durationMs }) => [player, final, durationMs]);

Deno.test("leaving stores the run in the next tick, once, and the next ticket starts another", () => {
  const merge = arenaOf([mergeRooms({ bots: 0, areaPerSnakeM2: 200, roundSeconds: 15 })]);
  for (const t of [table(), merge]) {
    for (const leave of [(client) => client.close(true), ({ resume }) => t.arena.leave(resume)]) {
      t.join("bob");
      const client = t.join("ann");
      t.run(90);
      leave(client);
      const again = t.join("ann", undefined, undefined, 0, { unasked: true });
      t.run(1);
      assert.deepEqual(figures(t), [["ann", true, 3000]]);
      assert.notEqual(again.id, client.id);
      assert.equal(t.resume(client).refusal, "seat_expired");
      // The old snake's end is no second run, and nor is a new one that was never played.
      t.run(LINGER_TICKS + 2);
      t.arena.leave(again.resume);
      t.run(1);
      assert.deepEqual(figures(t), [["ann", true, 3000]]);
      t.runs.length = 0;
    }
  }
});

Deno.test("a snake that was left can be killed for a while, but not for its own player's gain", () => {
  for (const [hunter, kills] of [["bob", 1], ["ann", 0]]) {
    const t = table(), prey = t.seat(0, 0, EAST, 10, "ann");
    t.run(1);
    prey.close(true);
    const { id } = t.join(hunter);
    // Too close ahead to be dodged.
    t.place(0.9, 10, SOUTH, 20, { id });
    t.run(20);
    assert.deepEqual([t.world.endCause[prey.id], t.world.kills[id]], [Cause.body, kills]);
    assert.deepEqual(t.runs.map(({ player, score }) => [player, score]), [["ann", 100]]);
  }
});

Deno.test("a snake that was left goes after a while, and a shielded one at once", () => {
  const t = table(), old = t.seat(0, 0, EAST, 10), young = t.join();
  t.run(10);
  for (const client of [old, young]) client.close(true);
  t.run(LINGER_TICKS - 1);
  assert.deepEqual([t.arena.players, t.alive(old.id), t.alive(young.id)], [0, true, false]);
  t.run(2);
  assert.deepEqual([t.world.held, t.runs.length], [0, 2]);
});

Deno.test("time away is no part of a run", () => {
  const t = table(), client = t.seat(0, 0, EAST, 10, "ann");
  t.run(30);
  client.close(false);
  t.run(300);
  const again = t.resume(client);
  t.run(30);
  again.listener.onLag(true);
  t.run(90);
  again.listener.onLag(false);
  t.run(30);
  t.arena.close();
  assert.deepEqual(figures(t), [["ann", true, 3000]]);
});

Deno.test("a run that no tap asked for counts from its player's first input, or not at all", () => {
  const t = table({ startLengthsMm: [200_000] });
  const [, keen] = ["still", "keen"].map((name) =>
    t.join(name, "grow", undefined, 0, { unasked: true })
  );
  t.run(300);
  keen.steer({ heading: keen.mirror.own.trail.pose.heading });
  t.run(3);
  t.arena.close();
  assert.deepEqual(figures(t), [["keen", true, 100]]);
});

Deno.test("a run that was asked for is stored, however soon the arena stops", () => {
  const t = table();
  t.join("ann");
  t.run(1);
  t.arena.close();
  assert.deepEqual(figures(t), [["ann", true, 33]]);
});
