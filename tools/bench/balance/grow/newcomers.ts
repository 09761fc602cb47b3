// Whether a newcomer to Grow lives long enough to learn.
import { SKILLS } from "../../../../arena/world/bots.ts";
import { Life, type Run } from "../../../../arena/world/world.ts";
import { TICK_HZ } from "../../../../protocol/motion/motion.ts";
import { quantile } from "../../figures.ts";
import { percent, type Row } from "../part.ts";
import { play, Player } from "../player.ts";
import { ARENA_NAMES, type ArenaName, MINUTE_TICKS, openArena } from "./arenas.ts";
import { playingLike, turningOnce } from "./roster.ts";

const NEWCOMER = { lagMs: 150, runs: 0, runsMax: 3 };
const TURNERS_PER_SEED = 8;
/** So many play at once that they stay a small share of the arena. */
const LEARNERS: Record<ArenaName, number> = { quiet: 2, crowded: 5 };

export function measureNewcomers(seeds: number[]): Row[] {
  return ARENA_NAMES.flatMap((name) => {
    const learners = seeds.flatMap((seed) => firstRuns(name, seed));
    const lives = learners.flat().map(({ ticks }) => ticks / TICK_HZ);
    const killing = percent(learners, (runs) => runs.some(({ kills }) => kills > 0));
    const turns = seeds.flatMap((seed) => singleTurns(name, seed));
    const onEscort = turns.filter((fate) => fate === "escort").length;
    return [
      { name: "median_life_s", value: quantile(lives, 0.5), atLeast: 45 },
      { name: "dead_in_10_s_pct", value: percent(lives, (seconds) => seconds < 10), under: 5 },
      { name: "kill_in_three_runs_pct", value: killing, atLeast: 80 },
      { name: "single_turn.dead_in_5_s_pct", value: percent(turns, (fate) => fate !== "alive") },
      { name: "single_turn.dead_on_escort", value: onEscort, atMost: 0 },
    ].map((row) => ({ ...row, name: `${name}.${row.name}` }));
  });
}

/** The first three runs of each of a few easy players with lag. */
export function firstRuns(name: ArenaName, seed: number): Run[][] {
  const { game, players } = openArena(name, seed), script = playingLike(SKILLS.easy);
  const learners = Array.from(
    { length: LEARNERS[name] },
    (_, i) => new Player(game.world, `new ${i}`, script, seed, NEWCOMER),
  );
  const done = (): boolean => learners.every((learner) => learner.done);
  play(game, [...players, ...learners], 20 * MINUTE_TICKS, done);
  return learners.map(({ id, runs }) => [...runs, game.liveRun(id) ?? []].flat());
}

/** How each of a series of players who turn once stands after 5 s: alive, or dead on what. */
export function singleTurns(name: ArenaName, seed: number): ("alive" | "escort" | "other")[] {
  const { game, players } = openArena(name, seed), { world } = game;
  return Array.from({ length: TURNERS_PER_SEED }, (_, i) => {
    const turner = new Player(world, `new ${i}`, turningOnce, seed + i, NEWCOMER);
    const { id } = turner, all = [...players, turner];
    play(game, all, 1);
    const escort = game.bots.all.find((bot) => bot.busyUntilTick === world.tick + 10 * TICK_HZ);
    play(game, all, 5 * TICK_HZ, () => world.life[id] === Life.dead);
    world.send({ kind: "leave", id });
    if (world.life[id] === Life.alive) return "alive";
    return world.endOther[id] === escort?.id ? "escort" : "other";
  });
}
