import { setTimeout as delay } from "node:timers/promises";
import type { Outcome } from "../benchmark.ts";
import type { FakeArena } from "./fake_arena.ts";
import type { Service } from "./service.ts";

/** Twelve times as often as in service, so that a short measurement has many passes. */
const PRUNE_INTERVAL_MS = 5_000;
const SIZE_SAMPLES = 4;

export function total(arenas: FakeArena[], count: "finished" | "checkpoints" | "retries"): number {
  return arenas.reduce((sum, arena) => sum + arena[count], 0);
}

/** Has every arena report as fast as it is answered. */
export async function measureIngest(
  { sql }: Service,
  arenas: FakeArena[],
  seconds: number,
): Promise<Outcome["figures"]> {
  const [finished, checkpoints] = [total(arenas, "finished"), total(arenas, "checkpoints")];
  const sizesMb: number[] = [];
  const sampleSize = async () => {
    const [{ bytes }] = await sql`select pg_database_size(current_database()) as bytes`;
    sizesMb.push(Math.round(bytes / 1e6));
  };
  await sampleSize();

  const startMs = performance.now();
  const isRunning = () => performance.now() < startMs + seconds * 1000;
  const repeat = async (task: () => Promise<unknown>) => {
    while (isRunning()) await task();
  };
  const pruning = repeat(async () => {
    await sql`update chores set due_at = now()`;
    await delay(PRUNE_INTERVAL_MS);
  });
  const sampling = repeat(() => delay(seconds * 1000 / SIZE_SAMPLES).then(sampleSize));
  await Promise.all(arenas.map((arena) => repeat(() => arena.reportLive())));
  const elapsedSeconds = (performance.now() - startMs) / 1000;
  const figures = {
    runsPerSecond: (total(arenas, "finished") - finished) / elapsedSeconds,
    checkpointsPerSecond: (total(arenas, "checkpoints") - checkpoints) / elapsedSeconds,
  };
  await Promise.all([pruning, sampling, ...arenas.map((arena) => arena.finishLive())]);
  return { ...figures, sizesMb: sizesMb.join(" ") };
}

/** What must hold once every arena has finished its runs. */
export async function auditRuns({ sql }: Service, finished: number): Promise<string[]> {
  const [counts] = await sql`select
    abs((select sum(runs) from player_stats) - ${finished})::int as "runs lost or counted twice",
    (select count(*) from open_runs) as "runs left open",
    (
      select count(*) from players p where coins <>
        (
          select coalesce(sum(play_coins + quest_coins + streak_coins), 0) from player_days
          where player = p.id
        ) -
        (select coalesce(sum(price), 0) from player_items where player = p.id) -
        (
          select coalesce(sum(withheld + reclaimed), 0) from folds
          join players g on g.id = guest where g.folded_into = p.id
        )
    ) as "balances that differ from their ledger",
    (
      select count(*) from board_tallies full join (
        select board, negated_score, count(*) from board_runs group by 1, 2
      ) as held using (board, negated_score) where coalesce(runs, 0) <> coalesce(count, 0)
    ) as "tallies that differ from their board"`;
  return Object.entries(counts).filter(([, count]) => count !== 0)
    .map(([what, count]) => `${count} ${what}`);
}
