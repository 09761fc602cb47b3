import assert from "node:assert/strict";
import { turnBetween } from "../../../protocol/motion/motion.ts";
import { SHIELDED } from "../../../protocol/wire/snapshot.ts";
import { SKILLS } from "../../world/bots.ts";
import { EAST, near, NORTH, SOUTH, WEST } from "../../world/testing/scene.ts";
import { Life } from "../../world/world.ts";
import { FOOD_AREAS_M2 } from "./rules.ts";
import { Tactics } from "./tactics.ts";
import { leaderFate, newcomerLife } from "./testing/players.ts";
import { pond, round } from "./testing/pond.ts";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

Deno.test("the eaten come back by themselves after 3 s, shielded, with half or at least a 2", () => {
  for (const [total, kept] of [[2, 2], [8, 4], [1000, 500]]) {
    const p = pond(), id = p.place(2, 0, WEST, total);
    p.place(-2, 0, EAST, 1024);
    p.runUntil(() => !p.alive(id));
    assert.equal(p.runUntil(() => p.alive(id)), 90);
    assert.deepEqual([p.world.value[id], p.world.marks[id]], [kept, SHIELDED]);
    assert.equal(p.world.score[id], total);
  }
});

Deno.test("spawned food is multiplied at half time and near the end, and food that fell is not", () => {
  const { game, world, run } = round({ bots: 0 }), { food } = game, fallen = food.drop(0, 0, 2);
  const worths = [];
  for (let second = 15; second < 180; second += 30) {
    run(second * 30 - world.tick);
    const values = new Set(food.value.filter((value, id) => value > 0 && id !== fallen));
    worths.push([...values].sort((a, b) => a - b));
  }
  assert.deepEqual(worths, [1, 1, 1, 16, 16, 32].map((times) => [2 * times, 4 * times, 8 * times]));
  assert.equal(food.value[fallen], 2);
});

Deno.test("the living are raised to what the newborn get, so dying or rejoining gains nothing", () => {
  const p = pond({ roundTicks: 60 }), small = p.place(0, 0, EAST, 2), away = p.place(0, 9, EAST, 2);
  const large = p.place(0, -9, EAST, 300);
  p.world.setAway(away, true);
  p.run(54);
  const joiner = p.join();
  p.run(1);
  assert.deepEqual([small, joiner, large, away].map((id) => p.world.value[id]), [256, 256, 300, 2]);
});

Deno.test("a new round starts everyone as a 2, with food as it was", () => {
  const p = pond({ roundTicks: 60 }), id = p.place(0, 0, EAST, 100);
  p.runUntil(() => !p.alive(id));
  p.runUntil(() => p.alive(id));
  assert.deepEqual([p.world.value[id], p.world.score[id], p.game.round.multiplier], [2, 2, 1]);
});

Deno.test("2, 4 and 8 spawn to a steady density, inside a wall that opens and closes", () => {
  const { game: { food }, world, join, run } = round({ bots: 0, roundTicks: 10_000 }),
    { wall } = world;
  const check = () => {
    const areaM2 = Math.PI * (wall.radiusMm / 1000 - 1.8) ** 2;
    FOOD_AREAS_M2.forEach((each, i) => {
      near(
        food.value.filter((value) => value === 2 << i).length,
        areaM2 / each,
        0.1 * areaM2 / each + 5,
      );
    });
    food.value.forEach((value, id) =>
      assert.ok(!value || Math.hypot(food.x[id], food.y[id]) < wall.radiusMm)
    );
  };
  const ids = seeds(40).map(() => join());
  run(1);
  check();
  run(150);
  check();
  for (const id of ids) world.leave(id);
  run(2000);
  check();
});

Deno.test("bots forage, hunt smaller heads and tails, and flee larger heads", () => {
  const choice = (setUp) => {
    const p = pond(), id = p.place(0, 0, EAST, 16);
    p.run(1);
    setUp(p);
    for (const holder of p.world.holders) holder.bot = true;
    new Tactics(p.world, p.game.food).think(id, { ...SKILLS.fair, lapses: 0 });
    return p.world.inputHeading[id];
  };
  const goes = (setUp, way) =>
    assert.ok(Math.abs(turnBetween(choice(setUp), way)) < 32, `${setUp}`);
  goes((p) => [p.drop(0, 4, 16), p.drop(0, -2, 32)], SOUTH);
  goes((p) => p.place(0, -3, NORTH, 8), NORTH);
  goes((p) => p.place(0, -3, NORTH, 32), SOUTH);
  goes((p) => p.place(0, 5, SOUTH, 64 + 16), SOUTH);
});

Deno.test("one seed always gives one round", () => {
  const [a, b, c] = [1, 1, 2].map((seed) => {
    const { world, run } = round({ seed });
    run(600);
    return [...world.value, ...world.bodies.x];
  });
  assert.deepEqual(a, b);
  assert.notDeepEqual(a, c);
});

Deno.test("a newcomer survives the first half minute nine times in ten, even if late", () => {
  const lives = seeds(30).map((seed) => newcomerLife(seed, [0, 45, 85][seed % 3]));
  assert.ok(lives.filter((seconds) => seconds >= 30).length >= 27, `${lives}`);
});

Deno.test("smaller bots can bring a leader down, though a lead is worth having", () => {
  const fates = seeds(16).map(leaderFate), count = (was) => fates.filter(was).length;
  assert.ok(count(({ bitten }) => bitten > 0) >= 12, "they bite its tail");
  assert.ok(count(({ eaten }) => eaten) >= 2, "they outgrow it and eat it");
  const wins = count(({ place }) => place === 1);
  assert.ok(wins >= 3 && wins <= 12, `it won ${wins} of 16`);
});

Deno.test("a bot does not orbit food that lies inside its turning circle", () => {
  const p = pond(), id = p.place(0, 0, EAST, 4096), tactics = new Tactics(p.world, p.game.food);
  p.drop(0, 1.35, 8);
  p.runUntil(() => (tactics.think(id, SKILLS.fair), p.world.value[id] > 4096), 300);
  assert.deepEqual(p.food(), []);
});

Deno.test("a new room's first snakes are spread over the whole of it", () => {
  const { world, run } = round({ bots: 20 });
  run(1);
  const ids = [...world.life.keys()].filter((id) => world.life[id] === Life.alive);
  const gapsMm = ids.map((id) =>
    Math.min(...ids.filter((other) => other !== id).map((other) => world.bodies.apartMm(id, other)))
  );
  assert.equal(ids.length, 20);
  assert.ok(Math.min(...gapsMm) > 3000, `${gapsMm}`);
});
