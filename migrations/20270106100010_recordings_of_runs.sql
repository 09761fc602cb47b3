-- Storing, listing, folding, pruning and exporting runs now take their recordings along.

-- Adds runs to their players' totals, coins, quests and boards. p_before has the earlier records
-- that these replace, which are subtracted. The caller must have locked the players.
create or replace function private.count_runs(
  p_runs public.open_runs[], p_before public.open_runs[]
) returns void language plpgsql set search_path = '' as $$
declare
  v_replaced public.recent_runs[];
begin
  perform private.add_stats(array(
    select (
      player, mode, sum(sign), sum(sign * kills), sum(sign * duration_ms), max(score)
    )::public.player_stats from (
      select 1::bigint as sign, * from unnest(p_runs) union all select -1, * from unnest(p_before)
    ) as signed group by player, mode
  ));

  with gone as (
    delete from public.recent_runs r using unnest(p_before) as b
    where r.player = b.player and r.id = b.id returning r
  )
  select array(select r from gone) into v_replaced;
  with receipts as materialized (
    select run as id, sum(coins) filter (where kind = 'play') as play,
      coalesce(sum(coins) filter (where kind = 'streak'), 0) as streak,
      jsonb_agg(jsonb_build_object('day', day, 'id', quest, 'reward', coins) order by day, coins)
        filter (where kind = 'quest') as quests
    from private.pay_runs(p_runs, p_before) group by run
  )
  insert into public.recent_runs
  select id, r.player, r.mode, r.score, r.kills, r.duration_ms, r.ended_at,
    paid.play + coalesce(earlier.play_coins, 0), paid.streak + coalesce(earlier.streak_coins, 0),
    coalesce(earlier.quests_paid || paid.quests, earlier.quests_paid, paid.quests)
  from unnest(p_runs) as r join receipts paid using (id)
  left join unnest(v_replaced) as earlier using (id);
  perform private.trim_recent_runs(array(select distinct player from unnest(p_runs)));

  -- A mode's first run makes its row. Looking first avoids a wait for pruning, which updates them.
  insert into public.boards (mode)
  select mode from unnest(p_runs) except select mode from public.boards order by 1
  on conflict do nothing;

  -- The boards come last, since they take the lock that all batches share.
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
  perform private.await_recordings(p_runs);
end $$;

create or replace function private.board_line(p_run public.board_runs, p_rank bigint, p_viewer uuid)
returns jsonb language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'rank', p_rank,
    'nickname', nickname,
    'skin', skin,
    'score', p_run.score,
    'kills', p_run.kills,
    'durationMs', p_run.duration_ms,
    'endedAt', private.iso_time(p_run.ended_at),
    'mine', id is not distinct from p_viewer,
    'recordingId', (select id from public.recordings where run_id = p_run.id and size > 0)
  ) from public.players where id = p_run.player
$$;

-- A player's last five runs in a mode, with their receipts and their ranks on p_day. `rank_of`
-- counts the player's best, which is either the run itself or stands in for it.
create or replace function private.latest_runs(p_player uuid, p_mode text, p_day date) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  v_board text := private.board_name(p_mode, 'day', p_day);
  v_best public.board_runs := private.best_run(v_board, p_player);
begin
  return to_jsonb(array(
    select jsonb_build_object(
      'score', score, 'kills', kills, 'durationMs', duration_ms,
      'endedMsAgo', round(1000 * extract(epoch from clock_timestamp() - ended_at)),
      'day', (ended_at at time zone 'UTC')::date,
      'rank', case
        when (ended_at at time zone 'UTC')::date = p_day
          and (v_best.negated_score, v_best.id) <= (-score, id)
          and not exists (select from public.struck_runs where id = r.id)
        then private.rank_of(v_board, -score, id)
      end,
      'paid', case when play_coins is not null then jsonb_build_object(
        'play', play_coins, 'streak', streak_coins, 'quests', coalesce(quests_paid, '[]')
      ) end
    ) || private.recording_news(id) from (
      select * from public.recent_runs where player = p_player and mode = p_mode::public.game_mode
      order by ended_at desc, id desc limit 5
    ) as r order by ended_at desc, id desc
  ));
end $$;

create or replace function private.follow_fold() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform private.mark_chosen(new.folded_into);
  update public.struck_runs set player = new.folded_into where player = new.id;
  update public.recordings set player = new.folded_into where player = new.id;
  update public.prizes set player = new.folded_into where player = new.id;
  update public.bans set player = new.folded_into where player = new.id;
  if found then
    perform private.refresh_ban(id) from unnest(array[new.id, new.folded_into]) as id;
  end if;
  -- The two were one person, whose reports of a name count once.
  delete from public.name_reports where reporter = new.id
    and name_id in (select name_id from public.name_reports where reporter = new.folded_into);
  update public.name_reports set reporter = new.folded_into where reporter = new.id;
  return null;
end $$;

-- One bounded pass over everything that expires, if one is due. It is due again in a minute, or
-- at once when it left work behind.
create or replace function public.prune() returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  c_rows_max constant integer := 10000;
  -- These steps hold players, who cannot buy or be paid until the pass ends.
  c_players_max constant integer := 1000;
  v_trusted boolean;
  v_behind boolean := false;
  v_judged boolean := false;
begin
  perform from public.chores c where name = 'prune' and private.is_due(c) for update skip locked;
  if not found then
    return jsonb_build_object('ran', false);
  end if;
  v_trusted := private.is_clock_trusted();

  -- An arena that last reported under a wrong clock stays live only if it reports again.
  update public.arenas set reported_at = now(), sent_at_ms = 0 where home in (
    select home from public.arenas where private.is_ahead(reported_at) for update skip locked
  );
  if v_trusted then
    delete from public.arenas where home in (
      select home from public.arenas where reported_at < now() - interval '1 hour'
      for update skip locked
    );
    -- A mark must outlast any outbox that could still deliver its boot's records.
    delete from public.report_marks where updated_at < now() - interval '1 year';
    v_behind := c_rows_max = greatest(
      private.expire_deletions(c_rows_max), private.expire_name_keys(c_rows_max)
    );
    v_behind := c_players_max = greatest(
      private.expire_closed_runs(c_players_max),
      private.expire_guests(c_players_max),
      private.sum_old_days(c_players_max)
    ) or v_behind;
  end if;
  if private.close_silent_runs(c_players_max) = c_players_max then
    v_behind := true;
  elsif v_trusted then
    -- After a long stop, the wait for trust is also the arenas' time to deliver their outboxes.
    v_judged := private.award_prizes();
  end if;

  perform private.lock_tallies();
  v_behind := private.expire_rate_limits(c_rows_max) = c_rows_max or v_behind;
  v_behind := c_rows_max = (select max(private.trim_board(b, c_rows_max)) from public.boards b)
    or v_behind;
  if v_trusted then
    v_behind := private.drop_past_boards('day', c_rows_max) = c_rows_max or v_behind;
  end if;
  if v_judged then
    v_behind := private.drop_past_boards('week', c_rows_max) = c_rows_max or v_behind;
  end if;
  delete from public.board_tallies where runs = 0;
  perform private.trim_recordings();

  update public.chores c set
    due_at = now() + case when v_behind then interval '0' else '1 minute' end,
    clock_trusted_from = private.end_of_doubt(c)
  where name = 'prune';
  return jsonb_build_object('ran', true);
end $$;

create or replace function public.export_player(p_player uuid, p_limit integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_player public.players := private.require_player(p_player);
begin
  perform private.spend_allowance(
    'exports an hour for one player', v_player.id::text, p_limit, '1 hour'
  );
  return jsonb_build_object(
    'player', jsonb_build_object(
      'id', v_player.id,
      'nickname', v_player.nickname,
      'generatedName', v_player.generated_name,
      'skin', v_player.skin,
      'coins', v_player.coins,
      'createdAt', v_player.created_at
    ),
    'account', (
      select jsonb_build_object('id', id, 'email', email, 'createdAt', created_at)
      from auth.users where id = v_player.account
    ),
    'nicknames', array(
      select jsonb_build_object('nickname', name, 'status', status, 'chosenAt', created_at)
      from public.nicknames where player = v_player.id order by id
    ),
    'moderation', private.export_moderation(v_player),
    'progress', private.export_progress(v_player.id),
    'recordings', private.export_recordings(v_player.id)
  );
end $$;

create or replace function public.find_outcome(
  p_player uuid, p_mode text, p_boot uuid, p_day date default null
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  v_id uuid := (private.require_player(p_player)).id;
  v_state text := private.state_of_boot(p_boot);
begin
  -- Pruning would count a dead arena's checkpoints too, but up to 90 s later.
  if v_state <> 'running' and p_boot is not null then
    v_id := (private.lock_player(p_player)).id;
    perform private.close_runs(array(
      select r from public.open_runs r where player = v_id and boot = p_boot and not counted
    ));
  end if;
  return jsonb_build_object(
    'arena', v_state,
    'runs', private.latest_runs(v_id, p_mode, p_day),
    'standing', private.standing_on(private.board_name(p_mode, 'day', p_day), v_id),
    'coins', (select coins from public.players where id = v_id),
    'today', private.day_of(v_id, p_day)
  );
end $$;
