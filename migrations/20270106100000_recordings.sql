-- The runs at the top of each board keep a recording, which anybody may watch.

-- A row is made when a run is stored high on a board, and the arena's upload fills it. It has the
-- run's figures, since a link that is being shared outlasts the run's place.
create table public.recordings (
  -- 80 random bits, so that one address leads to no other.
  id text collate "C" primary key
    default left(encode(sha256(uuid_send(gen_random_uuid())), 'hex'), 20),
  -- The run's id in `board_runs`.
  run_id bigint not null unique,
  -- This and `run` are what the arena calls the run.
  boot uuid not null,
  run bigint not null,
  player uuid not null references public.players on delete cascade,
  mode public.game_mode not null,
  score integer not null,
  kills integer not null,
  duration_ms integer not null,
  ended_at timestamptz not null,
  -- When the run's result was stored. Null if the run was counted from a checkpoint.
  finished_at timestamptz,
  -- It is kept until then even if it is at the top of no board, so long as there is room.
  wanted_until timestamptz not null default '-infinity',
  -- The length of `bytes`, or 0 until the upload.
  size integer not null default 0,
  -- The player of each number in the bytes, which hold no name or id.
  cast_players uuid[],
  -- Stored uncompressed, so that reading a range reads only the pages that hold it.
  bytes bytea,
  unique (boot, run)
);
alter table public.recordings alter column bytes set storage external;
create index recordings_player on public.recordings (player);
alter table public.recordings enable row level security;
revoke all on public.recordings from public, anon, authenticated, service_role;

-- How many of a board's runs keep a recording. The 20 beyond the hundredth move up when runs above
-- them are struck or deleted.
create function private.recorded_places() returns integer
language sql immutable set search_path = '' as $$
  select 120
$$;

-- The runs in the recorded places of a mode's boards on one day. A run may come up to three times.
create function private.recorded_runs(p_mode public.game_mode, p_day date) returns setof bigint
language plpgsql stable set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  return query select top.id from unnest('{all,day,week}'::text[]) as period, lateral (
    select id from public.board_runs where board = private.board_name(p_mode::text, period, p_day)
    order by negated_score, id limit private.recorded_places()
  ) as top;
end $$;

-- For each mode, the score that a run must reach to take a recorded place. The day's board is always
-- the easiest. It is read half a minute ahead, since a run that ends after midnight meets an empty one.
create function private.recording_bars() returns jsonb
language plpgsql stable set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_day date := (now() + interval '30 seconds') at time zone 'UTC';
begin
  return (
    select jsonb_object_agg(mode, coalesce((
      -- Of two equal scores the earlier ranks higher, so the last place must be beaten.
      select least(1 - negated_score::bigint, 2147483647) from public.board_runs
      where board = private.board_name(mode::text, 'day', v_day)
      order by negated_score, id offset private.recorded_places() - 1 limit 1
    ), 0)) from unnest(enum_range(null::public.game_mode)) as mode
  );
end $$;

-- Makes a row for each of these runs that has just taken a recorded place. A run that was counted
-- before keeps its row and its address, but not a recording that ends before the run does.
create function private.await_recordings(p_runs public.open_runs[]) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_wanted bigint[] := array(
    select private.recorded_runs(mode, day) from (select distinct mode, day from unnest(p_runs)) as d
    union select run_id from public.recordings
    where run_id = any (array(select id from unnest(p_runs)))
  );
begin
  insert into public.recordings
    (run_id, boot, run, player, mode, score, kills, duration_ms, ended_at, finished_at)
  select id, boot, run, player, mode, score, kills, duration_ms, ended_at,
    case when final then now() end
  from unnest(p_runs) where id in (select unnest(v_wanted))
  -- A second result under one number is a run of its own to the boards, and must not fail its batch.
  on conflict (boot, run) do update set
    run_id = excluded.run_id,
    player = excluded.player,
    mode = excluded.mode,
    score = excluded.score,
    kills = excluded.kills,
    duration_ms = excluded.duration_ms,
    ended_at = excluded.ended_at,
    finished_at = excluded.finished_at,
    size = 0,
    cast_players = null,
    bytes = null;
end $$;

-- Deletes the recordings that have no recorded place and are not wanted, and the least wanted of the
-- rest beyond 1,000 recordings or 200 MiB. A board counts for the hour that its rows outlast it.
-- This waits for no lock, and so may come anywhere in the order of locks.
create function private.trim_recordings() returns void
language plpgsql set search_path = '' set jit = off as $$
declare
  c_spares_max constant integer := 1000;
  c_spare_bytes_max constant integer := 200 * 1024 * 1024;
  v_trusted boolean := private.is_clock_trusted();
begin
  with placed as materialized (
    select private.recorded_runs(mode, day) as run_id
    from unnest(enum_range(null::public.game_mode)) as mode, (
      -- The API's clock names the boards, and may be ahead of this one.
      select distinct ((now() + shift) at time zone 'UTC')::date as day
      from unnest('{-1 hour,1 hour}'::interval[]) as shift
    ) as days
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
end $$;

-- A struck run's recording is hidden at once. Its bytes wait a day, in case the strike is undone.
create function private.hold_struck_recording() returns trigger
language plpgsql set search_path = '' as $$
begin
  update public.recordings set wanted_until = now() + interval '1 day' where run_id = new.id;
  return null;
end $$;

create trigger hold_recording after insert on public.struck_runs
for each row execute function private.hold_struck_recording();

create function private.is_watchable(p_size integer, p_run bigint) returns boolean
language sql stable set search_path = '' as $$
  select p_size > 0 and not exists (select from public.struck_runs where id = p_run)
$$;

-- Says of each `{boot, run, score}` whether its recording is awaited. An arena asks only about runs
-- that are over, so one that a restart ended at its last checkpoint is counted now.
create function public.want_recordings(p_runs jsonb) returns jsonb
language plpgsql security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_open public.open_runs[] := array(
    select r from jsonb_to_recordset(p_runs) as asked (boot uuid, run bigint, score integer)
    join public.open_runs r using (boot, run, score) where not counted
  );
begin
  perform private.lock_with_accounts(array(select player from unnest(v_open)));
  perform private.close_runs(v_open);
  return jsonb_build_object('wanted', array(
    select exists (
      select from public.recordings r
      where (r.boot, r.run, r.score) = (asked.boot, asked.run, asked.score) and size = 0
        and not exists (select from public.struck_runs where id = run_id)
    ) from rows from (jsonb_to_recordset(p_runs) as (boot uuid, run bigint, score integer))
      with ordinality as asked order by ordinality
  ));
end $$;

-- Counts those of these runs that are still uncounted, each as of its last checkpoint. A later
-- record still replaces what was counted. The caller must have locked the players.
create function private.close_runs(p_runs public.open_runs[]) returns void
language plpgsql set search_path = '' as $$
declare
  v_closed public.open_runs[];
begin
  with closed as (
    update public.open_runs r set counted = true from unnest(p_runs) as chosen
    where (r.boot, r.run) = (chosen.boot, chosen.run) and not r.counted returning r
  )
  select array_agg(r) into v_closed from closed;
  if v_closed is not null then
    perform private.count_runs(v_closed, '{}');
  end if;
end $$;

-- p_score is the one that the recording ends on, which after a crash may not be the stored one.
-- The ten minutes let a player share a run that has lost its place already.
create function public.store_recording(
  p_boot uuid, p_run bigint, p_score integer, p_cast jsonb, p_base64 text
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  v_bytes bytea := decode(p_base64, 'base64');
begin
  update public.recordings set
    bytes = v_bytes,
    size = length(v_bytes),
    cast_players = array(select jsonb_array_elements_text(p_cast)::uuid),
    wanted_until = greatest(wanted_until, now() + interval '10 minutes')
  where (boot, run, score) = (p_boot, p_run, p_score) and size = 0;
  -- Trimming here too holds the bound on storage between passes of pruning.
  if found then
    perform private.trim_recordings();
  end if;
  return jsonb_build_object('kept', exists (
    select from public.recordings
    where (boot, run, score) = (p_boot, p_run, p_score) and private.is_watchable(size, run_id)
  ));
end $$;

-- The commit does not wait for the disk, since a count that a crash forgets costs nothing.
create function private.count_read(p_address text, p_address_limit integer) returns void
language plpgsql set search_path = '' as $$
begin
  perform set_config('synchronous_commit', 'off', true);
  perform private.spend_allowance(
    'reads of recordings a minute from one address', private.address_group(p_address),
    p_address_limit, '1 minute'
  );
end $$;

create function private.refuse_missing_recording() returns void
language plpgsql set search_path = '' as $$
begin
  raise 'not_found' using errcode = 'PT404', detail = 'The recording is gone, or never existed';
end $$;

-- Up to p_count bytes from p_start, which counts from the end if it is negative.
create function public.read_recording(
  p_id text, p_start integer, p_count integer, p_address text, p_address_limit integer
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  c_large_bytes constant integer := 256 * 1024;
  v_slice record;
begin
  perform private.count_read(p_address, p_address_limit);
  select size, start, substring(bytes from start + 1 for p_count) as bytes into v_slice
  from public.recordings,
    greatest(case when p_start < 0 then size + p_start else p_start end, 0) as start
  where id = p_id and private.is_watchable(size, run_id);
  if not found then
    perform private.refuse_missing_recording();
  elsif length(v_slice.bytes) > c_large_bytes then
    perform private.spend_allowance(
      'large reads of recordings a minute from one address', private.address_group(p_address),
      greatest(p_address_limit / 10, 1), '1 minute'
    );
  end if;
  return jsonb_build_object(
    'size', v_slice.size, 'start', v_slice.start, 'base64', encode(v_slice.bytes, 'base64')
  );
end $$;

-- The name that each of these players is shown under now, in order. Null for one who is deleted.
create function private.names_of(p_players uuid[]) returns jsonb
language plpgsql stable set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  return to_jsonb(array(
    select (
      select shown.nickname from public.players p
      join public.players shown on shown.id = coalesce(p.folded_into, p.id) where p.id = member
    ) from unnest(p_players) with ordinality as members (member, place) order by place
  ));
end $$;

-- Describes a recording's run, and keeps the recording for 30 days from now.
create function public.watch_recording(
  p_id text, p_with_cast boolean, p_address text, p_address_limit integer
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  c_wanted_until constant timestamptz := now() + interval '30 days';
  v_run jsonb;
begin
  perform private.count_read(p_address, p_address_limit);
  select jsonb_build_object(
    'mode', mode, 'nickname', nickname, 'skin', skin, 'score', score, 'kills', kills,
    'durationMs', duration_ms, 'endedAt', private.iso_time(ended_at), 'size', size,
    'cast', private.names_of(case when p_with_cast then cast_players end)
  ) into v_run from public.recordings r join public.players p on p.id = player
  where r.id = p_id and private.is_watchable(size, run_id);
  if not found then
    perform private.refuse_missing_recording();
  end if;
  -- A crowd of watchers writes the row once an hour, and none of them waits for another.
  update public.recordings set wanted_until = c_wanted_until where id = (
    select id from public.recordings
    where id = p_id and wanted_until < c_wanted_until - interval '1 hour' for update skip locked
  );
  return v_run;
end $$;

-- A run's recording, or whether its arena may be about to send one.
create function private.recording_news(p_run bigint) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  r record;
begin
  select id, size, finished_at into r from public.recordings where run_id = p_run;
  return jsonb_build_object(
    'recordingId', case when private.is_watchable(r.size, p_run) then r.id end,
    'recordingExpected', (r.size = 0 and private.is_within(r.finished_at, '20 seconds')) is true
  );
end $$;

-- An edge function has little memory, so only the first 8 MiB of recordings come with their bytes.
create function private.export_recordings(p_player uuid) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'mode', mode, 'score', score, 'kills', kills, 'durationMs', duration_ms,
      'endedAt', private.iso_time(ended_at), 'size', size,
      'bytes', case when sum(size) over (order by score desc, run_id) <= 8 * 1024 * 1024
        then replace(encode(bytes, 'base64'), E'\n', '')
      end
    ) from public.recordings where player = p_player and private.is_watchable(size, run_id)
    order by score desc, run_id
  ))
$$;

revoke all on function
  public.want_recordings, public.store_recording, public.read_recording, public.watch_recording
from public, anon, authenticated, service_role;
grant execute on function
  public.want_recordings, public.store_recording, public.read_recording, public.watch_recording
to service_role;
revoke all on all functions in schema private from public, anon, authenticated, service_role;
