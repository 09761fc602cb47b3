// Compares what one player was told with what the database holds.
import { coinsFor, PLAY_COINS_A_DAY } from "../../../protocol/economy/coins.ts";
import { utcDay } from "../../../protocol/economy/quests.ts";
import { TICK_HZ, TICK_MS } from "../../../protocol/motion/motion.ts";
import type { RunLog, ToldRun } from "../shared/crowd/run_log.ts";
import { sum } from "../figures.ts";
import { CHECKPOINT_SCORE_MIN, type LoadMode } from "../shared/workload.ts";

/** The most that a crash may take from a run worth keeping. */
const CHECKPOINT_AGE_TICKS_MAX = 10 * TICK_HZ;
/** A run can begin just as its connection ends. A longer one would have been seen. */
const UNSEEN_MS_MAX = 2000;
/** A later round of Merge is a run only from the player's first input in it, which is this soon. */
const FIRST_INPUT_MS: Record<LoadMode, number> = { grow: 0, merge: 1000 };
const UNPLAYED = "A run is stored that nobody played";

export interface StoredRun {
  score: number;
  kills: number;
  durationMs: number;
  endedAtMs: number;
}

/** All that the database has for a player. */
export interface Account {
  /** Oldest first. */
  runs: StoredRun[];
  totals: {
    runs: number;
    kills: number;
    playedMs: number;
    coins: number;
    /** What the quests that are marked as paid, and the days of streaks, are worth. */
    rewards: number;
  };
}

export interface Verdict {
  faults: string[];
  /** For each run that only a checkpoint saved, the play that was lost. */
  checkpointAgesMs: number[];
  /** Runs that a crash or a full outbox was allowed to lose, and did. */
  forfeited: number;
}

/** A told run with its stored one, or either without the other. */
interface Pair {
  run?: ToldRun;
  stored?: StoredRun;
}

export function audit(
  mode: LoadMode,
  runLog: Pick<RunLog, "runs" | "breaks">,
  account: Account,
): Verdict {
  const pairs = align(mode, runLog.runs, account.runs);
  const faults = [
    ...miscounts(mode, account),
    ...pairs.flatMap((pair) => faultOf(mode, pair) ?? []),
  ];
  if (pairs.filter(({ run }) => !run).length > runLog.breaks) faults.push(UNPLAYED);
  return {
    faults,
    checkpointAgesMs: pairs.flatMap(({ run, stored }) =>
      run?.crashed && stored && !isResult(stored, run)
        ? Math.max(0, seenMs(run) - stored.durationMs)
        : []
    ),
    forfeited: pairs.filter(({ stored }) => !stored).length,
  };
}

/**
 * A player is never told a run's id, and one young run is much like another. So the two lists are
 * lined up in order, as a diff would, with the fewest faults and then the fewest left over.
 */
function align(mode: LoadMode, runs: ToldRun[], storedRuns: StoredRun[]): Pair[] {
  type Alignment = { pairs: Pair[]; faults: number };
  const extend = ({ pairs, faults }: Alignment, pair: Pair): Alignment => ({
    pairs: [...pairs, pair],
    faults: faults + (faultOf(mode, pair) ? 1 : 0),
  });
  // By how many stored runs they take in, the best alignments of the told runs so far.
  let best: Alignment[] = [{ pairs: [], faults: 0 }];
  for (const stored of storedRuns) best.push(extend(best.at(-1)!, { stored }));
  for (const run of runs) {
    const before = best;
    best = [extend(before[0], { run })];
    storedRuns.forEach((stored, at) => {
      const choices = [extend(before[at + 1], { run }), extend(best[at], { stored })];
      if (fits(mode, run, stored)) choices.push(extend(before[at], { run, stored }));
      best.push(choices.sort((a, b) => a.faults - b.faults || a.pairs.length - b.pairs.length)[0]);
    });
  }
  return best.at(-1)!.pairs;
}

function fits(mode: LoadMode, run: ToldRun, stored: StoredRun): boolean {
  if (run.result ? isResult(stored, run) : covers(mode, stored, run)) return true;
  return (run.crashed || run.saved === false) && isCheckpoint(stored, run);
}

function faultOf(mode: LoadMode, { run, stored }: Pair): string | undefined {
  if (!run) return stored!.durationMs > UNSEEN_MS_MAX ? UNPLAYED : undefined;
  if (run.saved === false) {
    return stored && isResult(stored, run) ? "A run that was told as lost is stored" : undefined;
  }
  if (run.crashed) {
    const oldestMs = Math.floor(seenMs(run) - CHECKPOINT_AGE_TICKS_MAX * TICK_MS);
    const kept = !isOwedCheckpoint(mode, run) || (stored && stored.durationMs >= oldestMs);
    return kept ? undefined : "A run worth keeping has no checkpoint within 10 s";
  }
  if (stored || (!run.result && seenMs(run) < FIRST_INPUT_MS[mode])) return;
  if (run.saved) return "A run that was told as saved is not stored";
  return run.result ? "A finished run is not stored" : "A live run is not stored";
}

export function isOwedCheckpoint(mode: LoadMode, run: ToldRun): boolean {
  return scoreAt(run, run.tick - CHECKPOINT_AGE_TICKS_MAX) >= CHECKPOINT_SCORE_MIN[mode];
}

function miscounts(mode: LoadMode, { runs, totals }: Account): string[] {
  const faults: string[] = [];
  if (new Set(runs.map((run) => `${run.endedAtMs} ${run.durationMs}`)).size < runs.length) {
    faults.push("A run is stored twice");
  }
  const addsUp = totals.runs === runs.length && totals.kills === sum(runs, (run) => run.kills) &&
    totals.playedMs === sum(runs, (run) => run.durationMs);
  if (!addsUp) faults.push("A player's totals are not the sum of their runs");
  // Merge also pays for a place, which is not stored.
  if (mode === "grow" && totals.coins !== playCoins(mode, runs) + totals.rewards) {
    faults.push("A player's coins are not what their runs earned");
  }
  return faults;
}

function playCoins(mode: LoadMode, runs: StoredRun[]): number {
  const days = [...Map.groupBy(runs, ({ endedAtMs }) => utcDay(endedAtMs)).values()];
  return sum(
    days,
    (day) => Math.min(sum(day, (run) => coinsFor({ mode, ...run })), PLAY_COINS_A_DAY),
  );
}

function isResult(stored: StoredRun, { result }: ToldRun): boolean {
  return stored.score === result?.score && stored.kills === result.kills &&
    stored.durationMs === Math.round(result.ticks * TICK_MS);
}

/** Whether it is at least all that the player saw. */
function covers(mode: LoadMode, stored: StoredRun, run: ToldRun): boolean {
  return stored.score >= scoreAt(run, run.tick) &&
    stored.durationMs >= Math.floor(seenMs(run) - FIRST_INPUT_MS[mode]);
}

/** Whether it has the score that the player saw at that age, give or take a second. */
function isCheckpoint({ score, durationMs }: StoredRun, run: ToldRun): boolean {
  const tick = run.fromTick + durationMs / TICK_MS;
  return tick <= run.tick + TICK_HZ &&
    score >= scoreAt(run, tick - TICK_HZ) &&
    (tick + TICK_HZ > run.tick || score <= scoreAt(run, tick + TICK_HZ));
}

function seenMs({ fromTick, tick }: ToldRun): number {
  return (tick - fromTick) * TICK_MS;
}

function scoreAt({ scores }: ToldRun, atTick: number): number {
  return scores.findLast(({ tick }) => tick <= atTick)?.score ?? 0;
}
