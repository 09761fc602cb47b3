// Whether a newcomer to Grow lives long enough to learn.
import { GREET_TICKS } from "../../../../arena/modes/grow/greeter.ts";
import { SKILLS } from "../../../../arena/world/bots.ts";
import { Life, type Run } from "../../../../arena/world/world.ts";
import { BUBBLE } from "../../../../protocol/modes/grow/bubble.ts";
import { TICK_HZ } from "../../../../protocol/motion/motion.ts";
import { quantile, sum } from "../../figures.ts";
import { percent, type Row } from "../part.ts";
import { play, Player } from "../player.ts";
import { ARENA_NAMES, type ArenaName, MINUTE_TICKS, openArena } from "./arenas.ts";
import { hunting, playingLike, turningOnce } from "./roster.ts";

const NEWCOMER = { lagMs: 150, runs: 0, runsMax: 3 };
const TURNERS_PER_SEED = 6;
/** So many play at once that they stay a small share of the arena. */
const LEARNERS: Record<ArenaName, number> = { quiet: 2, crowded: 5 };

export function measureNewcomers(seeds: number[]): Row[] {
  return ARENA_NAMES.flatMap((name) => {
    const learners = seeds.flatMap((seed) => firstRuns(name, seed));
    const lives = learners.flat().map(({ ticks }) => ticks / TICK_HZ);
    const killing = percent(learners, (runs) => runs.some(({ kills }) => kills > 0));
    const turns = seeds.flatMap((seed) => singleTurns(name, seed));
    const deadIn = (most: number): number => percent(turns, ({ seconds }) => seconds < most);
    const onEscort = turns.filter((turn) => turn.onEscort).length;
    const abuses = seeds.map((seed) => huntInBubble(name, seed));
    return [
      { name: "median_life_s", value: quantile(lives, 0.5), atLeast: 45 },
      { name: "dead_in_10_s_pct", value: percent(lives, (seconds) => seconds < 10), under: 5 },
      { name: "kill_in_three_runs_pct", value: killing, atLeast: 80 },
      { name: "single_turn.dead_in_5_s_pct", value: deadIn(5) },
      { name: "single_turn.dead_in_10_s_pct", value: deadIn(10), under: 5 },
      // Only bots escort, and the crowded arena has none.
      ...name === "quiet"
        ? [{ name: "single_turn.dead_on_escort", value: onEscort, atMost: 0 }]
        : [],
      { name: "bubble.best", value: Math.max(...abuses.map(({ score }) => score)), under: 400 },
      { name: "bubble.big_kills", value: sum(abuses, ({ bigKills }) => bigKills), atMost: 0 },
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

/** How long each of a series of players who turn once lives, up to 10 s. */
export function singleTurns(
  name: ArenaName,
  seed: number,
): { seconds: number; onEscort: boolean }[] {
  const { game, players } = openArena(name, seed), { world } = game;
  return Array.from({ length: TURNERS_PER_SEED }, (_, i) => {
    const turner = new Player(world, `new ${i}`, turningOnce, seed + i, NEWCOMER);
    const { id } = turner, all = [...players, turner], dead = (): boolean => turner.runs.length > 0;
    play(game, all, 1);
    const escort = game.bots.all.find((bot) => bot.busyUntilTick === world.tick + GREET_TICKS);
    play(game, all, 10 * TICK_HZ, dead);
    world.send({ kind: "leave", id });
    const seconds = (world.tick - world.bornTick[id]) / TICK_HZ;
    return { seconds, onEscort: dead() && world.endOther[id] === escort?.id };
  });
}

/** What the skilled player makes of a newcomer's bubble, by the time that it has gone. */
export function huntInBubble(name: ArenaName, seed: number): { score: number; bigKills: number } {
  const { game, players } = openArena(name, seed), { world } = game;
  const abuser = new Player(world, "abuser", hunting, seed, { runs: 0 }), { id } = abuser;
  let bigKills = 0;
  do {
    play(game, [...players, abuser], 1);
    for (const victim of world.ended.subarray(0, world.endedCount)) {
      if (victim === id || world.endOther[victim] !== id) continue;
      if (game.growth.isBig(victim)) bigKills++;
    }
  } while (world.life[id] === Life.alive && world.marks[id] & BUBBLE);
  return { score: world.score[id], bigKills };
}
