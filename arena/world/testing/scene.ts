// Builds Grow worlds with snakes placed by hand, or with a seeded crowd of blind wanderers.
import assert from "node:assert/strict";
import { encodeText } from "../../../protocol/wire/bytes.ts";
import { BOOST, RESPAWN } from "../../../protocol/input.ts";
import {
  advance,
  CRUISE_GEAR,
  packStep,
  SPEEDS_MM,
  strideX,
  strideY,
} from "../../../protocol/motion/motion.ts";
import { Grow } from "../../modes/grow/grow.ts";
import { GROW_DEFAULTS } from "../../modes/grow/rules.ts";
import { Random } from "../random.ts";
import { Life } from "../world.ts";

export const EAST = 0, SOUTH = 64, WEST = 128, NORTH = 192;

export function holder(key) {
  return { key, nickname: encodeText(key), skin: key.length, bot: false };
}

/** Applies a new player's commands ahead of the step, so that a test can place their snake. */
function joinNow(world, id) {
  for (const [key, command] of world.inbox.rare) {
    if (command.id !== id) continue;
    world.inbox.rare.delete(key);
    world.apply(command);
  }
}

/** Gives `id` a straight, unshielded body with its head at (x, y) metres. */
export function layStraight(world, id, x, y, heading, metres, gear = CRUISE_GEAR) {
  if (world.life[id] === Life.vacant) joinNow(world, id);
  if (world.life[id] === Life.alive) world.bodies.clear(id);
  const steps = Math.ceil(metres * 1000 / SPEEDS_MM[gear]);
  const pose = {
    x: Math.round(x * 1000) - steps * strideX(heading, gear),
    y: Math.round(y * 1000) - steps * strideY(heading, gear),
    heading,
    gear,
  };
  world.bodies.push(id, pose);
  for (let i = 0; i < steps; i++) {
    advance(pose, packStep(0, 0, 0));
    world.bodies.push(id, pose);
  }
  world.bodies.trim(id, metres * 1000, 0);
  world.life[id] = Life.alive;
  world.bornTick[id] = world.tick;
  world.marks[id] = 0;
  world.steer(id, heading, 0);
}

/** Ways to fill and step a game of any mode. */
export function driving(game) {
  const { world } = game;
  let joined = 0;
  return {
    game,
    world,
    join: (key = `player ${joined++}`) => world.join(holder(key)),
    run(ticks, each = () => {}) {
      for (let i = 0; i < ticks; i++) {
        each();
        game.step();
      }
    },
    runUntil(done, most = 3000) {
      for (let ticks = 0; ticks < most; ticks++) {
        if (done()) return ticks;
        game.step();
      }
      throw new Error(`Still waiting after ${most} ticks for ${done}`);
    },
    alive: (id) => world.life[id] === Life.alive,
  };
}

/** With no bots, and a wall 200 m or more away, unless `settings` say otherwise. */
export function scene(settings = {}) {
  const game = new Grow({
    ...GROW_DEFAULTS,
    capacity: 16,
    seed: 1,
    bots: 0,
    areaPerSnakeM2: 120_000,
    ...settings,
  });
  const { world, growth } = game;
  return {
    ...driving(game),
    /** A straight, unshielded snake with its head at (x, y) metres. It keeps its id if given one. */
    place(x, y, heading, metres = 2, { id = this.join(), gear = CRUISE_GEAR } = {}) {
      layStraight(world, id, x, y, heading, metres, gear);
      growth.begin(id, metres * 1000);
      return id;
    },
    metres: (id) => growth.lengthUm[id] / 1e6,
  };
}

/** Returns a function that gives the next input of someone who steers and boosts at random. */
export function wanderer(seed) {
  const random = new Random(seed);
  let heading = random.below(256), boost = 0;
  return () => {
    if (random.below(3) === 0) heading = heading + random.around(random.below(8) ? 12 : 128) & 255;
    if (random.below(30) === 0) boost ^= BOOST;
    return { heading, flags: boost | RESPAWN };
  };
}

/** A scene with `count` wanderers. Call `steer` before each step. */
export function crowd(count, seed, settings = {}) {
  const built = scene({
    capacity: count + 8,
    seed,
    areaPerSnakeM2: 100,
    startLengthsMm: [2000, 2000, 6000, 30_000],
    ...settings,
  });
  const players = Array.from({ length: count }, (_, i) => [built.join(), wanderer(seed + i)]);
  const steer = () => {
    for (const [id, next] of players) {
      const { heading, flags } = next();
      built.world.steer(id, heading, flags);
    }
  };
  return { ...built, steer };
}

export function living(world) {
  return [...world.life.keys()].filter((id) => world.life[id] === Life.alive);
}

/** A body's poses from tail to head. */
export function posesOf({ bodies }, id) {
  return Array.from(
    { length: bodies.points(id) },
    (_, i) => bodies.read(id, bodies.tail[id] + i, {}),
  );
}

export function near(actual, expected, within = 0.05) {
  assert.ok(
    Math.abs(actual - expected) <= within,
    `${actual} is not within ${within} of ${expected}`,
  );
}

/** Every order of some items. */
export function orders(items) {
  if (items.length < 2) return [items];
  return items.flatMap((item) =>
    orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest])
  );
}
