-- Rooms are placed on arenas, and tickets are given for rooms and for watching.

-- A private room may be far from its player, so a seat in one does not draw them back there.
alter table public.seats add column is_private boolean not null default false;

-- An open arena, as one caller sees it.
create type private.weighed_arena as (
  arena public.arenas,
  -- The seats that are filled, or held by the tickets of other players.
  taken bigint,
  -- A struggling arena has seats only for those who sit in them.
  seats_max integer,
  km integer,
  -- It may have died.
  doubtful boolean
);

-- The arenas that a client could use, whether or not they have room. p_seat is the caller's last
-- ticket, if any, and p_distances has the kilometres to each region that is known.
create function private.weigh_arenas(
  p_mode public.game_mode, p_protocol integer, p_seat public.seats, p_distances jsonb
) returns setof private.weighed_arena language plpgsql stable set search_path = '' as $$
declare
  c_unknown_km constant integer := 100000;
begin
  return query select a,
    a.players + private.last_turn(a) - a.settled_turn - private.is_awaited(p_seat, a)::integer,
    case when a.admitting then a.seats_max else 0 end,
    coalesce((p_distances->>a.region)::integer, c_unknown_km),
    case when private.is_fresh(a.reported_at) then false else private.is_unwoken(a) end
  from private.open_arenas(p_mode, p_protocol) a where a.protocol = p_protocol;
end $$;

-- An arena counts as nearby up to 1,500 km farther off than the nearest that would do.
create function private.is_far(p_km integer, p_nearest_km integer) returns boolean
language plpgsql immutable set search_path = '' as $$
begin
  return p_km > p_nearest_km + 1500;
end $$;

-- Refuses unless an arena is open for the mode and the protocol. p_home, if given, says which.
create function private.require_arena(p_mode public.game_mode, p_protocol integer, p_home uuid)
returns void language plpgsql stable set search_path = '' as $$
declare
  c_protocol constant integer := (
    select min(protocol) from private.open_arenas(p_mode, p_protocol)
    where home = coalesce(p_home, home)
  );
begin
  if c_protocol is null then
    raise 'no_arena' using errcode = 'PT503', hint = '2', detail = format(
      '%s open for %s on protocol %s',
      case when p_home is null then 'No arena is' else 'The room''s arena is not' end,
      p_mode, p_protocol
    );
  elsif c_protocol > p_protocol then
    raise 'client_outdated' using errcode = 'PT409',
      detail = format('The arenas speak protocol %s, not %s', c_protocol, p_protocol);
  end if;
end $$;

drop function private.choose_arena;

-- The best arena for a player whose last ticket was p_seat, or nulls when all are full.
-- p_watched is the boot that they have been watching, if they ask to join it.
create function private.choose_arena(
  p_player uuid, p_seat public.seats, p_mode public.game_mode, p_protocol integer, p_party text,
  p_distances jsonb, p_watched uuid
) returns private.arena_choice language plpgsql stable set search_path = '' as $$
declare
  v_friends_boot uuid := private.boot_of_party(p_party, p_player);
  v_own_boot uuid := case
    when p_seat.is_private or p_seat.boot <> p_watched then null
    when private.may_be_seated(p_seat) then p_seat.boot
  end;
  -- A player who is back so soon with the same request had no seat after all, and must not be sent
  -- there for ever.
  v_trusted boolean := not (
    p_seat.on_trust and p_seat.issued_at > now() - interval '1 minute'
    and p_seat.party is not distinct from p_party
  );
  v_best record;
begin
  with claimed as (
    select *, case
      when boot = v_friends_boot and (taken < seats_max or boot = v_own_boot and v_trusted) then 1
      when boot = v_own_boot and (taken < seats_max or v_trusted) then 2
      -- The last twentieth of the seats, up to 50, is for friends and for those who come back.
      when taken < seats_max - least(seats_max / 20, 50) then 3
    end as claim
    from (
      select *, (arena).boot from private.weigh_arenas(p_mode, p_protocol, p_seat, p_distances)
    ) as weighed
  )
  select arena, taken >= seats_max as is_full into v_best from claimed where claim is not null
  order by doubtful, claim, private.is_far(km, min(km) over (partition by doubtful, claim)),
    boot is distinct from p_watched, taken - (arena).private_players desc, km, boot
  limit 1;
  return (v_best.arena, v_best.is_full)::private.arena_choice;
end $$;

-- Makes a player a member of a room, and gives its arena. A member may still have a seat there, so
-- is refused only by the arena itself.
create function private.enter_room(
  p_room public.rooms, p_player uuid, p_seat public.seats, p_protocol integer
) returns public.arenas language plpgsql set search_path = '' as $$
declare
  v_weighed private.weighed_arena;
  v_state text;
begin
  select * into v_weighed from private.weigh_arenas(p_room.mode, p_protocol, p_seat, '{}')
  where (arena).home = p_room.home;
  if not private.is_member(p_room.code, p_player) then
    v_state := private.state_of_room(p_room);
    if v_state = 'locked' then
      raise 'room_locked' using errcode = 'PT403', detail = 'The host has locked the room';
    elsif v_state = 'full' then
      raise 'room_full' using errcode = 'PT409', detail = 'Every seat in the room is taken';
    elsif v_weighed.taken >= v_weighed.seats_max then
      raise 'arenas_full' using errcode = 'PT503', hint = '2', detail = 'The room''s arena is full';
    end if;
    insert into public.room_members (room, player) values (p_room.code, p_player);
  end if;
  return v_weighed.arena;
end $$;

drop function public.admit_player;

-- Chooses an arena and notes the ticket. A refusal evicts nobody, and uses up no limit unless it is
-- for a wrong code.
create function public.admit_player(
  p_player uuid, p_mode text, p_protocol integer, p_party text, p_distances jsonb, p_address text,
  p_player_limit integer, p_address_limit integer, p_seated boolean default false,
  p_watched uuid default null, p_room text default null, p_guesser jsonb default null
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  -- Read before the player, so that the ticket has every change up to here.
  v_cursor bigint := private.last_change();
  v_player public.players := private.require_player(p_player);
  v_mode public.game_mode := p_mode::public.game_mode;
  v_room public.rooms;
  v_seat public.seats;
  v_choice private.arena_choice;
  v_arena public.arenas;
  v_issue bigint;
begin
  perform private.refuse_if_banned(v_player);
  -- This locks the player's row of `rate_limits`, so one player's requests run one at a time.
  perform private.spend_allowance(
    'tickets a minute for one player', v_player.id::text, p_player_limit, '1 minute'
  );
  perform private.spend_allowance(
    'tickets a minute from one address', private.address_group(p_address), p_address_limit,
    '1 minute'
  );

  if p_room is not null then
    v_room := private.find_room(p_room, v_mode, v_player.id, p_guesser);
    if v_room.code is null then
      return jsonb_build_object('wrongCode', true);
    end if;
  end if;
  perform private.require_arena(v_mode, p_protocol, v_room.home);

  update public.players set expires_at = null where id = v_player.id and expires_at is not null;
  perform from public.players where id = v_player.id for key share;
  v_player := private.require_player(p_player);
  select * into v_seat from public.seats where player = v_player.id for update;
  -- The player has shown that they still have a seat in that arena, so it did not turn them away.
  if v_seat.on_trust and (p_seated or private.is_mid_run(v_seat, v_mode)) then
    v_seat.on_trust := false;
  end if;
  -- A guest that has joined this account may still sit somewhere under its own id.
  with gone as (
    delete from public.seats where player = any (array(
      select id from public.players where folded_into = v_player.id order by folded_at desc limit 10
    )) returning *
  )
  insert into public.evictions select boot, issue + 1, player from gone;

  -- Tickets are issued one at a time, so that each counts all before it. Every lock that could
  -- mean a wait is already held, and the commit does not wait for the disk: a ticket that a crash
  -- of the database forgets costs nothing.
  perform set_config('synchronous_commit', 'off', true);
  perform pg_advisory_xact_lock('public.seats'::regclass::oid::bigint);
  if p_room is null then
    v_choice := private.choose_arena(
      v_player.id, v_seat, v_mode, p_protocol, p_party, p_distances,
      case when not p_seated then p_watched end
    );
  else
    v_choice := (private.enter_room(v_room, v_player.id, v_seat, p_protocol), false);
  end if;
  v_arena := v_choice.chosen;
  if v_arena.boot is null then
    raise 'arenas_full' using errcode = 'PT503', hint = '2',
      detail = format('Every arena for %s is full', p_mode);
  end if;

  if v_seat.boot <> v_arena.boot and exists (select from public.arenas where boot = v_seat.boot) then
    insert into public.evictions values (v_seat.boot, v_seat.issue + 1, v_player.id);
  end if;
  insert into public.seats as s values (
    v_player.id, v_arena.boot, nextval('public.ticket_issues'),
    case when private.is_awaited(v_seat, v_arena)
      then v_seat.turn else private.last_turn(v_arena) + 1 end,
    p_party, v_choice.on_trust, now(), now(), p_room is not null
  )
  on conflict (player) do update set
    boot = excluded.boot,
    issue = excluded.issue,
    turn = excluded.turn,
    party = excluded.party,
    on_trust = excluded.on_trust,
    is_private = excluded.is_private,
    issued_at = now(),
    waiting_since = case when s.boot = excluded.boot and s.waiting_since > v_arena.reported_at
      then s.waiting_since else now() end
  returning issue into v_issue;
  return jsonb_build_object(
    'player', v_player.id,
    'boot', v_arena.boot,
    'issue', v_issue,
    'cursor', v_cursor,
    'url', v_arena.url,
    'room', private.terms_of_room(v_room),
    'nickname', v_player.nickname,
    'skin', v_player.skin,
    'runs', coalesce(
      (select runs from public.player_stats where player = v_player.id and mode = v_mode), 0
    )
  );
end $$;

-- Makes a room on the emptiest arena nearby, under the first of p_codes that is free.
create function public.create_room(
  p_player uuid, p_codes jsonb, p_mode text, p_bots boolean, p_round_seconds integer,
  p_protocol integer, p_distances jsonb, p_address text, p_player_limit integer,
  p_address_limit integer
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  -- ROOM_PLAYERS_MAX in protocol/private_room.ts.
  c_players_max constant integer := 60;
  v_player public.players := private.require_player(p_player);
  v_mode public.game_mode := p_mode::public.game_mode;
  v_home uuid;
  v_code text;
begin
  perform private.refuse_if_banned(v_player);
  perform private.spend_allowance(
    'rooms an hour for one player', v_player.id::text, p_player_limit, '1 hour'
  );
  perform private.spend_allowance(
    'rooms an hour from one address', private.address_group(p_address), p_address_limit, '1 hour'
  );
  perform private.require_arena(v_mode, p_protocol, null);
  v_player := private.lock_player(p_player);

  -- A new room counts while its players are on their way. One that nobody uses then takes no place.
  with counted as (
    select *, seats_max - taken < c_players_max as cramped, (
      select count(*) from public.rooms where home = (arena).home
        and (boot is not null or not closed and heard_at > now() - interval '30 seconds')
    ) as rooms
    from private.weigh_arenas(v_mode, p_protocol, null, p_distances) where taken < seats_max
  )
  select (arena).home into v_home from counted where (rooms < (arena).rooms_max) is not false
  order by doubtful, cramped, private.is_far(km, min(km) over (partition by doubtful, cramped)),
    seats_max - taken - rooms desc, km, (arena).boot
  limit 1;
  if v_home is null then
    raise 'arenas_full' using errcode = 'PT503', hint = '2',
      detail = format('No arena for %s can take another room', p_mode);
  end if;

  insert into public.rooms (code, home, mode, bots, round_seconds)
  select drawn, v_home, v_mode, p_bots, p_round_seconds
  from jsonb_array_elements_text(p_codes) as drawn
  where not exists (select from public.rooms where code = drawn) limit 1
  returning code into strict v_code;
  insert into public.room_members (room, player, is_maker) values (v_code, v_player.id, true);
  return jsonb_build_object('code', v_code);
end $$;

-- Chooses an arena for a spectator, who holds no seat. It prefers one with people to watch.
create function public.admit_spectator(
  p_mode text, p_protocol integer, p_distances jsonb, p_address text, p_address_limit integer,
  p_room text default null, p_player uuid default null, p_guesser jsonb default null
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  v_mode public.game_mode := p_mode::public.game_mode;
  v_room public.rooms;
  v_best record;
begin
  perform private.spend_allowance(
    'tickets to watch a minute from one address', private.address_group(p_address),
    p_address_limit, '1 minute'
  );
  if p_room is not null then
    v_room := private.find_room(p_room, v_mode, (private.find_player(p_player)).id, p_guesser);
    if v_room.code is null then
      return jsonb_build_object('wrongCode', true);
    end if;
  end if;
  perform private.require_arena(v_mode, p_protocol, v_room.home);

  with willing as (
    select a.boot, a.url, a.players - a.private_players as crowd, w.km, w.doubtful
    from private.weigh_arenas(v_mode, p_protocol, null, p_distances) w,
      lateral (select (w.arena).*) a
    where a.home = coalesce(v_room.home, a.home) and (a.spectators < a.spectators_max) is not false
      -- One that has seats and admits nobody is struggling.
      and (a.admitting or a.players >= a.seats_max)
  )
  select boot, url into v_best from willing
  order by doubtful, crowd <= 0, private.is_far(km, min(km) over (partition by doubtful, crowd <= 0)),
    crowd desc, km, boot
  limit 1;
  if not found then
    raise 'spectators_full' using errcode = 'PT503', hint = '5',
      detail = 'No arena can take another spectator';
  end if;
  return jsonb_build_object(
    'boot', v_best.boot, 'url', v_best.url, 'room', private.terms_of_room(v_room)
  );
end $$;

revoke all on all functions in schema private from public, anon, authenticated, service_role;
revoke all on function public.admit_player, public.create_room, public.admit_spectator
  from public, anon, authenticated;
grant execute on function public.admit_player, public.create_room, public.admit_spectator
  to service_role;
