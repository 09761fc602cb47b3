-- Each outcome in a report's reply added up its board's tallies as many as seven times, and ranked
-- four runs that the API threw away. Now a report adds them up once, and ranks the runs asked for.

-- A board's scores from the best down, and how many runs have each score or a better one.
create type private.ladder as (board text, negated_scores integer[], runs_through integer[]);

-- It costs a few calls of `rank_of`, and serves any number of ranks.
create function private.ladder_of(p_board text) returns private.ladder
language plpgsql stable set search_path = '' as $$
begin
  return (
    select (p_board, array_agg(negated_score), array_agg(runs_through))::private.ladder from (
      select negated_score,
        (sum(runs) over (order by negated_score rows unbounded preceding))::integer as runs_through
      from public.board_tallies where board = p_board order by negated_score
    ) as rungs
  );
end $$;

-- How many runs of this score rank at or above this one, whether or not it is on the board.
create function private.rank_among_ties(p_board text, p_negated_score bigint, p_id bigint)
returns integer language plpgsql stable set search_path = '' as $$
declare
  v_span bigint := private.span_of(p_id);
begin
  return (
    select coalesce(sum(runs), 0) from public.board_ties
    where board = p_board and negated_score = p_negated_score and span < v_span
  ) + (
    select count(*) from public.board_runs
    where board = p_board and negated_score = p_negated_score and id between v_span and p_id
  );
end $$;

-- How many runs rank at or above this one, whether or not it is on the board.
create or replace function private.rank_of(p_board text, p_negated_score bigint, p_id bigint)
returns integer language plpgsql stable set search_path = '' as $$
begin
  return private.rank_among_ties(p_board, p_negated_score, p_id) + (
    select coalesce(sum(runs), 0) from public.board_tallies
    where board = p_board and negated_score < p_negated_score
  );
end $$;

-- The same as `rank_of`, from a ladder.
create function private.rank_on(p_ladder private.ladder, p_negated_score integer, p_id bigint)
returns integer language plpgsql stable set search_path = '' as $$
begin
  return private.rank_among_ties(p_ladder.board, p_negated_score, p_id) +
    coalesce(p_ladder.runs_through[width_bucket(p_negated_score - 1, p_ladder.negated_scores)], 0);
end $$;

drop function private.outcome_of, private.standing_on, private.latest_runs;

-- The place of a player's best run on a day's board, and who is next above. Null if they have none.
create function private.standing_on(p_ladder private.ladder, p_best public.board_runs) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  if p_best.id is null then
    return null;
  end if;
  return jsonb_build_object(
    'rank', private.rank_on(p_ladder, p_best.negated_score, p_best.id),
    'score', p_best.score,
    'total', p_ladder.runs_through[cardinality(p_ladder.runs_through)],
    'above', (
      select jsonb_build_object(
        'nickname', (select nickname from public.players where id = r.player), 'score', score
      ) from public.board_runs r
      where board = p_best.board and (negated_score, id) < (p_best.negated_score, p_best.id)
      order by negated_score desc, id desc limit 1
    )
  );
end $$;

-- What a results screen shows of a player. p_ladder is that of p_mode's board for p_day. `runs` has
-- their last five in the mode, or only those of them that scored p_score, if it is given. A run's
-- rank counts the player's best, which is either the run itself or stands in for it.
create function private.outcome_of(
  p_player uuid, p_mode text, p_day date, p_ladder private.ladder, p_score integer default null
) returns jsonb language plpgsql stable set search_path = '' as $$
declare
  v_best public.board_runs := private.best_run(p_ladder.board, p_player);
begin
  return jsonb_build_object(
    'runs', array(
      select jsonb_build_object(
        'score', score, 'kills', kills, 'durationMs', duration_ms,
        'endedMsAgo', round(1000 * extract(epoch from clock_timestamp() - ended_at)),
        'day', (ended_at at time zone 'UTC')::date,
        'rank', case
          when (ended_at at time zone 'UTC')::date = p_day
            and (v_best.negated_score, v_best.id) <= (-score, id)
            and not exists (select from public.run_strikes where run_id = r.id)
          then private.rank_on(p_ladder, -score, id)
        end,
        'paid', case when play_coins is not null then jsonb_build_object(
          'play', play_coins, 'streak', streak_coins, 'quests', coalesce(quests_paid, '[]')
        ) end
      ) || private.recording_news(id) from (
        select * from public.recent_runs where player = p_player and mode = p_mode::public.game_mode
        order by ended_at desc, id desc limit 5
      ) as r where score = coalesce(p_score, score) order by ended_at desc, id desc
    ),
    'standing', private.standing_on(p_ladder, v_best),
    'coins', (select coins from public.players where id = p_player),
    'today', private.day_of(p_player, p_day)
  );
end $$;

revoke all on function
  private.ladder_of, private.rank_among_ties, private.rank_on, private.standing_on,
  private.outcome_of
from public, anon, authenticated;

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
  return jsonb_build_object('arena', v_state) || private.outcome_of(
    v_id, p_mode, p_day, private.ladder_of(private.board_name(p_mode, 'day', p_day))
  );
end $$;

-- Gives the outcome of each `{sequence, player, mode, score}`, by its sequence. A player who has
-- been deleted or folded into an account since the run began has none.
create or replace function public.find_outcomes(p_runs jsonb, p_day date) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off as $$
begin
  return (
    with asked as (
      select * from jsonb_to_recordset(p_runs)
        as run (sequence bigint, player uuid, mode text, score integer)
      where (select folded_into is null from public.players where id = run.player)
    ), ladders as materialized (
      select mode, private.ladder_of(private.board_name(mode, 'day', p_day)) as ladder
      from asked group by mode
    )
    select coalesce(
      jsonb_object_agg(sequence, private.outcome_of(player, mode, p_day, ladder, score)), '{}'
    ) from asked join ladders using (mode)
  );
end $$;
