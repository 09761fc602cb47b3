/** The daily quests. The API counts them, and the browser shows them live, from this one file. */
import { coinsFor } from "./coins.ts";
import type { RunResult } from "../http/reports.ts";
import type { Mode } from "../modes/list.ts";

export const DAY_MS = 86_400_000;

/** The UTC date of a Unix time, as YYYY-MM-DD. Quests, earnings and boards all go by it. */
export function utcDay(timeMs: number): string {
  return new Date(timeMs).toISOString().slice(0, 10);
}

const MEASURES = {
  score: (run) => run.score,
  kills: (run) => run.kills,
  seconds: (run) => Math.floor(run.durationMs / 1000),
  coins: coinsFor,
  topHalf: ({ place = Infinity, entrants = 0 }) => Number(place <= entrants / 2),
  topThree: ({ place = Infinity, entrants = 0 }) => Number(place <= 3 && place < entrants),
} satisfies Record<string, (run: RunResult) => number>;

/** What a player would call the same task. A day has no two quests of one kind. */
const KINDS: Record<keyof typeof MEASURES, string> = {
  score: "score",
  kills: "kills",
  seconds: "survival",
  coins: "coins",
  topHalf: "place",
  topThree: "place",
};

interface Task {
  /** Only this mode's runs count. Without it, all do. */
  mode?: Mode;
  measure: keyof typeof MEASURES;
  /** With this, the quest counts runs that measure at least so much. Without, it adds them up. */
  atLeast?: number;
  goal: number;
}

/**
 * A day has one quest of each tier. The database keeps the quests with which a day began, so a
 * change here takes effect on the next day, and an id must stay until its last day is over.
 */
const TIERS = [
  {
    reward: 40,
    tasks: {
      first_blood: { measure: "kills", goal: 2 },
      stretch: { mode: "grow", measure: "score", atLeast: 150, goal: 1 },
      pocket_money: { measure: "coins", goal: 60 },
      warm_up: { mode: "merge", measure: "score", atLeast: 4096, goal: 1 },
      stay_alive: { mode: "grow", measure: "seconds", atLeast: 60, goal: 1 },
    },
  },
  {
    reward: 70,
    tasks: {
      hunter: { mode: "grow", measure: "kills", goal: 6 },
      upper_half: { mode: "merge", measure: "topHalf", goal: 2 },
      steady: { mode: "grow", measure: "score", atLeast: 120, goal: 5 },
      double: { measure: "kills", atLeast: 2, goal: 1 },
      collector: { mode: "merge", measure: "score", goal: 25_000 },
      survivor: { mode: "grow", measure: "seconds", atLeast: 90, goal: 2 },
    },
  },
  {
    reward: 100,
    tasks: {
      giant: { mode: "grow", measure: "score", atLeast: 400, goal: 1 },
      big_block: { mode: "merge", measure: "score", atLeast: 12_000, goal: 1 },
      hat_trick: { mode: "grow", measure: "kills", atLeast: 3, goal: 1 },
      payday: { measure: "coins", goal: 300 },
      podium: { mode: "merge", measure: "topThree", goal: 1 },
      terror: { measure: "kills", goal: 15 },
      devourer: { mode: "merge", measure: "kills", goal: 6 },
    },
  },
] as const satisfies { reward: number; tasks: Record<string, Task> }[];

type KeysOfEach<Each> = Each extends unknown ? keyof Each : never;
export type QuestId = KeysOfEach<typeof TIERS[number]["tasks"]>;

export interface Quest extends Task {
  id: QuestId;
  reward: number;
}

const POOLS: Quest[][] = TIERS.map(({ reward, tasks }) =>
  Object.entries<Task>(tasks).map(([id, task]) => ({ id: id as QuestId, reward, ...task }))
);

export const QUESTS = Object.fromEntries(POOLS.flat().map((quest) => [quest.id, quest])) as Record<
  QuestId,
  Quest
>;

/** Each way to take a quest from every tier, if they differ in kind and are not all for one mode. */
const SETS = POOLS
  .reduce<Quest[][]>((sets, pool) => sets.flatMap((set) => pool.map((one) => [...set, one])), [[]])
  .filter((set) => new Set(set.map(({ measure }) => KINDS[measure])).size === set.length)
  .filter((set) => set.some(({ mode }) => !mode || mode !== set[0].mode));

/** A prime, so that stepping by it visits every set, and in no obvious order. */
const STRIDE = 7919;

/** Everybody's three quests on the UTC day of a Unix time, easiest first. */
export function questsAt(timeMs: number): Quest[] {
  const day = Math.floor(timeMs / DAY_MS);
  // Odd days avoid the quests of the even days beside them, so no quest comes twice running.
  const beside = day % 2 ? [...questsAt(timeMs - DAY_MS), ...questsAt(timeMs + DAY_MS)] : [];
  const sets = SETS.filter((set) => !set.some((quest) => beside.includes(quest)));
  return sets[Math.floor(day / 2) * STRIDE % sets.length];
}

function measureRun({ mode, measure }: Quest, run: RunResult): number {
  return mode && mode !== run.mode ? 0 : MEASURES[measure](run);
}

/** What one run adds to a quest's progress. */
export function questGain(quest: Quest, run: RunResult): number {
  const measured = measureRun(quest, run);
  return quest.atLeast ? Number(measured >= quest.atLeast) : Math.min(measured, quest.goal);
}

/**
 * What to show during a match, given the `progress` of earlier runs and this run so far. A quest
 * for a single run shows that run's measure, such as 212 of 400, and not 0 of 1.
 */
export function liveProgress(
  quest: Quest,
  progress: number,
  run: RunResult,
): { value: number; goal: number } {
  const { atLeast, goal } = quest;
  const value = Math.min(progress + questGain(quest, run), goal);
  if (!atLeast || goal > 1) return { value, goal };
  return { value: value === goal ? atLeast : measureRun(quest, run), goal: atLeast };
}
