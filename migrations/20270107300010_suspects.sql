-- Top runs that may have been fed, for moderators to look at. Nothing here strikes a run.

-- Only runs that the API found suspect have a row, and only while they are high on a board.
create table public.suspect_runs (
  -- The run's id in `board_runs`.
  run_id bigint primary key,
  -- After a fold this is still the guest, whose row lasts as long as the account.
  player uuid not null references public.players on delete cascade,
  -- `Shares` in protocol/http/reports.ts: four percentages, which name no victim and no address.
  shares jsonb not null,
  -- The log entry of the moderator who found nothing wrong with it.
  cleared_by bigint
);
create index suspect_runs_player on public.suspect_runs (player);
alter table public.suspect_runs enable row level security;
revoke all on public.suspect_runs from public, anon, authenticated, service_role;

-- Follows the latest record of each run. p_suspects has the shares of the suspect ones, by sequence.
create function private.note_suspects(p_runs public.open_runs[], p_suspects jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  delete from public.suspect_runs where run_id = any (array(select id from unnest(p_runs)));
  if p_suspects <> '{}' then
    insert into public.suspect_runs
    select id, player, p_suspects->sequence::text from unnest(p_runs)
    where p_suspects ? sequence::text;
  end if;
end $$;

-- Stores each record of a batch that is not settled yet, and settles the batch's whole range.
create or replace function private.store_batch(p_batch jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  v_boot uuid := (p_batch->>'boot')::uuid;
  v_last bigint := (p_batch->>'last')::bigint;
  v_settled int8multirange;
  v_reported public.open_runs[];
  v_runs public.open_runs[];
  v_before public.open_runs[];
  v_in_order boolean;
begin
  -- Every lookup has an index, and a plan made while a table was small must not scan it when large.
  set local enable_seqscan = off;
  set local jit = off;

  -- The row lock makes a second copy of this batch wait, and then find it settled.
  insert into public.report_marks (boot) values (v_boot)
  on conflict (boot) do update set updated_at = now()
  returning settled into v_settled;
  if not p_batch ? 'terms' then
    p_batch := private.name_quests(p_batch);
  end if;
  -- A day that is summed up gets no terms again, or it would pay its quests a second time.
  insert into public.day_terms
  select * from jsonb_populate_recordset(null::public.day_terms, p_batch->'terms')
  where day >= private.oldest_day() order by day on conflict do nothing;
  v_reported := array(
    select distinct on (r.run) (
      v_boot, r.run, r.sequence, r.final, null, null, null, r.player, r.mode, r.score, r.kills,
      r.duration_ms, r.ended_at, r.day, r.coins, array[
        coalesce((r.gains->>t.quests[1])::integer, 0),
        coalesce((r.gains->>t.quests[2])::integer, 0),
        coalesce((r.gains->>t.quests[3])::integer, 0)
      ], r.first_day, case when began.day is not null then array[
        coalesce((r.gains->>began.quests[1])::integer, 0),
        coalesce((r.gains->>began.quests[2])::integer, 0),
        coalesce((r.gains->>began.quests[3])::integer, 0)
      ] end
    )::public.open_runs
    from jsonb_to_recordset(p_batch->'runs') as r (
      run bigint, sequence bigint, final boolean, player uuid, mode public.game_mode, score integer,
      kills integer, duration_ms integer, ended_at timestamptz, day date, first_day date,
      coins integer, gains jsonb
    ) left join public.day_terms t using (day)
    left join public.day_terms began on began.day = r.first_day
    where not v_settled @> r.sequence order by r.run, r.sequence desc
  );
  update public.report_marks
  set settled = settled + int8multirange(int8range((p_batch->>'first')::bigint, v_last, '[]'))
  where boot = v_boot returning settled @> int8range(1, v_last, '[]') into v_in_order;

  perform private.lock_with_accounts(array(select player from unnest(v_reported)));

  -- A folded guest's records go to its account, and a deleted player's drop out.
  select array_agg(latest), array_agg(known) filter (where (known).counted) into v_runs, v_before
  from (
    select known, (
      v_boot, r.run, r.sequence, r.final, r.final or known.counted is true, now(),
      coalesce(known.id, nextval('public.run_ids')), coalesce(p.folded_into, p.id), r.mode,
      r.score, r.kills, r.duration_ms, r.ended_at, r.day, greatest(r.coins, known.coins),
      r.quest_gains, r.first_day, r.first_day_gains
    )::public.open_runs as latest
    from unnest(v_reported) as r
    cross join lateral (
      select id, folded_into from public.players where id = r.player offset 0
    ) as p
    left join public.open_runs known on known.boot = v_boot and known.run = r.run
    where known.run is null or (known.sequence < r.sequence and not known.final)
    order by r.sequence
  ) as news;

  delete from public.open_runs where boot = v_boot
    and run = any (array(select run from unnest(v_runs)));
  insert into public.open_runs select * from unnest(v_runs) where not (final and v_in_order);
  perform private.cover_reported_runs(v_runs, v_reported);
  perform private.note_suspects(v_runs, p_batch->'suspects');
  perform private.count_runs(array(select r from unnest(v_runs) as r where counted), v_before);
end $$;

-- The runs in the recorded places of every present board. A board counts for the hour that its rows
-- outlast it, and the API's clock, which names the boards, may be ahead of this one.
create function private.top_runs() returns setof bigint
language sql stable set search_path = '' as $$
  select private.recorded_runs(mode, day) from unnest(enum_range(null::public.game_mode)) as mode, (
    select distinct ((now() + shift) at time zone 'UTC')::date as day
    from unnest('{-1 hour,1 hour}'::interval[]) as shift
  ) as days
$$;

-- Deletes the recordings that have no recorded place and are not wanted, and the least wanted of the
-- rest beyond 1,000 recordings or 200 MiB.
-- This waits for no lock, and so may come anywhere in the order of locks.
create or replace function private.trim_recordings() returns void
language plpgsql set search_path = '' set jit = off as $$
declare
  c_spares_max constant integer := 1000;
  c_spare_bytes_max constant integer := 200 * 1024 * 1024;
  v_trusted boolean := private.is_clock_trusted();
begin
  with placed as materialized (
    select private.top_runs() as run_id
  ), spares as materialized (
    select id, size, wanted_until, count(*) over queue as place, sum(size) over queue as bytes
    from public.recordings where run_id not in (select run_id from placed)
    window queue as (order by wanted_until desc, run_id desc)
  )
  delete from public.recordings where id = any (array(
    -- Comparing `wanted_until` again spares a row that has been filled or watched meanwhile.
    select r.id from spares s join public.recordings r using (id, wanted_until)
    where place > c_spares_max or s.bytes > c_spare_bytes_max or v_trusted and wanted_until < now()
    for update of r skip locked
  ));
  perform private.sweep_casts();
end $$;

-- Forgets the suspects that are not at the top, unless they may yet get there: those that are still
-- going, and those that are struck. It waits for no lock.
create function private.trim_suspects() returns void
language plpgsql set search_path = '' set jit = off as $$
begin
  delete from public.suspect_runs where run_id = any (array(
    select run_id from public.suspect_runs s where run_id not in (select private.top_runs())
      and not exists (select from public.struck_runs where id = s.run_id)
      and not exists (
        select from public.open_runs where id = s.run_id and not counted
      )
    for update skip locked
  ));
end $$;

create function private.is_suspect(p_player uuid, p_run bigint) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.suspect_runs where run_id = p_run and cleared_by is null)
    and exists (select from public.board_runs where player = p_player and id = p_run)
$$;

create function private.clear_suspect(p_entry bigint, p_run bigint) returns void
language sql set search_path = '' as $$
  update public.suspect_runs set cleared_by = p_entry where run_id = p_run
$$;

create function private.reopen_suspect(p_entry bigint) returns void
language sql set search_path = '' as $$
  update public.suspect_runs set cleared_by = null where cleared_by = p_entry
$$;

create function private.describe_suspect(r public.board_runs, p_shares jsonb, p_leaders jsonb)
returns jsonb language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'run', r.id, 'mode', split_part(r.board, '/', -1), 'score', r.score, 'kills', r.kills,
    'durationMs', r.duration_ms, 'endedAt', private.iso_time(r.ended_at), 'shares', p_shares,
    'row', private.name_row(coalesce(
      (select id from public.nicknames where player = p.id and name = p.chosen_name),
      p.generated_name_id
    ), p_leaders)
  ) from public.players p where p.id = r.player
$$;

-- The suspects in the top 100 of a board, each with its best place. They are ordered by that place
-- over the square of the share, so third place wholly fed comes before first place half fed.
create function public.read_suspects(p_account uuid, p_limit integer) returns jsonb
language plpgsql stable security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_leaders jsonb;
begin
  perform private.require_moderator(p_account);
  v_leaders := private.leaders();
  return (
    with suspects as materialized (
      select distinct on (top.id) top.*, period, shares
      from unnest(enum_range(null::public.game_mode)) as mode
      cross join unnest('{all,week,day}'::text[]) with ordinality as periods (period, brevity)
      cross join lateral (
        select *, row_number() over (order by negated_score, id) as rank from (
          select r as run, id, negated_score from public.board_runs r
          where board = private.board_name(mode::text, period, (now() at time zone 'UTC')::date)
          order by negated_score, id limit 100
        ) as first_places
      ) as top
      join public.suspect_runs on run_id = top.id and cleared_by is null
      order by top.id, rank, brevity
    )
    select jsonb_build_object('total', (select count(*) from suspects), 'suspects', array(
      select private.describe_suspect(run, shares, v_leaders) || jsonb_build_object(
        'place', jsonb_build_object('period', period, 'rank', rank),
        'recordingId', private.recording_news(s.id)->'recordingId'
      ) from (
        select *, rank / greatest((shares->>'any')::numeric, 1) ^ 2 as weight from suspects
        order by weight, id limit p_limit
      ) as s order by weight, s.id
    ))
  );
end $$;

revoke all on function public.read_suspects from public, anon, authenticated, service_role;
grant execute on function public.read_suspects to service_role;
revoke all on all functions in schema private from public, anon, authenticated, service_role;
