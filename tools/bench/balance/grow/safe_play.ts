// Whether any safe pattern wins in Grow.
import { quantile } from "../../figures.ts";
import { percent, type Row } from "../part.ts";
import { ARENA_NAMES, type ArenaName, MINUTE_TICKS, playRuns } from "./arenas.ts";
import { driveBlind } from "./blind.ts";
import { dodging, hunting, PATTERNS } from "./roster.ts";

const BLIND_POINTS = 800;

export function measurePatterns(seeds: number[]): Row[] {
  return ARENA_NAMES.flatMap((name) => [...blindRows(name, seeds), ...dodgingRows(name, seeds)]);
}

function blindRows(name: ArenaName, seeds: number[]): Row[] {
  return Object.entries(PATTERNS).flatMap(([key, pattern]) => {
    const runs = seeds.map((seed) =>
      driveBlind(name, seed, pattern, BLIND_POINTS, 10 * MINUTE_TICKS)
    );
    const stopped = percent(runs, ({ lateGain }) => lateGain === 0);
    return [
      { name: `${name}.blind.${key}.stopped_pct`, value: stopped, atLeast: 95 },
      { name: `${name}.blind.${key}.best`, value: quantile(runs.map(({ score }) => score), 1) },
    ];
  });
}

function dodgingRows(name: ArenaName, [seed]: number[]): Row[] {
  const scripts = [hunting, ...Object.values(PATTERNS).map(dodging)];
  const [hunted, ...bests] = playRuns(name, seed, scripts, 60 * MINUTE_TICKS)
    .map((runs) => Math.max(...runs.map(({ score }) => score)));
  return [
    { name: `${name}.hunting.best`, value: hunted },
    ...Object.keys(PATTERNS).map((key, i) => (
      { name: `${name}.dodging.${key}.best`, value: bests[i], under: hunted / 2 }
    )),
  ];
}
