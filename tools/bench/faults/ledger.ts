import { until } from "../../testing/until.ts";
import type { Account, StoredRun } from "./audit.ts";
import type { Backend } from "./backend.ts";

const OF_PLAYERS = "= any (string_to_array($1, ',')::uuid[])";

/** Reads what the database has for some players. */
export class Ledger {
  /** By player and id. The database keeps only each player's last 20, so they are gathered here. */
  private readonly runs = new Map<string, Map<number, StoredRun>>();

  constructor(private readonly backend: Backend) {}

  follow(player: string): void {
    this.runs.set(player, new Map());
  }

  /** Call before any player can have had 20 more runs. */
  async gather(): Promise<void> {
    const rows = await this.backend.query<StoredRun & { id: number; player: string }>(
      `select id, player, score, kills, duration_ms as "durationMs",
          extract(epoch from ended_at)::float8 * 1000 as "endedAtMs"
        from public.recent_runs where player ${OF_PLAYERS}`,
      [[...this.runs.keys()].join()],
    );
    for (const { id, player, ...run } of rows) this.runs.get(player)!.set(id, run);
  }

  /** The database counts a silent run's checkpoint after a minute or so. This skips the wait. */
  async closeSilentRuns(): Promise<void> {
    const { query } = this.backend;
    await query("update public.open_runs set heard_at = now() - interval '5 minutes'");
    await until(async () => {
      await query("update public.chores set due_at = now()");
      await query("select public.prune()");
      const open = await query(`select from public.open_runs
        where not counted and heard_at < now() - interval '4 minutes'`);
      return open.length === 0;
    }, "the database to close the silent runs");
  }

  async accounts(): Promise<Map<string, Account>> {
    await this.gather();
    const rows = await this.backend.query<Account["totals"] & { id: string }>(
      `select id, coins::int, coalesce(sum(runs), 0)::int as runs,
          coalesce(sum(kills), 0)::int as kills, coalesce(sum(played_ms), 0)::int as "playedMs",
          (
            select coalesce(sum(private.streak_reward(streak_rewards, streak) + (
              select coalesce(sum(reward), 0) from unnest(rewards, quests_claimed) as q (reward, paid)
              where paid
            )), 0)::int from public.player_days d join public.day_terms using (day) where d.player = id
          ) as rewards
        from public.players left join public.player_stats on player = id
        where id ${OF_PLAYERS} group by id`,
      [[...this.runs.keys()].join()],
    );
    return new Map(rows.map(({ id, ...totals }) => [id, {
      runs: [...this.runs.get(id)!.values()].sort((a, b) => a.endedAtMs - b.endedAtMs),
      totals,
    }]));
  }
}
