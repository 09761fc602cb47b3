-- The first three of each mode's week win something to wear.

-- The weeks' boards whose prizes are given, so that none is judged twice if a pass stops halfway or
-- the clock goes back.
create table public.judged_boards (board text collate "C" primary key);
alter table public.judged_boards enable row level security;

-- Each place won. What it gives to wear is in `player_items`, at a price of 0.
create table public.prizes (
  -- Its Monday.
  week date not null,
  mode public.game_mode not null,
  place integer not null,
  player uuid not null references public.players on delete cascade,
  item text not null,
  primary key (week, mode, place)
);
alter table public.prizes enable row level security;
create index prizes_player on public.prizes (player, week);
revoke all on public.judged_boards, public.prizes from public, anon, authenticated, service_role;

-- The boards of a period that sort before this name are over. The hour allows for the API's clock,
-- and for late reports.
create function private.first_open_board(p_period text) returns text
language sql stable set search_path = '' as $$
  select private.board_name('', p_period, (now() at time zone 'UTC' - interval '1 hour')::date)
$$;

-- The weeks before this board were over when prizes were last given. A late report wins nothing in
-- them, even on a board that nobody was on. At first they are the weeks that have been pruned.
alter table public.chores add judged_before text collate "C" not null default '';
update public.chores set judged_before = least(private.first_open_board('week'), (
  select min(board) from public.board_tallies where board > 'week' and runs > 0
));

-- Deletes the boards of days or weeks that are over.
create or replace function private.drop_past_boards(p_period text, p_rows_max integer)
returns integer language sql set search_path = '' as $$
  select private.drop_runs(p_period, 0, 0, private.first_open_board(p_period), p_rows_max)
$$;

-- A board's first three players who are not banned, in order. Struck runs are on no board.
create function private.winners_of(p_board text) returns uuid[]
language plpgsql stable set search_path = '' as $$
begin
  return array(
    select player from public.board_runs r where board = p_board and not exists (
      select from public.players where id = r.player and banned_until > now() offset 0
    ) order by negated_score, id limit 3
  );
end $$;

-- Gives the prizes of every week that is over. It returns false if a winner was locked, so that a
-- board must wait for the next pass: pruning holds other players, and so may wait for none.
create function private.award_prizes() returns boolean
language plpgsql set search_path = '' as $$
declare
  -- PRIZES in protocol/economy/items.ts.
  c_items constant text[] := '{gold_laurel,silver_laurel,bronze_laurel}'::text[];
  v_first_open text := private.first_open_board('week');
  v_board text;
  v_winners uuid[];
  v_held uuid[];
begin
  for v_board in
    select board from public.board_tallies where board > 'week' and board < v_first_open
      and board >= (select judged_before from public.chores where name = 'prune')
    except select board from public.judged_boards order by 1
  loop
    v_winners := private.winners_of(v_board);
    v_held := array(
      select id from public.players where id = any (v_winners) for no key update skip locked
    );
    -- A ban, a strike or a fold may have ended just before the lock.
    v_winners := private.winners_of(v_board);
    if not v_winners <@ v_held then
      return false;
    end if;
    insert into public.judged_boards values (v_board);
    with won as (
      insert into public.prizes
      select split_part(v_board, '/', 2)::date, split_part(v_board, '/', 3)::public.game_mode,
        place, player, c_items[place]
      from unnest(v_winners) with ordinality as winners (player, place) returning player, item
    )
    insert into public.player_items (player, item, price) select player, item, 0 from won
    on conflict do nothing;
  end loop;
  update public.chores set judged_before = v_first_open where name = 'prune';
  return true;
end $$;

-- Newest first. A null limit gives all.
create function private.prizes_of(p_player uuid, p_limit integer) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return to_jsonb(array(
    select jsonb_build_object('item', item, 'mode', mode, 'place', place, 'week', week)
    from public.prizes where player = p_player order by week desc, place, mode limit p_limit
  ));
end $$;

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

  update public.chores c set
    due_at = now() + case when v_behind then interval '0' else '1 minute' end,
    clock_trusted_from = private.end_of_doubt(c)
  where name = 'prune';
  return jsonb_build_object('ran', true);
end $$;

create or replace function private.follow_fold() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform private.mark_chosen(new.folded_into);
  update public.struck_runs set player = new.folded_into where player = new.id;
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

create or replace function private.export_progress(p_player uuid) returns jsonb
language sql stable set search_path = '' as $$
  select private.runs_of(p_player) || jsonb_build_object(
    'coins', (select coins from public.players where id = p_player),
    'ledger', private.ledger_of(p_player),
    'items', array(select item from public.player_items where player = p_player order by bought_at),
    'prizes', private.prizes_of(p_player, null),
    'streak', array(
      select jsonb_build_object('day', day, 'days', streak)
      from public.player_days where player = p_player and streak > 0 order by day desc
    ),
    'quests', array(
      select jsonb_build_object('day', day, 'progress', quest_progress, 'claimed', quests_claimed)
      from public.player_days where player = p_player and isfinite(day) order by day desc
    ),
    'boardRuns', array(
      select private.board_line(r, null, p_player) - '{rank,nickname,skin,mine}'::text[]
        || jsonb_build_object('board', board)
      from public.board_runs r where player = p_player order by board, negated_score, id
    )
  )
$$;

revoke all on all functions in schema private from public, anon, authenticated, service_role;
