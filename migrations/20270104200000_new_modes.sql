-- Lets a later migration add a mode in one line:
--
--   alter type public.game_mode add value 'NAME';
--
-- A transaction cannot use a value that it has added, so that migration could not also insert the
-- mode's row in `boards`. The mode's first run does that.

-- Adds runs to their players' totals, coins, quests and boards. p_before has the earlier records
-- that these replace, which are subtracted. The caller must have locked the players.
create or replace function private.count_runs(
  p_runs public.open_runs[], p_before public.open_runs[]
) returns void language plpgsql set search_path = '' as $$
declare
  v_stats public.player_stats[];
  v_days public.player_days[];
begin
  with signed as (
    select 1::bigint as sign, * from unnest(p_runs) union all select -1, * from unnest(p_before)
  )
  select array(
    select (
      player, mode, sum(sign), sum(sign * kills), sum(sign * duration_ms), max(score)
    )::public.player_stats from signed group by player, mode
  ), array(
    select (
      player, day, sum(sign * coins), 0,
      array[sum(sign * quest_gains[1]), sum(sign * quest_gains[2]), sum(sign * quest_gains[3])],
      '{f,f,f}'
    )::public.player_days from signed group by player, day
  ) into v_stats, v_days;
  perform private.add_stats(v_stats);
  perform private.add_days(v_days);
  update public.players p set coins = p.coins + earned.coins, expires_at = null
  from (select player, sum(play_coins) as coins from unnest(v_days) group by player) as earned
  where p.id = earned.player and (earned.coins <> 0 or p.expires_at is not null);

  delete from public.recent_runs r using unnest(p_before) as b
  where r.player = b.player and r.id = b.id;
  insert into public.recent_runs (id, player, mode, score, kills, duration_ms, ended_at)
  select id, player, mode, score, kills, duration_ms, ended_at from unnest(p_runs);
  perform private.trim_recent_runs(array(select distinct player from unnest(p_runs)));

  -- A mode's first run makes its row. Looking first avoids a wait for pruning, which updates them.
  insert into public.boards (mode)
  select mode from unnest(p_runs) except select mode from public.boards order by 1
  on conflict do nothing;

  -- This comes last, since it takes the lock that all batches share.
  perform private.post_runs(array(
    with targets as materialized (
      select mode, day, period, private.board_name(mode::text, period, day) as board,
        case period when 'all' then score_to_beat else -1 end as score_to_beat
      from (select distinct mode, day from unnest(p_runs)) as played
      join public.boards using (mode), unnest('{all,day,week}'::text[]) as period
    ), offers as (
      select board, case period when 'all' then id else 0 end as slot, r.*
      from unnest(p_runs) as r join targets using (mode, day) where score > score_to_beat
    )
    select distinct on (player, board, slot)
      (board, slot, id, player, score, kills, duration_ms, ended_at, -score)::public.board_runs
    from offers o
    -- Most runs do not beat the stored one, and a read costs far less than a refused write.
    where not exists (
      select from public.board_runs held
      where (held.player, held.board, held.slot) = (o.player, o.board, o.slot)
        and held.score > o.score offset 0
    )
    order by player, board, slot, score desc, id
  ));
end $$;

-- A player's totals in every mode, played or not, and their latest runs.
create or replace function private.runs_of(p_player uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'stats', (
      select jsonb_object_agg(b.mode, jsonb_build_object(
        'bestScore', coalesce(s.best_score, 0),
        'runs', coalesce(s.runs, 0),
        'kills', coalesce(s.kills, 0),
        'playedMs', coalesce(s.played_ms, 0)
      ))
      from unnest(enum_range(null::public.game_mode)) as b (mode)
      left join public.player_stats s on s.mode = b.mode and s.player = p_player
    ),
    'recentRuns', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'mode', mode,
        'score', score,
        'kills', kills,
        'durationMs', duration_ms,
        'endedAt', private.iso_time(ended_at)
      ) order by id desc), '[]')
      from public.recent_runs where player = p_player
    )
  )
$$;
