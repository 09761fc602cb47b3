// Builds Merge worlds with snakes and food placed by hand.
import { headOf, trailMm } from "../../../../protocol/modes/merge/chain.ts";
import { driving, layStraight } from "../../../world/testing/scene.ts";
import { Merge } from "../merge.ts";
import { MERGE_DEFAULTS } from "../rules.ts";

export function round(settings = {}) {
  return driving(new Merge({ ...MERGE_DEFAULTS, capacity: 64, seed: 1, ...settings }));
}

/** With no bots, and no food but what the test drops. The wall is 25 m out, or more in a crowd. */
export function pond(settings = {}) {
  const built = round({ bots: 0, areaPerSnakeM2: 100, ...settings }), { game, world } = built;
  game.food.tend = () => {};
  world.wall.radiusMm = 25_000;
  return {
    ...built,
    place(x, y, heading, total, id = built.join()) {
      layStraight(world, id, x, y, heading, trailMm(headOf(total)) / 1000);
      world.setValue(id, total);
      game.stamina.fill(id);
      return id;
    },
    drop: (x, y, value) => game.food.drop(x * 1000, y * 1000, value),
    /** The values lying about, largest first. */
    food: () => [...game.food.value].filter((value) => value > 0).sort((a, b) => b - a),
  };
}
