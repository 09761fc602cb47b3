import assert from "node:assert/strict";
import { table } from "../testing/table.ts";
import { EAST, SOUTH, wanderer } from "../world/testing/scene.ts";

const paid = (client) =>
  client.heard("end").filter(({ other, gain }) => other?.id === client.id && gain > 0);

Deno.test("a killer hears of a kill at the far end of its body, even through a stall", () => {
  for (const stalled of [false, true]) {
    const t = table({ capacity: 32 }), killer = t.seat(0, 0, EAST, 40, "ann");
    // Ten longer snakes fill the board, whose members' ends everyone hears of.
    for (let i = 0; i < 10; i++) t.seat(0, 40 + 5 * i, EAST, 50);
    const victim = t.seat(-36, -1.5, SOUTH, 2, "bob");
    t.run(4);
    assert.equal(killer.mirror.snakes.has(victim.id), false);
    killer.stalled = stalled;
    t.run(20);
    killer.stalled = false;
    t.run(10);
    assert.deepEqual(paid(killer).map(({ victim, gain }) => [victim.nickname, gain]), [[
      "«bob»",
      9,
    ]]);
  }
});

Deno.test("in a crowd, every kill that is paid is told once", () => {
  const t = table({ capacity: 128, areaPerSnakeM2: 160, startLengthsMm: [2000, 2000, 60_000] });
  const players = Array.from({ length: 120 }, (_, i) => [t.join(), wanderer(i)]);
  const { world } = t, kills = players.map(() => 0);
  const step = t.game.step.bind(t.game);
  t.game.step = () => {
    step();
    for (const id of world.ended.subarray(0, world.endedCount)) {
      if (world.endGain[id] > 0) kills[world.endOther[id]]++;
    }
  };
  t.run(900, () => players.forEach(([client, next]) => client.steer(next())));
  // Nothing moves any more, so that the last kills can be told.
  t.game.step = () => world.beginTick(t.game);
  t.run(2);
  assert.ok(kills.reduce((a, b) => a + b) > 200);
  assert.deepEqual(players.map(([client]) => paid(client).length), kills);
});
