import assert from "node:assert/strict";
import { Standings } from "./standings.ts";
import { crowd, EAST, living, scene } from "../world/testing/scene.ts";

Deno.test("ranks and the top ten match a plain sort of the living", () => {
  const { world, run, steer } = crowd(40, 1), standings = new Standings(world);
  for (let round = 0; round < 20; round++) {
    run(30, steer);
    standings.update();
    const order = living(world).sort((a, b) => world.score[b] - world.score[a] || a - b);
    assert.equal(standings.population, order.length);
    assert.deepEqual([...standings.board.ids], order.slice(0, 10));
    assert.deepEqual([...standings.board.scores], order.slice(0, 10).map((id) => world.score[id]));
    assert.deepEqual(
      [...standings.rank],
      [...world.life.keys()].map((id) => order.indexOf(id) + 1),
    );
  }
});

Deno.test("the minimap of an even crowd changes in few cells from one second to the next", () => {
  const { world, run, steer } = crowd(2000, 1, { areaPerSnakeM2: 160 });
  const standings = new Standings(world);
  const lit = (lines) =>
    [...lines].map((line) => line.toString(2)).join("").replaceAll("0", "").length;
  for (let second = 0; second < 5; second++) {
    run(30, steer);
    standings.update();
  }
  const { before, board } = standings;
  const changed = lit(board.crowd.map((line, y) => line ^ before.crowd[y]));
  assert.ok(changed < lit(board.crowd) / 4, `${changed} of ${lit(board.crowd)} cells changed`);
});

Deno.test("the minimap shows leaders and crowds where they are", () => {
  const s = scene({ areaPerSnakeM2: 1 }), standings = new Standings(s.world);
  s.place(12.5, -12.5, EAST);
  s.run(1);
  standings.update();
  const { mapX, mapY, crowd } = standings.board;
  assert.deepEqual([mapX[0], mapY[0]], [192, 64]);
  assert.deepEqual([...crowd], Array(16).fill(0).with(4, 1 << 12));
});
