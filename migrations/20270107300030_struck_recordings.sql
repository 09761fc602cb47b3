-- A moderator can watch a struck suspect again, without first putting it back on the boards.

-- A second id, as random as the first, which only moderators are told. It works only while the run
-- is struck, when the public one does not.
alter table public.recordings add column review_id text collate "C" not null unique
  default left(encode(sha256(uuid_send(gen_random_uuid())), 'hex'), 20);

-- The recording that an address leads to now, if any.
create function private.recording_at(p_id text) returns text
language sql stable set search_path = '' as $$
  select id from public.recordings where p_id in (id, review_id) and size > 0
    and p_id = case when private.is_watchable(size, run_id) then id else review_id end
$$;

-- Up to p_count bytes from p_start, which counts from the end if it is negative.
create or replace function public.read_recording(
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
  where id = private.recording_at(p_id);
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

-- Describes a recording's run, and keeps the recording for 30 days from now.
create or replace function public.watch_recording(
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
  where r.id = private.recording_at(p_id);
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

-- The suspects that are struck, the latest strike first.
create function public.read_struck_suspects(p_account uuid, p_limit integer) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off as $$
declare
  v_leaders jsonb;
begin
  perform private.require_moderator(p_account);
  v_leaders := private.leaders();
  return (
    with suspects as materialized (
      select distinct on (r.id) row(r.*)::public.board_runs as run, shares, entry
      from public.suspect_runs join public.run_strikes using (run_id)
      join public.struck_runs r on r.id = run_id order by r.id, entry desc
    )
    select jsonb_build_object('total', (select count(*) from suspects), 'suspects', array(
      select private.describe_suspect(s.run, shares, v_leaders) || jsonb_build_object(
        'place', null,
        'recordingId', (select review_id from public.recordings where run_id = (s.run).id and size > 0)
      ) from (select * from suspects order by entry desc, (run).id limit p_limit) as s
      order by entry desc, (run).id
    ))
  );
end $$;

revoke all on function public.read_struck_suspects from public, anon, authenticated, service_role;
grant execute on function public.read_struck_suspects to service_role;
revoke all on all functions in schema private from public, anon, authenticated, service_role;
