import assert from "node:assert/strict";
import { CONFIRM_MS, GULP_MS, Meals } from "./meals.ts";

const head = (x, value) => ({ x, y: 0, snake: { value, trail: { pose: { x, y: 0 } } } });
const food = { x: 0, y: 0, value: 4 };

Deno.test("the player's head takes edible food at once, and only once", () => {
  const meals = new Meals(), own = head(500, 4);
  assert.ok(meals.shows(food, own, 2, 0));
  assert.ok(meals.shows(food, head(1000, 4), 4, 0));
  assert.ok(!meals.shows(food, own, 4, 0));
  assert.ok(!meals.shows(food, own, 4, 16));
  meals.gone(food, [own], 10, 100);
  assert.deepEqual(meals.active.map(({ gulpMs }) => gulpMs), [0]);
});

Deno.test("food comes back if the arena does not confirm it", () => {
  const meals = new Meals(), passed = head(5000, 4);
  meals.shows(food, head(500, 4), 4, 0);
  assert.ok(!meals.shows(food, passed, 4, CONFIRM_MS - 1));
  assert.ok(meals.shows(food, passed, 4, CONFIRM_MS));
});

Deno.test("food waits for the nearest head that can eat it to be shown there", () => {
  const meals = new Meals(), eater = head(700, 4);
  meals.gone(food, [head(300, 2), eater, head(900, 8)], 100, 0);
  meals.update(96, 0);
  assert.deepEqual(meals.active.map((meal) => [meal.eater, meal.gulpMs]), [[eater, Infinity]]);
  meals.update(99, 100);
  assert.equal(meals.active[0].gulpMs, 100);
  meals.update(104, 100 + GULP_MS);
  assert.deepEqual(meals.active, []);
});
