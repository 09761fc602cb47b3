-- A report that forgot an old room could deadlock with the deletion of one of its members.

-- This waits for no lock: a room with a member whom somebody holds is left for a later report.
create or replace function private.expire_rooms(p_rows_max integer) returns void
language plpgsql set search_path = '' as $$
declare
  v_code public.rooms.code%type;
begin
  for v_code in
    select code from public.rooms where heard_at < now() - interval '1 day'
    order by heard_at limit p_rows_max for update skip locked
  loop
    delete from public.rooms where code = v_code and not exists (
      select player from public.room_members where room = v_code
      except select player from (
        select player from public.room_members where room = v_code for update skip locked
      ) as held
    );
  end loop;
end $$;

create or replace function public.record_report(
  p_arena jsonb, p_batch jsonb, p_cursor bigint, p_changes_max integer,
  p_evictions_heard jsonb, p_evictions_max integer
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  v_arena public.arenas;
begin
  insert into public.arenas as a (
    home, boot, url, region, modes, protocol, players, seats_max, admitting, draining,
    sent_at_ms, spectators, spectators_max, rooms_max, private_players, first_cursor
  )
  select *, (
    select coalesce(sum((room->>'players')::integer), 0)
    from jsonb_array_elements(p_arena->'rooms') as room
  ), private.last_change() from jsonb_to_record(p_arena) as r (
    home uuid, boot uuid, url text, region text, modes public.game_mode[], protocol integer,
    players integer, "seatsMax" integer, admitting boolean, draining boolean,
    "sentAtMs" double precision, spectators integer, "spectatorsMax" integer, "roomsMax" integer
  )
  on conflict (home) do update set
    boot = excluded.boot,
    url = excluded.url,
    region = excluded.region,
    modes = excluded.modes,
    protocol = excluded.protocol,
    players = excluded.players,
    seats_max = excluded.seats_max,
    admitting = excluded.admitting,
    draining = excluded.draining,
    sent_at_ms = excluded.sent_at_ms,
    spectators = excluded.spectators,
    spectators_max = excluded.spectators_max,
    rooms_max = excluded.rooms_max,
    private_players = excluded.private_players,
    first_cursor = case when a.boot = excluded.boot
      then a.first_cursor else excluded.first_cursor end,
    reported_at = now(),
    settled_turn = case when a.boot = excluded.boot
      then private.settle_tickets(a, excluded.players) else 0 end
  -- A delayed report must not undo a later one, nor a clock set back lock its home out for long.
  where excluded.sent_at_ms >= a.sent_at_ms or not private.is_within(a.reported_at, '7 seconds')
  returning * into v_arena;

  if found and p_arena ? 'rooms' then
    perform private.note_rooms(v_arena, p_arena->'rooms');
  end if;
  if p_batch ? 'boot' then
    perform private.store_batch(p_batch);
  end if;
  -- This locks the rooms' members, which a deletion locks after their player. So it must come after
  -- the batch, which waits for players.
  perform private.expire_rooms(20) where private.is_clock_trusted();
  -- Seats pile up only where arenas report, and each report can take far more than its share.
  perform private.expire_seats(200) where private.is_clock_trusted();
  return jsonb_build_object(
    'evictions', private.evictions_for((p_arena->>'boot')::uuid, p_evictions_heard, p_evictions_max),
    'bars', private.recording_bars(),
    'pruneDue', exists (select from public.chores c where name = 'prune' and private.is_due(c)),
    'feed', private.changes_after(coalesce(
      p_cursor, (select first_cursor from public.arenas where home = (p_arena->>'home')::uuid)
    ), p_changes_max)
  );
end $$;
