import assert from "node:assert/strict";
import { NOBODY, TOUCH_M } from "./bodies.ts";
import { END } from "./cells.ts";
import { Game } from "./game.ts";
import { Views } from "./views.ts";

const PLAYERS = 60;
const range = (length) => Array.from({ length }, (_, i) => i);
const listed = ({ ids, count }) => [...ids.subarray(0, count)];
const pointsOf = (bodies, id) =>
  range(bodies.points[id]).map((back) => [bodies.x(id, back), bodies.y(id, back)]);

function playedGame() {
  const game = new Game(PLAYERS);
  game.rehearse(60);
  return game;
}

Deno.test("the cells list just the snakes that lie in them", () => {
  const { bodies } = playedGame(), { cells } = bodies, found = new Set();
  cells.first.forEach((visit, cell) => {
    for (; visit !== END; visit = cells.next[visit]) found.add(`${cells.visitor[visit]} ${cell}`);
  });
  const lying = (id) => pointsOf(bodies, id).map(([x, y]) => `${id} ${cells.at(x, y)}`);
  assert.deepEqual(found, new Set(range(PLAYERS).flatMap(lying)));
});

Deno.test("touchedBy() agrees with a search of every point", () => {
  const { bodies } = playedGame(), points = range(PLAYERS).flatMap((id) => pointsOf(bodies, id));
  const outcomes = new Set();
  for (let i = 0; i < points.length; i += 11) {
    const x = points[i][0] + 0.3, y = points[i][1] - 0.35;
    const touches = points.some(([px, py]) => Math.hypot(px - x, py - y) < TOUCH_M);
    assert.equal(bodies.touchedBy(NOBODY, x, y) !== NOBODY, touches);
    outcomes.add(touches);
  }
  assert.equal(outcomes.size, 2);
});

Deno.test("a view's differences add up to the lives that it sees", () => {
  const game = playedGame(), views = new Views(game), lives = new Map();
  const lifeOf = (id) => [id, game.bornAtTick[id]];
  let rebirths = 0;
  for (let i = 0; i < 100; i++, game.rehearse(1)) {
    views.look(0);
    for (const id of [views.left, views.reborn].flatMap(listed)) assert.ok(lives.delete(id));
    for (const id of [views.entered, views.reborn].flatMap(listed)) lives.set(...lifeOf(id));
    assert.deepEqual(lives, new Map(listed(views.seen).map(lifeOf)));
    rebirths += views.reborn.count;
  }
  assert.ok(rebirths > 0);
});
