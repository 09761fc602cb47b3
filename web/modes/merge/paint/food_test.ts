import assert from "node:assert/strict";

globalThis.matchMedia = () => ({ matches: false });
const { Food } = await import("./food.ts");

Deno.test("a connection's first food is whole even while the arena is paused, and later food grows", () => {
  const clock = { arrivingTick: () => session.mirror.tick, shownTick: () => session.mirror.tick };
  const session = { clock, cast: {}, mirror: {}, food: new Map() };
  const food = new Food({ camera: { sees: () => true } }, session);
  const drawAfterAdding = (tick) => {
    const swells = [];
    session.mirror.tick = tick;
    session.food.set(tick, { x: 0, y: 0, value: 2, tick });
    food.draw({ block: (_, { swell }) => swells.push(swell) }, 2, 0);
    return swells;
  };
  assert.deepEqual(drawAfterAdding(100), [1]);
  assert.deepEqual(drawAfterAdding(102), [1, 0]);
  session.food = new Map();
  assert.deepEqual(drawAfterAdding(104), [1]);
});
