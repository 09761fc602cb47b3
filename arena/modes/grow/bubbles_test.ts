import assert from "node:assert/strict";
import { RESPAWN } from "../../../protocol/input.ts";
import { BUBBLE, BUBBLE_TICKS } from "../../../protocol/modes/grow/bubble.ts";
import { unpackGauges } from "../../../protocol/modes/grow/gauges.ts";
import { Cause } from "../../../protocol/wire/snapshot.ts";
import { EAST, NORTH, scene, SOUTH, WEST } from "../../world/testing/scene.ts";

/** A scene whose `newcomer` places a snake with a bubble. */
function nursery(settings) {
  const s = scene(settings);
  const newcomer = (...where) => {
    const id = s.place(...where);
    s.world.pastRuns[id] = 0;
    s.game.bubbles.begin(id);
    return id;
  };
  return { ...s, newcomer, gauges: (id) => unpackGauges(s.world.gauges[id]) };
}

Deno.test("only a player's first three runs of all have a bubble, and the sea still ends them", () => {
  for (const [runs, wanted] of [[0, "yyyn"], [2, "ynnn"], [3, "nnnn"], [undefined, "nnnn"]]) {
    const s = scene({ areaPerSnakeM2: 1 }), { world } = s, id = 0;
    world.send({ kind: "join", id, key: "ann", nickname: "Ann", skin: 0, asked: true, runs });
    const had = Array.from(wanted, () => {
      s.runUntil(() => s.alive(id));
      const bubble = world.marks[id] & BUBBLE;
      s.runUntil(() => !s.alive(id));
      assert.equal(world.endCause[id], Cause.wall);
      world.send({ kind: "steer", id, heading: 0, flags: RESPAWN });
      return bubble ? "y" : "n";
    });
    assert.equal(had.join(""), wanted);
  }
});

Deno.test("a bubble bounces its head off a body, and tells its player", () => {
  const s = nursery(), other = s.place(15, 0, EAST, 40), id = s.newcomer(2, -2, SOUTH);
  s.run(1);
  assert.equal(s.gauges(id).bounced, false);
  s.run(150, () => assert.ok(s.world.bodies.y[id] < 0, "it stays on its own side"));
  assert.deepEqual([s.alive(id), s.alive(other), s.gauges(id).bounced], [true, true, true]);
});

Deno.test("a small snake dies on a newcomer, and a big one passes through", () => {
  for (const [metres, lives] of [[19, false], [21, true]]) {
    const s = nursery(), id = s.newcomer(5, 0, EAST, 10), other = s.place(2, -1, SOUTH, metres);
    s.run(30);
    assert.deepEqual([s.alive(other), s.world.kills[id]], [lives, +!lives]);
  }
});

Deno.test("a snake is big as soon as a kill has paid it, before its body has caught up", () => {
  const s = nursery(), id = s.newcomer(5, 0, EAST, 10), paid = s.place(2, -1, SOUTH, 3);
  s.game.growth.lengthUm[paid] = 200e6;
  s.run(30);
  assert.deepEqual([s.alive(paid), s.world.kills[id]], [true, 0]);
});

Deno.test("a newcomer cannot ram a big snake from any side", () => {
  for (const from of [[3, 0, WEST], [1.5, 1.5, NORTH], [2, -1.5, SOUTH], [0.5, -0.8, 16]]) {
    const s = nursery(), big = s.place(0, 0, EAST, 21), id = s.newcomer(...from, 15);
    s.run(60);
    assert.deepEqual([s.alive(big), s.alive(id)], [true, true]);
  }
});

Deno.test("a bubble counts down and pops after 45 s, or at 200 points", () => {
  const s = nursery(), slow = s.newcomer(-100, 0, EAST), quick = s.newcomer(-100, 50, EAST, 19.9);
  s.run(30);
  assert.deepEqual([s.gauges(slow).bubbleSeconds, s.gauges(quick).bubbleSeconds], [44, 0]);
  assert.equal(s.world.marks[quick] & BUBBLE, 0);
  s.runUntil(() => s.world.marks[slow] === 0);
  assert.equal(s.world.tick, BUBBLE_TICKS + 1);
});

Deno.test("a bubble that runs out across a big snake's way does it no harm, and earns nothing", () => {
  const s = nursery(), id = s.newcomer(5, 0, EAST, 15), big = s.place(2, -3, SOUTH, 50);
  s.world.bornTick[id] -= BUBBLE_TICKS;
  s.run(1);
  const metres = s.metres(id);
  s.run(45);
  assert.equal(s.metres(id), metres);
  s.runUntil(() => s.world.marks[id] === 0, 120);
  assert.ok(s.alive(big) && s.alive(id));
});
