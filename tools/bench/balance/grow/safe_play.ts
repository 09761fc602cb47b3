// Whether any safe pattern wins in Grow.
import { quantile } from "../../figures.ts";
import { percent, type Row } from "../part.ts";
import type { Script } from "../player.ts";
import { ARENA_NAMES, type ArenaName, MINUTE_TICKS, openArena, playRuns } from "./arenas.ts";
import { type BlindRun, driveBlind } from "./blind.ts";
import { ambushing, boostingRing, dodging, hunting, lurking, PATTERNS } from "./roster.ts";

const BLIND_POINTS = 800;
/** In each seed, each pattern is also driven from one of these sizes. */
const OTHER_POINTS = [20, 200, 2400];
const HOURS = 3, HOUR_TICKS = 60 * MINUTE_TICKS;

export function measurePatterns(seeds: number[]): Row[] {
  return ARENA_NAMES.flatMap((name) => [...blindRows(name, seeds), ...dodgingRows(name, seeds)]);
}

function blindRows(name: ArenaName, seeds: number[]): Row[] {
  const arenas = seeds.map((seed) => openArena(name, seed)), otherRuns: BlindRun[] = [];
  const rowsOf = (key: string, runs: BlindRun[]): Row[] => [
    {
      name: `${name}.blind.${key}.stopped_pct`,
      value: percent(runs, ({ lateGain }) => lateGain === 0),
      atLeast: 95,
    },
    { name: `${name}.blind.${key}.best`, value: bestOf(runs) },
  ];
  const rows = Object.entries(PATTERNS).flatMap(([key, pattern]) => {
    const otherPoints = (i: number): number => OTHER_POINTS[i % OTHER_POINTS.length];
    otherRuns.push(...arenas.map((arena, i) => driveBlind(arena, pattern, otherPoints(i))));
    return rowsOf(key, arenas.map((arena) => driveBlind(arena, pattern, BLIND_POINTS)));
  });
  return [...rows, rowsOf("other_sizes", otherRuns)[0]];
}

function dodgingRows(name: ArenaName, [seed]: number[]): Row[] {
  const middle = (bests: number[]): number => quantile(bests, 0.5);
  const [hunted, lurked, ambushed] = bestsByHour(name, seed, [hunting, lurking, ambushing]).map(
    middle,
  );
  const dodgers = {
    ...Object.fromEntries(Object.entries(PATTERNS).map(([key, path]) => [key, dodging(path)])),
    boosting_ring: boostingRing,
  };
  const dodged = bestsByHour(name, seed, Object.values(dodgers));
  return [
    { name: `${name}.hunting.best`, value: hunted },
    ...Object.keys(dodgers).map((key, i) => (
      { name: `${name}.dodging.${key}.best`, value: middle(dodged[i]), under: hunted / 2 }
    )),
    { name: `${name}.dodging.luckiest_hour`, value: Math.max(...dodged.flat()) },
    { name: `${name}.half_hunting.lurking.best`, value: lurked, under: hunted },
    { name: `${name}.half_hunting.ambushing.best`, value: ambushed, under: hunted },
  ];
}

/** By script: its best run in each of HOURS hours. One hour's best is too much a matter of luck. */
function bestsByHour(name: ArenaName, seed: number, scripts: Script[]): number[][] {
  const entrants = scripts.flatMap((script) => Array<Script>(HOURS).fill(script));
  // Together they would take the places of a quiet arena's bots, so there each plays alone.
  const groups = name === "quiet" ? entrants.map((script) => [script]) : [entrants];
  const bests = groups.flatMap((group, i) => playRuns(name, seed + i, group, HOUR_TICKS))
    .map(bestOf);
  return scripts.map((_, i) => bests.slice(i * HOURS, (i + 1) * HOURS));
}

function bestOf(runs: { score: number }[]): number {
  return Math.max(...runs.map(({ score }) => score));
}
