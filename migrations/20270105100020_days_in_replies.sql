-- A profile and an outcome carry the player's day, so that a screen needs one call.

-- `StoredDay` in protocol/economy/day.ts.
create function private.day_of(p_player uuid, p_day date) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  d public.player_days;
begin
  select * into d from public.player_days where player = p_player and day = p_day;
  return jsonb_build_object(
    'terms', (select to_jsonb(t) from public.day_terms t where day = p_day),
    'progress', coalesce(d.quest_progress, '{0,0,0}'),
    'claimed', coalesce(d.quests_claimed, '{f,f,f}'),
    'playCoins', coalesce(d.play_coins, 0),
    'streak', coalesce(d.streak, 0),
    'streakBefore', coalesce(
      (select streak from public.player_days where player = p_player and day = p_day - 1), 0
    )
  );
end $$;

create or replace function public.read_quests(p_player uuid, p_day date) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.day_of(p.id, p_day) from private.require_player(p_player) as p
$$;

drop function public.read_profile;
create function public.read_profile(p_player uuid, p_day date default null) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  v_player public.players := private.require_player(p_player);
begin
  return private.runs_of(v_player.id) || private.sanctions_of(v_player) || jsonb_build_object(
    'nickname', v_player.nickname,
    'skin', v_player.skin,
    'coins', v_player.coins,
    'identity', private.identity_of(v_player),
    'today', private.day_of(v_player.id, p_day),
    'prizes', private.prizes_of(v_player.id, 20)
  );
end $$;

-- A player's place on a day's or a week's board, and who is next above. Null if they have none.
create function private.standing_on(p_board text, p_player uuid) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  v_best public.board_runs := private.best_run(p_board, p_player);
begin
  if v_best.id is null then
    return null;
  end if;
  return jsonb_build_object(
    'rank', private.rank_of(p_board, v_best.negated_score, v_best.id),
    'score', v_best.score,
    'total', private.board_size(p_board),
    'above', (
      select jsonb_build_object(
        'nickname', (select nickname from public.players where id = r.player), 'score', score
      ) from public.board_runs r
      where board = p_board and (negated_score, id) < (v_best.negated_score, v_best.id)
      order by negated_score desc, id desc limit 1
    )
  );
end $$;

-- A player's last five runs in a mode, with their receipts and their ranks on p_day. `rank_of`
-- counts the player's best, which is either the run itself or stands in for it.
create function private.latest_runs(p_player uuid, p_mode text, p_day date) returns jsonb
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
    ) from (
      select * from public.recent_runs where player = p_player and mode = p_mode::public.game_mode
      order by ended_at desc, id desc limit 5
    ) as r order by ended_at desc, id desc
  ));
end $$;

drop function public.find_outcome;
create function public.find_outcome(
  p_player uuid, p_mode text, p_boot uuid, p_day date default null
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  v_id uuid := (private.require_player(p_player)).id;
  v_state text := private.state_of_boot(p_boot);
  v_runs public.open_runs[];
begin
  -- Pruning would count a dead arena's checkpoints too, but up to 90 s later.
  if v_state <> 'running' and p_boot is not null then
    v_id := (private.lock_player(p_player)).id;
    with closed as (
      update public.open_runs r set counted = true
      where player = v_id and boot = p_boot and not counted returning r
    )
    select array_agg(r) into v_runs from closed;
    if v_runs is not null then
      perform private.count_runs(v_runs, '{}');
    end if;
  end if;
  return jsonb_build_object(
    'arena', v_state,
    'runs', private.latest_runs(v_id, p_mode, p_day),
    'standing', private.standing_on(private.board_name(p_mode, 'day', p_day), v_id),
    'coins', (select coins from public.players where id = v_id),
    'today', private.day_of(v_id, p_day)
  );
end $$;

revoke all on function public.read_profile, public.find_outcome from public, anon, authenticated;
grant execute on function public.read_profile, public.find_outcome to service_role;

revoke all on all functions in schema private from public, anon, authenticated, service_role;
