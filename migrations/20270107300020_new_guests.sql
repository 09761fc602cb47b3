-- Admission tells the API what an arena needs to see feeding: who is a brand-new guest, and who
-- shares an address.

-- A guest that was made in the last day, and has played for less than ten minutes.
create function private.is_new_guest(p public.players) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return p.account is null and p.created_at > now() - interval '1 day' and (
    select coalesce(sum(played_ms), 0) from public.player_stats where player = p.id
  ) < 10 * 60 * 1000;
end $$;

-- Chooses an arena and notes the ticket. A refusal evicts nobody, and uses up no limit unless it is
-- for a wrong code.
create or replace function public.admit_player(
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
    'newGuest', private.is_new_guest(v_player),
    'addressGroup', private.address_group(p_address),
    'runs', coalesce(
      (select runs from public.player_stats where player = v_player.id and mode = v_mode), 0
    )
  );
end $$;

revoke all on all functions in schema private from public, anon, authenticated, service_role;
