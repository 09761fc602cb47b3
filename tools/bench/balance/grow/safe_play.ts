// Whether any safe pattern wins in Grow.
import { quantile } from "../../figures.ts";
import { percent, type Row } from "../part.ts";
import type { Script } from "../player.ts";
import { ARENA_NAMES, type ArenaName, MINUTE_TICKS, openArena, playRuns } from "./arenas.ts";
import { type BlindRun, driveBlind } from "./blind.ts";
import { DARING } from "./hunter.ts";
import { dodging, hunting, lurking, PATTERNS } from "./roster.ts";

const BLIND_POINTS = 800;
/** In each seed, each pattern is also driven from one of these sizes. */
const OTHER_POINTS = [20, 200, 2400];
const HOUR_TICKS = 60 * MINUTE_TICKS;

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
  const dodgers = Object.entries(PATTERNS).map(([key, pattern]) =>
    [key, dodging(pattern)] as const
  );
  dodgers.push(["daring_ring_11", dodging(PATTERNS.ring_11, DARING)]);
  const bests = bestsInAnHour(name, seed, dodgers.map(([, script]) => script));
  // Every pattern is held against this one figure, so it is the middle one of three.
  const [lurked, ...hunts] = bestsInAnHour(name, seed, [lurking, hunting, hunting, hunting]);
  const hunted = quantile(hunts, 0.5);
  return [
    { name: `${name}.hunting.best`, value: hunted },
    { name: `${name}.lurking.best`, value: lurked },
    ...dodgers.map(([key], i) => (
      { name: `${name}.dodging.${key}.best`, value: bests[i], under: hunted / 2 }
    )),
  ];
}

function bestsInAnHour(name: ArenaName, seed: number, scripts: Script[]): number[] {
  // Together they would take the places of a quiet arena's bots, so there each plays alone.
  const groups = name === "quiet" ? scripts.map((script) => [script]) : [scripts];
  return groups.flatMap((group, i) => playRuns(name, seed + i, group, HOUR_TICKS)).map(bestOf);
}

function bestOf(runs: { score: number }[]): number {
  return Math.max(...runs.map(({ score }) => score));
}
