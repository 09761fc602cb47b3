// Plays seeded arenas of scripted players, to see which of their runs would be suspect.
import { RESPAWN } from "../../protocol/input.ts";
import { headOf } from "../../protocol/modes/merge/chain.ts";
import { TICK_HZ } from "../../protocol/motion/motion.ts";
import { GROW_SKILLS, think } from "../modes/grow/tactics.ts";
import { roomKinds } from "../modes/list.ts";
import { Tactics } from "../modes/merge/tactics.ts";
import { SKILLS } from "../world/bots.ts";
import { aim } from "../world/pilot.ts";
import { Life } from "../world/world.ts";
import { arenaOf } from "./table.ts";

/** Plays as a bot of this level would. */
export function honest(level) {
  return (game, world) => {
    const skill = (game.food ? SKILLS : GROW_SKILLS)[level];
    const tactics = game.food && new Tactics(world, game.food);
    return (id) => {
      if ((world.tick + id) % skill.thinkTicks !== 0) return;
      if (tactics) tactics.think(id, skill);
      else think(world, id, skill);
    };
  };
}

/** In Merge: forages until it is worth having, and then gives itself to the first player's snake. */
export function feeder(game, world, firstId) {
  const forage = honest("fair")(game, world), { value } = world;
  return (id) => {
    const isRipe = headOf(value[id]) < headOf(value[firstId]) && 8 * value[id] > value[firstId];
    if (!isRipe || world.life[firstId] !== Life.alive) return forage(id);
    world.steer(id, aim(world, id, firstId, 5, 0), 0);
  };
}

/**
 * Plays a Merge round's time. Each of `players` is a script and what its ticket says, and is known
 * by its place in the list. Gives the finished runs as the arena reports them, best first.
 */
export function playOut(mode, seed, players, seconds = 180) {
  const kind = roomKinds({ seatsMax: 60 }).find((kind) => kind.mode === mode);
  const t = arenaOf([kind], { seed });
  const clients = players.map(({ script: _, ...ticket }, i) => {
    const client = t.join(`${i}`, mode, undefined, 0, ticket);
    // Nobody reads the snapshots, which would take most of the time.
    client.ready = () => false;
    return client;
  });
  const { game, world } = t.arena.rooms[0];
  const thinkers = players.map(({ script }, i) => {
    const steer = (_, heading, flags) => clients[i].steer({ heading, flags });
    return script(game, Object.create(world, { steer: { value: steer } }), clients[0].id);
  });
  t.run(seconds * TICK_HZ + 1, () =>
    clients.forEach((client, i) => {
      if (world.life[client.id] === Life.alive) thinkers[i](client.id);
      else client.steer({ heading: 0, flags: RESPAWN });
    }));
  for (const client of clients) client.close(true);
  t.run(1);
  return t.runs.filter(({ final }) => final).sort((a, b) => b.score - a.score);
}
