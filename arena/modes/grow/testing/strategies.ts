// Ways to play Grow, for showing that the rules reward the intended one. All of them dodge as
// well as a good bot does, and differ only in where they want to go.
import { encodeText } from "../../../../protocol/wire/bytes.ts";
import { RESPAWN } from "../../../../protocol/input.ts";
import { headingOf, TICK_HZ } from "../../../../protocol/motion/motion.ts";
import { safeHeading } from "../../../world/pilot.ts";
import { SKILLS } from "../../../world/bots.ts";
import { Life } from "../../../world/world.ts";
import { Grow } from "../grow.ts";
import { GROW_DEFAULTS } from "../rules.ts";
import { think } from "../tactics.ts";

function others(world, id) {
  return [...world.life.keys()].filter((other) => other !== id && world.life[other] === Life.alive);
}

function dodging(want) {
  return (world, id) => {
    const { bodies } = world;
    const wanted = want(world, id, bodies.x[id], bodies.y[id]) & 255;
    world.steer(id, safeHeading(world, id, wanted, SKILLS.good.lookTicks, true), 0);
  };
}

export const STRATEGIES = {
  hunting: (world, id) => think(world, id, { ...SKILLS.good, lapses: 0 }),
  circling: dodging(({ bodies }, id) => bodies.heading(id) + 40),
  hiding: dodging((world, id, x, y) => {
    const { bodies, wall } = world, toWall = wall.radiusMm - Math.hypot(x, y);
    let awayX = -x / wall.radiusMm / toWall ** 2, awayY = -y / wall.radiusMm / toWall ** 2;
    for (const other of others(world, id)) {
      const weight = 1 / bodies.apartMm(id, other) ** 3;
      awayX += (x - bodies.x[other]) * weight;
      awayY += (y - bodies.y[other]) * weight;
    }
    return headingOf(awayX, awayY);
  }),
  wallHugging: dodging(({ wall }, _, x, y) => {
    const inside = wall.radiusMm - 1500 - Math.hypot(x, y);
    return headingOf(x, y) + 64 - Math.round(Math.max(-20, Math.min(50, inside / 60)));
  }),
};

/** One player of each strategy among the default bots. Returns each one's scores, run by run. */
export function tournament(seed, minutes) {
  const game = new Grow({ ...GROW_DEFAULTS, capacity: 32, seed }), { world } = game;
  const players = Object.entries(STRATEGIES).map(([key, play]) => {
    const id = world.join({ key, nickname: encodeText(key), skin: 0, bot: false });
    return { key, play, id, scores: [] };
  });
  while (world.tick < minutes * 60 * TICK_HZ) {
    game.step();
    for (const { id, play, scores } of players) {
      if (world.endTick[id] === world.tick) scores.push(world.score[id]);
      if (world.life[id] !== Life.alive) world.steer(id, 0, RESPAWN);
      else if (world.tick % SKILLS.good.thinkTicks === 0) play(world, id);
    }
  }
  return Object.fromEntries(players.map(({ key, id, scores }) => [
    key,
    world.life[id] === Life.alive ? [...scores, world.score[id]] : scores,
  ]));
}
