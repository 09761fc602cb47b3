// What each way to play earns, by the rules that the API pays by.
import { MERGE_DEFAULTS, RESULTS_TICKS } from "../../../arena/modes/merge/rules.ts";
import { SKILLS } from "../../../arena/world/bots.ts";
import type { Run } from "../../../arena/world/world.ts";
import { coinsFor, PLAY_COINS_A_DAY } from "../../../protocol/economy/coins.ts";
import { ITEMS } from "../../../protocol/economy/items.ts";
import { DAY_MS, questGain, questsAt } from "../../../protocol/economy/quests.ts";
import { streakReward } from "../../../protocol/economy/streak.ts";
import type { RunResult } from "../../../protocol/http/reports.ts";
import type { Mode } from "../../../protocol/modes/list.ts";
import { headOf } from "../../../protocol/modes/merge/chain.ts";
import { headingOf, TICK_MS } from "../../../protocol/motion/motion.ts";
import { quantile, sum } from "../figures.ts";
import { ARENA_NAMES, type ArenaName, MINUTE_TICKS, playRuns } from "./grow/arenas.ts";
import { firstRuns } from "./grow/newcomers.ts";
import { hunting, playingLike, respawning } from "./grow/roster.ts";
import { playRound, type Strategy } from "./merge/rooms.ts";
import { ROSTER } from "./merge/roster.ts";
import { percent, type Row } from "./part.ts";
import type { Script } from "./player.ts";

const HOUR_TICKS = 60 * MINUTE_TICKS;
const GROW_TICKS = 5 * MINUTE_TICKS;
const GUESTS = 20;
const RUSH_TICKS = MINUTE_TICKS / 3;
/** A day's pay is the mean of this many days, since their quests differ. */
const DAYS = 60;
const PRICES = ITEMS.map(({ price }) => price);
const CHEAPEST = Math.min(...PRICES), DEAREST = Math.max(...PRICES);

/** The runs of one way to play, and how long they took with the pauses between them. */
interface Play {
  runs: RunResult[];
  hours: number;
}

export function measureCoins(seeds: number[]): Row[] {
  return [...ARENA_NAMES.flatMap((name) => growRows(name, seeds)), ...mergeRows(seeds)];
}

function growRows(name: ArenaName, seeds: number[]): Row[] {
  const scripts = [respawning, playingLike(SKILLS.easy), hunting];
  const [idle, easy, skilled] = playGrow(name, seeds, scripts);
  const newcomers = seeds.flatMap((seed) => firstRuns(name, seed))
    .map((runs, day) => payOfDay(runs.map((run) => resultOf("grow", run)), day, 1));
  return [
    { name: "respawning.per_hour", value: perHour(idle), under: 100 },
    { name: "respawning.first_hour_with_rewards", value: dailyPay(idle, 1) },
    { name: "respawning.per_hour_of_4_with_rewards", value: dailyPay(idle, 4) / 4, under: 100 },
    { name: "easy.per_hour", value: perHour(easy) },
    { name: "skilled.per_hour", value: perHour(skilled) },
    { name: "skilled.days_to_dearest", value: daysToDearest(skilled), atLeast: 7, atMost: 42 },
    { name: "newcomer.median_of_three_runs", value: quantile(newcomers, 0.5), atLeast: CHEAPEST },
    {
      name: "newcomer.affords_skin_in_three_runs_pct",
      value: percent(newcomers, (coins) => coins >= CHEAPEST),
    },
  ].map((row) => ({ ...row, name: `grow.${name}.${row.name}` }));
}

export function mergeRows(seeds: number[]): Row[] {
  const [idle, easy, skilled] = playMerge(seeds, [DRIFTING, ROSTER.easy, ROSTER.good]);
  const [fed] = playMerge(seeds, [ROSTER.good, ...Array(GUESTS).fill(FEEDING)]);
  return [
    { name: "respawning.per_hour", value: perHour(idle), under: 100 },
    { name: "easy.per_hour", value: perHour(easy) },
    { name: "skilled.per_hour", value: perHour(skilled) },
    { name: "skilled.days_to_dearest", value: daysToDearest(skilled), atLeast: 7, atMost: 42 },
    { name: "fed.per_hour", value: perHour(fed) },
    ...[1, 2, 4].map((hours) => ({
      name: `fed_to_skilled.day_of_${hours}_h`,
      value: dailyPay(fed, hours) / dailyPay(skilled, hours),
      atMost: 1.5,
    })),
    // No way of feeding earns more than the limit.
    { name: "limit_to_skilled_hour", value: PLAY_COINS_A_DAY / perHour(skilled), atMost: 1.5 },
  ].map((row) => ({ ...row, name: `merge.${row.name}` }));
}

/** Steers once, so that the round counts, and never again. */
const DRIFTING: Strategy = {
  script: () => (world, id) => {
    world.steer(id, world.bodies.heading(id), 0);
    return () => {};
  },
};

/**
 * Serves the first of the lineup. It grazes until the round is nearly over, and then runs into that
 * player's head. Whenever its own head is too large to be eaten, it makes for the sea to halve it.
 */
const FEEDING: Strategy = {
  script: (game, ids) => (world, id) => {
    const graze = ROSTER.easy.script(game, ids)(world, id);
    return () => {
      const { bodies: { x, y }, tick, value } = world, [fed] = ids;
      if (headOf(value[id]) >= headOf(value[fed])) world.steer(id, headingOf(x[id], y[id]), 0);
      else if (tick < MERGE_DEFAULTS.roundTicks - RUSH_TICKS) graze();
      else world.steer(id, headingOf(x[fed] - x[id], y[fed] - y[id]), 0);
    };
  },
};

export function playGrow(name: ArenaName, seeds: number[], scripts: Script[]): Play[] {
  const games = seeds.map((seed) => playRuns(name, seed, scripts, GROW_TICKS));
  return scripts.map((_, i) => ({
    runs: games.flatMap((runs) => runs[i]).map((run) => resultOf("grow", run)),
    hours: seeds.length * GROW_TICKS / HOUR_TICKS,
  }));
}

function playMerge(seeds: number[], lineup: Strategy[]): Play[] {
  const rounds = seeds.map((seed) => playRound(seed, lineup));
  return lineup.map((_, i) => ({
    runs: rounds.map(({ runs }) => resultOf("merge", runs[i])),
    hours: seeds.length * (MERGE_DEFAULTS.roundTicks + RESULTS_TICKS) / HOUR_TICKS,
  }));
}

function resultOf(mode: Mode, { score, kills, ticks, place, entrants }: Run): RunResult {
  return { mode, score, kills, durationMs: ticks * TICK_MS, place, entrants };
}

/** What the runs are worth, before the day's limit and without rewards. */
export function perHour({ runs, hours }: Play): number {
  return sum(runs, coinsFor) / hours;
}

/** All that one day pays for these runs: up to its limit, with its quests and the streak. */
function payOfDay(runs: RunResult[], day: number, streakDays: number): number {
  const play = Math.min(sum(runs, coinsFor), PLAY_COINS_A_DAY);
  const finished = questsAt(day * DAY_MS)
    .filter((quest) => sum(runs, (run) => questGain(quest, run)) >= quest.goal);
  return play + sum(finished, ({ reward }) => reward) + (play > 0 ? streakReward(streakDays) : 0);
}

/** For a player who plays so many hours every day. Each day goes on through the same runs. */
function dailyPay({ runs, hours }: Play, hoursADay: number): number {
  const length = Math.round(runs.length * hoursADay / hours);
  const days = Array.from({ length: DAYS }, (_, day) => {
    const played = Array.from({ length }, (_, i) => runs[(day * length + i) % runs.length]);
    return payOfDay(played, day, day + 1);
  });
  return sum(days, (coins) => coins) / DAYS;
}

/** At half an hour a day. */
function daysToDearest(play: Play): number {
  return DEAREST / dailyPay(play, 0.5);
}
