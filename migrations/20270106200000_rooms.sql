-- Private rooms: which arena has each, who has been let in, and how a code is looked up.

-- The arena is the judge of a room. This is what it last said, and what it needs to open the room.
-- Only reports change a row, and they do so before they lock any player.
create table public.rooms (
  code text primary key,
  -- It is tied to the home, so that it outlasts a restart.
  home uuid not null,
  mode public.game_mode not null,
  bots boolean not null,
  round_seconds integer,
  -- The boot that has it open. Null before anyone comes, and once it has closed or been lost.
  boot uuid,
  players integer not null default 0,
  locked boolean not null default false,
  closed boolean not null default false,
  -- When it was made, or when its arena last listed it, to within five minutes.
  heard_at timestamptz not null default now()
);
alter table public.rooms enable row level security;
create index rooms_of_home on public.rooms (home) where boot is not null;
create index rooms_age on public.rooms (heard_at);

-- A room's maker, and everyone who has had a ticket for it.
create table public.room_members (
  room text not null references public.rooms on delete cascade,
  player uuid not null references public.players on delete cascade,
  is_maker boolean not null default false,
  joined_at timestamptz not null default now(),
  primary key (room, player)
);
alter table public.room_members enable row level security;
create index room_members_player on public.room_members (player);

-- Takes in a report's list of open rooms. It writes only the rooms that have changed.
create function private.note_rooms(p_arena public.arenas, p_rooms jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  c_listed constant jsonb := (
    select coalesce(jsonb_object_agg(room->>'code', room), '{}')
    from jsonb_array_elements(p_rooms) as room
  );
begin
  update public.rooms set
    boot = p_arena.boot,
    players = (c_listed->code->>'players')::integer,
    locked = (c_listed->code->>'locked')::boolean,
    closed = false,
    heard_at = now()
  where code = any (array(select jsonb_object_keys(c_listed))) and home = p_arena.home and (
    boot is distinct from p_arena.boot
    or players <> (c_listed->code->>'players')::integer
    or locked <> (c_listed->code->>'locked')::boolean
    or heard_at not between now() - interval '5 minutes' and now() + interval '10 seconds'
  );
  -- A room that its own boot no longer lists has emptied. One that a new boot lacks was lost in a
  -- restart, and the next ticket opens it afresh. An arena that is stopping says neither.
  update public.rooms set closed = boot = p_arena.boot, boot = null, players = 0, locked = false
  where home = p_arena.home and boot is not null and not c_listed ? code and not p_arena.draining;
end $$;

-- A room is remembered for a day, so that its code is answered with "closed" and not "unknown".
create function private.expire_rooms(p_rows_max integer) returns void
language plpgsql set search_path = '' as $$
begin
  delete from public.rooms where code = any (array(
    select code from public.rooms where heard_at < now() - interval '1 day'
    order by heard_at limit p_rows_max for update skip locked
  ));
end $$;

create function private.is_member(p_code text, p_player uuid) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.room_members where room = p_code and player = p_player)
$$;

-- Counts a wrong code. Once a limit is spent it refuses right codes too, or it would still tell
-- them apart. Callers with no token have a count of their own, so that one of them cannot lock out
-- the players at the same address.
create function private.spend_guess(p_is_wrong boolean, p_player uuid, p_guesser jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.spend_allowance(
    'wrong room codes an hour for one player', p_player::text,
    (p_guesser->>'playerLimit')::integer, '1 hour'
  );
  perform private.spend_allowance(
    case when p_player is null then 'wrong room codes an hour from one address with no token'
      else 'wrong room codes an hour from one address' end,
    private.address_group(p_guesser->>'address'), (p_guesser->>'addressLimit')::integer, '1 hour'
  );
  -- A right code takes its turn at the counts like a wrong one, and then its use is rolled back.
  if not p_is_wrong then
    raise no_data_found;
  end if;
exception when no_data_found then
  return;
end $$;

-- The open room with a code. A wrong code gives a null row and not a refusal, which would roll its
-- count back. A null p_mode is any.
create function private.find_room(
  p_code text, p_mode public.game_mode, p_player uuid, p_guesser jsonb
) returns public.rooms language plpgsql set search_path = '' as $$
declare
  v_room public.rooms;
begin
  select * into v_room from public.rooms where code = p_code;
  if not private.is_member(p_code, p_player) then
    perform private.spend_guess(v_room.code is null, p_player, p_guesser);
  end if;
  if v_room.code is null then
    return v_room;
  -- It has emptied, or nobody came, or its arena has been gone for longer than a restart takes.
  elsif v_room.closed or not private.is_within(v_room.heard_at, '30 minutes') or not exists (
    select from public.arenas where home = v_room.home and reported_at > now() - interval '3 minutes'
  ) then
    raise 'room_closed' using errcode = 'PT410', detail = 'The room has closed';
  elsif v_room.mode <> p_mode then
    raise 'room_other_mode' using errcode = 'PT409',
      detail = format('The room plays %s, not %s', v_room.mode, p_mode);
  end if;
  return v_room;
end $$;

-- What a newcomer would find. Those who were let in since the last report hold a seat too.
create function private.state_of_room(p_room public.rooms) returns text
language plpgsql stable set search_path = '' as $$
declare
  -- ROOM_PLAYERS_MAX in protocol/private_room.ts.
  c_players_max constant integer := 60;
begin
  return case when p_room.locked then 'locked' when p_room.players + (
    select count(*) from public.room_members where room = p_room.code
      and joined_at > (select reported_at from public.arenas where home = p_room.home)
  ) >= c_players_max then 'full' else 'open' end;
end $$;

-- A ticket's `RoomTerms`, or null for a null row.
create function private.terms_of_room(p_room public.rooms) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_strip_nulls(jsonb_build_object(
    'code', p_room.code,
    'bots', p_room.bots,
    'roundSeconds', p_room.round_seconds,
    'host', (
      select coalesce(p.folded_into, p.id)
      from public.room_members m join public.players p on p.id = m.player
      where m.room = p_room.code and m.is_maker
    )
  )) where p_room.code is not null
$$;

create function public.read_room(p_room text, p_player uuid, p_guesser jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_room public.rooms :=
    private.find_room(p_room, null, (private.find_player(p_player)).id, p_guesser);
begin
  if v_room.code is null then
    return jsonb_build_object('wrongCode', true);
  end if;
  return jsonb_build_object(
    'code', v_room.code,
    'mode', v_room.mode,
    'bots', v_room.bots,
    'roundSeconds', v_room.round_seconds,
    'players', v_room.players,
    'state', private.state_of_room(v_room)
  );
end $$;

revoke all on public.rooms, public.room_members from public, anon, authenticated, service_role;
revoke all on all functions in schema private from public, anon, authenticated, service_role;
revoke all on function public.read_room from public, anon, authenticated;
grant execute on function public.read_room to service_role;
