import assert from "node:assert/strict";
import { ITEMS_BY_ID, SLOTS, unpackSkin } from "../../../protocol/economy/items.ts";
import { SCREEN_REACH_MM } from "../../../protocol/motion/size.ts";
import { scene } from "../../world/testing/scene.ts";
import { GROW_DEFAULTS } from "./rules.ts";

const quietArena = (seed) => scene({ ...GROW_DEFAULTS, capacity: 64, seed });

Deno.test("bots fill a quiet arena, leave as people arrive, and return as they go", () => {
  const { game, world, join, run } = quietArena(1), bots = game.bots.all;
  run(1);
  assert.equal(new Set(bots.map(({ name }) => name)).size, 24);
  assert.ok(bots.every(({ id }) => world.holders[id].bot));

  const people = Array.from({ length: 10 }, () => join());
  run(12 * 30);
  assert.deepEqual([bots.length, world.held], [14, 24]);
  people.push(...Array.from({ length: 20 }, () => join()));
  run(20 * 30);
  assert.equal(bots.length, 0);

  for (const id of people) world.leave(id);
  run(1);
  assert.deepEqual(
    ["easy", "fair", "good"].map((level) => bots.filter((bot) => bot.level === level).length),
    [12, 8, 4],
  );
});

Deno.test("some bots wear what the shop sells, and none wears a prize", () => {
  const looks = Array.from({ length: 20 }, (_, seed) => {
    const { world, run } = quietArena(seed);
    run(1);
    return world.holders.map(({ skin }) => unpackSkin(skin));
  }).flat();
  for (const slot of SLOTS) {
    const worn = looks.map((look) => look[slot]).filter(Boolean);
    assert.ok(worn.length > looks.length / 4 && worn.length < looks.length / 2, slot);
    assert.ok(worn.every((id) => ITEMS_BY_ID[id].price > 0));
  }
});

Deno.test("some bots last long enough to be rivals", () => {
  const { world, run } = quietArena(3), runs = [];
  run(10 * 60 * 30, () => runs.push(...world.finished));
  assert.ok(runs.filter(({ ticks, score }) => ticks > 90 * 30 && score > 300).length >= 3);
});

Deno.test("bots range from easy to good", () => {
  const { game, world, run } = quietArena(2),
    scores = new Map([["easy", []], ["fair", []], ["good", []]]);
  run(10 * 60 * 30, () => {
    for (const { id, level } of game.bots.all) {
      if (world.tick % 30 === 0) scores.get(level).push(world.score[id]);
    }
  });
  const [easy, fair, good] = [...scores.values()].map((all) =>
    all.reduce((a, b) => a + b) / all.length
  );
  assert.ok(easy < fair && fair < good && good > 2 * easy, `${easy} ${fair} ${good}`);
});

Deno.test("a newcomer who does nothing meets an easy bot within 10 s, on the narrowest screen", () => {
  const reachMm = SCREEN_REACH_MM * 9 / 19.5;
  for (let seed = 0; seed < 60; seed++) {
    const { game, world, join, run, runUntil, alive } = quietArena(seed);
    run(30 + 20 * seed);
    const id = join();
    world.pastRuns[id] = 0;
    run(1);
    const meets = (bot) =>
      bot.level === "easy" && alive(bot.id) && world.bodies.apartMm(id, bot.id) < reachMm;
    assert.ok(runUntil(() => alive(id) && game.bots.all.some(meets)) <= 10 * 30, `seed ${seed}`);
  }
});
