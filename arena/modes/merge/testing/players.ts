// Stand-ins for people, for tuning Merge. They are not marked as bots, so bots treat them as people.
import { SKILLS } from "../../../world/bots.ts";
import { Tactics } from "../tactics.ts";
import { round } from "./pond.ts";

/** Forages with slow reactions, and notices neither danger nor the wall half of the time. */
const NEWCOMER = { ...SKILLS.easy, lapses: 50 };
/** Chases hard, and is careless one time in five. */
const GREEDY = { ...SKILLS.good, thinkTicks: 8, lapses: 20 };

function steering({ game, world, alive }, id, skill) {
  const tactics = new Tactics(world, game.food);
  return () => world.tick % skill.thinkTicks === 0 && alive(id) && tactics.think(id, skill);
}

/** Joins a round of bots after `lateSeconds`. Returns how many seconds the first snake lives, to 60. */
export function newcomerLife(seed, lateSeconds) {
  const r = round({ seed });
  r.run(lateSeconds * 30);
  const id = r.join(), steer = steering(r, id, NEWCOMER);
  let ticks = 0;
  do r.run(1, steer); while (r.alive(id) && ++ticks < 60 * 30);
  return ticks / 30;
}

/**
 * Half a minute into a round, makes a greedy player the leader, with a larger head than any bot's.
 * Returns what smaller bots had done to it by the end.
 */
export function leaderFate(seed) {
  const r = round({ seed }), { world } = r, id = r.join(), steer = steering(r, id, GREEDY);
  r.run(30 * 30, steer);
  r.runUntil(() => r.alive(id));
  const best = Math.max(...world.value), head = 2 * 2 ** Math.floor(Math.log2(best));
  world.setValue(id, 2 * head - 2);
  const fate = { bitten: 0, eaten: false };
  while (r.game.round.phase === "playing") {
    const before = world.value[id];
    r.run(1, steer);
    const bitten = world.value[id] < before && !r.game.contacts.hitWall[id];
    if (r.alive(id) && bitten) fate.bitten++;
    if (world.endTick[id] === world.tick && world.endOther[id] !== id) fate.eaten = true;
  }
  return { ...fate, place: r.game.round.place[id] };
}
