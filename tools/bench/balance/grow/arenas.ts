// The arenas in which Grow is measured.
import { Grow } from "../../../../arena/modes/grow/grow.ts";
import { GROW_DEFAULTS } from "../../../../arena/modes/grow/rules.ts";
import type { Run } from "../../../../arena/world/world.ts";
import { TICK_HZ } from "../../../../protocol/motion/motion.ts";
import { play, Player, type Script } from "../player.ts";
import { RIVALS } from "./roster.ts";

export const MINUTE_TICKS = 60 * TICK_HZ;
const WARM_UP_TICKS = 20 * TICK_HZ;
const SPARE_IDS = 40;

/** By name: how many rivals join. They count as people, so a crowded arena has no bots. */
export const ARENAS = { quiet: 0, crowded: 100 };
export type ArenaName = keyof typeof ARENAS;
export const ARENA_NAMES = Object.keys(ARENAS) as ArenaName[];

export interface Arena {
  game: Grow;
  /** Everyone who is not a bot. Add to it to have them played. */
  players: Player[];
}

/** A game at the default settings that is already under way. */
export function openArena(name: ArenaName, seed: number): Arena {
  const rivals = ARENAS[name], capacity = Math.max(rivals, GROW_DEFAULTS.bots) + SPARE_IDS;
  const game = new Grow({ ...GROW_DEFAULTS, capacity, seed });
  const players = Array.from(
    { length: rivals },
    (_, i) => new Player(game.world, `rival ${i}`, RIVALS[i % RIVALS.length], seed),
  );
  play(game, players, WARM_UP_TICKS);
  return { game, players };
}

/** Plays scripts in one arena, respawning at once. Gives each one's runs, the unfinished too. */
export function playRuns(name: ArenaName, seed: number, scripts: Script[], ticks: number): Run[][] {
  const { game, players } = openArena(name, seed);
  const entrants = scripts.map((script, i) => new Player(game.world, `entrant ${i}`, script, seed));
  play(game, [...players, ...entrants], ticks);
  return entrants.map(({ id, runs }) => [...runs, game.liveRun(id) ?? []].flat());
}
