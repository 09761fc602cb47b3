-- A deleted player's id leaves the casts of other players' recordings.

alter table public.recordings add column cast_swept_at timestamptz not null default now();

-- Blanks the deleted players in a few casts, so that each cast has a turn within a day. A deletion
-- cannot do this itself: it would read every cast, and an upload may still be on its way.
create function private.sweep_casts() returns void
language plpgsql set search_path = '' set jit = off as $$
begin
  update public.recordings set cast_swept_at = now(), cast_players = array(
    select (select id from public.players where id = member)
    from unnest(cast_players) with ordinality as members (member, place) order by place
  ) where id = any (array(
    select id from public.recordings where size > 0 and not private.is_within(cast_swept_at, '12 hours')
    order by cast_swept_at limit 5 for update skip locked
  ));
end $$;

-- Deletes the recordings that have no recorded place and are not wanted, and the least wanted of the
-- rest beyond 1,000 recordings or 200 MiB. A board counts for the hour that its rows outlast it.
-- This waits for no lock, and so may come anywhere in the order of locks.
create or replace function private.trim_recordings() returns void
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
  perform private.sweep_casts();
end $$;

revoke all on all functions in schema private from public, anon, authenticated, service_role;
