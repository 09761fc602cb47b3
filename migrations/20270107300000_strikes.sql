-- A strike is now an order that stands, and not a move of the rows that happened to be on the boards.
-- So it reaches a run that is still going, two strikes may cover one run, and a ban for cheating
-- is one of them.

-- Each strike that stands. A run is off the boards for as long as any of them covers it.
create table public.strikes (
  -- The log entry of the strike, or of the ban for cheating.
  entry bigint primary key,
  -- A fold moves a ban's strike with the ban. Any other stays with the guest, whose runs it meant.
  player uuid not null references public.players on delete cascade,
  by_ban boolean not null,
  -- It also covers each run that is reported later, but began before this. Null if it is of one run.
  began_before timestamptz
);
create index strikes_player on public.strikes (player);

-- The runs that each strike covers. Their rows of `board_runs` wait in `struck_runs`.
create table public.run_strikes (
  run_id bigint not null,
  entry bigint not null references public.strikes on delete cascade,
  primary key (run_id, entry)
);
create index run_strikes_entry on public.run_strikes (entry);

alter table public.strikes enable row level security;
alter table public.run_strikes enable row level security;
revoke all on public.strikes, public.run_strikes from public, anon, authenticated, service_role;

-- False for a ban from before bans struck runs, since its moderator was told that they would stay.
alter table public.bans add may_strike boolean not null default false;
alter table public.bans alter may_strike set default true;

with covered as (
  select distinct e.id as entry, r.id as run_id, r.player
  from public.moderation_log e cross join unnest(e.subjects) as subject
  join public.struck_runs r on subject = 'run ' || r.id
  where e.action = 'strike' and not exists (select from public.moderation_log where undoes = e.id)
), standing as (
  insert into public.strikes select distinct on (entry) entry, player, false from covered
)
insert into public.run_strikes select run_id, entry from covered;

drop trigger hold_recording on public.struck_runs;
drop function private.strike_runs, private.restore_runs;

-- A struck run's recording is hidden at once. Its bytes wait a day, in case the strike is undone.
create or replace function private.hold_struck_recording() returns trigger
language plpgsql set search_path = '' as $$
begin
  update public.recordings set wanted_until = now() + interval '1 day' where run_id = new.run_id;
  return null;
end $$;

create trigger hold_recording after insert on public.run_strikes
for each row execute function private.hold_struck_recording();

create or replace function private.is_watchable(p_size integer, p_run bigint) returns boolean
language sql stable set search_path = '' as $$
  select p_size > 0 and not exists (select from public.run_strikes where run_id = p_run)
$$;

-- Puts runs on their boards, each unless its slot holds a better one. No two may share a slot.
-- A struck run's rows are set aside, and its player's next best is offered in its place.
create or replace function private.post_runs(p_runs public.board_runs[]) returns void
language plpgsql set search_path = '' as $$
declare
  v_struck bigint[] := array(
    select run_id from public.run_strikes where run_id = any (array(select id from unnest(p_runs)))
  );
begin
  insert into public.board_runs as held
    (board, slot, id, player, score, kills, duration_ms, ended_at)
  select board, slot, id, player, score, kills, duration_ms, ended_at from unnest(p_runs)
  where id <> all (v_struck)
  on conflict (player, board, slot) do update set
    id = excluded.id,
    score = excluded.score,
    kills = excluded.kills,
    duration_ms = excluded.duration_ms,
    ended_at = excluded.ended_at
  where (excluded.negated_score, excluded.id) <= (held.negated_score, held.id);
  if v_struck = '{}' then
    return;
  end if;

  insert into public.struck_runs select * from unnest(p_runs) where id = any (v_struck)
  on conflict (id, board) do update set
    score = excluded.score,
    kills = excluded.kills,
    duration_ms = excluded.duration_ms,
    ended_at = excluded.ended_at,
    negated_score = excluded.negated_score;
  perform private.refill_boards(player)
  from (select distinct player from unnest(p_runs) where id = any (v_struck)) as owners;
end $$;

-- Offers today's and this week's boards the best that is still known of a player's runs.
create or replace function private.refill_boards(p_player uuid) returns void
language sql set search_path = '' as $$
  select private.post_runs(array(
    select distinct on (board)
      (board, 0, id, p_player, score, kills, duration_ms, ended_at, -score)::public.board_runs
    from (
      select mode::text, id, score, kills, duration_ms, ended_at
      from public.recent_runs where player = p_player
      union all
      select split_part(board, '/', -1), id, score, kills, duration_ms, ended_at
      from public.board_runs where player = p_player
    ) as known, unnest('{day,week}'::text[]) as period,
      private.board_name(mode, period, (now() at time zone 'UTC')::date) as board
    where board = private.board_name(mode, period, (ended_at at time zone 'UTC')::date)
      and not exists (select from public.run_strikes where run_id = known.id)
    order by board, score desc, id
  ))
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
          and not exists (select from public.run_strikes where run_id = r.id)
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

-- Makes a strike cover one of its player's runs, or with a null, all that began before its time.
create function private.cover_runs(s public.strikes, p_run bigint) returns void
language plpgsql set search_path = '' as $$
declare
  v_rows public.board_runs[];
begin
  perform private.lock_tallies();
  insert into public.run_strikes
  select distinct id, s.entry from (
    select id, ended_at, duration_ms from public.board_runs where player = s.player
    union all select id, ended_at, duration_ms from public.struck_runs where player = s.player
    union all select id, ended_at, duration_ms from public.recent_runs where player = s.player
    union all select id, ended_at, duration_ms from public.open_runs where player = s.player
  ) as known
  -- A run that is known already has begun, whatever its arena's clock says.
  where id = p_run or s.began_before >= now()
    or ended_at - duration_ms * interval '1 millisecond' < s.began_before
  on conflict do nothing;

  with removed as (
    delete from public.board_runs r where player = s.player
      and id in (select run_id from public.run_strikes where entry = s.entry)
    returning r
  )
  select array(select r from removed) into v_rows;
  perform private.post_runs(v_rows);
end $$;

-- Makes strikes cover the runs that have just been reported. p_reported has the records as they
-- came, which name the guest even if it has been folded since.
create function private.cover_reported_runs(
  p_runs public.open_runs[], p_reported public.open_runs[]
) returns void language plpgsql set search_path = '' as $$
declare
  v_strikes public.strikes[] := array(
    select s from public.strikes s where began_before is not null and player = any (array(
      select player from unnest(p_runs) union all select player from unnest(p_reported)
    ))
  );
begin
  if v_strikes <> '{}' then
    insert into public.run_strikes
    select r.id, s.entry from unnest(p_runs) as r join unnest(p_reported) as sent using (run)
    join unnest(v_strikes) as s on s.player in (r.player, sent.player)
    where r.ended_at - r.duration_ms * interval '1 millisecond' < s.began_before
    on conflict do nothing;
  end if;
end $$;

-- For the log: how many stored runs a strike would take, and the best of their scores. One that only
-- a ban keeps off the boards counts, since a strike of its own would outlast the ban.
create function private.runs_to_strike(p_player uuid, p_run bigint) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_strip_nulls(jsonb_build_object('runs', count(distinct id), 'score', max(score)))
  from (
    select id, score from public.board_runs where player = p_player
    union all select id, score from public.struck_runs where player = p_player
    union all select id, score from public.recent_runs where player = p_player and p_run is null
  ) as stored
  where id = coalesce(p_run, id) and not exists (
    select from public.run_strikes join public.strikes using (entry)
    where run_id = stored.id and not by_ban
  )
$$;

-- For the log: how many stored runs would return if the player's present bans were lifted.
create function private.runs_to_restore(p_player uuid) returns integer
language sql stable set search_path = '' as $$
  select count(*)::integer from (
    select id from public.struck_runs where player = p_player
    union select id from public.recent_runs where player = p_player
  ) as stored where (
    select bool_and(by_ban and began_before > now())
    from public.run_strikes join public.strikes using (entry) where run_id = stored.id
  )
$$;

-- True if a run of the player's may have begun that is on no board yet.
create function private.may_be_playing(p_player uuid) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.open_runs where player = p_player and not counted)
    or exists (select from public.seats where player = p_player)
$$;

-- Strikes one run, or with a null, all that have begun. The caller must have locked the player.
create function private.strike_runs(p_entry bigint, p_player uuid, p_run bigint) returns void
language plpgsql set search_path = '' as $$
declare
  s public.strikes := (p_entry, p_player, false, case when p_run is null then clock_timestamp() end);
begin
  insert into public.strikes select s.*;
  perform private.cover_runs(s, p_run);
end $$;

-- Ends a strike, and puts back those of its runs that no other covers. The caller must have locked
-- their player.
create function private.restore_runs(p_entry bigint) returns void
language plpgsql set search_path = '' as $$
declare
  v_ids bigint[] := array(select run_id from public.run_strikes where entry = p_entry);
  v_player uuid;
  v_rows public.board_runs[];
begin
  perform private.lock_tallies();
  delete from public.strikes s using public.players p where entry = p_entry and p.id = s.player
  returning coalesce(p.folded_into, p.id) into v_player;
  with restored as (
    delete from public.struck_runs r where id = any (v_ids)
      and not exists (select from public.run_strikes where run_id = r.id)
    returning *
  )
  select array(
    select distinct on (board, slot) row(restored.*)::public.board_runs from restored
    order by board, slot, score desc, id
  ) into v_rows;
  perform private.post_runs(v_rows);
  perform private.refill_boards(v_player);
end $$;

-- When a ban ends or ended, going on through any bans that replaced it. Null if it was lifted before
-- its end, which is the one way in which a ban is found to have been wrong.
create function private.end_of_ban(b public.bans) returns timestamptz
language plpgsql stable set search_path = '' as $$
begin
  while b.lifted_by is not null
    and b.until > coalesce((select at from public.moderation_log where id = b.lifted_by), now())
  loop
    select * into b from public.bans where entry = b.lifted_by;
  end loop;
  return b.until;
end $$;

-- Keeps a strike of all of a player's runs for each of their bans for cheating that was not lifted.
-- One that runs out keeps its strike, which spares the runs that are played afterwards.
create function private.strike_for_bans() returns trigger
language plpgsql set search_path = '' as $$
declare
  v_player uuid := coalesce(new.folded_into, new.id);
  v_due public.strikes[] := array(
    select (entry, player, true, ends_at)::public.strikes
    from public.bans b, private.end_of_ban(b) as ends_at
    where player = v_player and reason = 'cheating' and may_strike and ends_at is not null
  );
  s public.strikes;
  v_is_new boolean;
begin
  foreach s in array v_due loop
    update public.strikes set player = s.player, began_before = s.began_before where entry = s.entry;
    v_is_new := not found;
    insert into public.strikes select s.* where v_is_new;
    -- A fold brings more runs, which only a ban that is still in force takes.
    perform private.cover_runs(s, null) where v_is_new or s.began_before > now();
  end loop;
  perform private.restore_runs(entry) from public.strikes
  where player = v_player and by_ban and entry not in (select entry from unnest(v_due));
  return null;
end $$;

-- `refresh_ban` sets `banned_until` after every change to `bans`. Triggers fire in order of name, so
-- this comes after `follow_fold` has moved a guest's bans.
create trigger strike_for_bans after update of banned_until, folded_into on public.players
for each row execute function private.strike_for_bans();

revoke all on all functions in schema private from public, anon, authenticated, service_role;
