-- Waiting names are dealt out on leases, so that moderators do not decide the same ones.

-- An open console, or a moderator's use of `GET /moderation/queue`, with the names leased to it.
-- A lease only steers who is shown what. It never stops a decision.
create table public.desks (
  account uuid not null,
  -- Made up by the console. Null is the desk of `GET /moderation/queue`.
  id uuid,
  -- An email address.
  moderator text not null,
  view text not null,
  script text,
  -- The ids of its names.
  hand bigint[] not null,
  -- The names that it was last told to drop. They stay in its hand until it calls again, because it
  -- may decide one before it hears.
  leaving bigint[] not null,
  -- It got less than its share, which makes others give up what they hold beyond theirs.
  is_short boolean not null,
  renewed_at timestamptz not null,
  lease interval not null,
  unique nulls not distinct (account, id)
);
alter table public.desks enable row level security;
revoke all on public.desks from public, anon, authenticated, service_role;

create function private.is_open(d public.desks) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return private.is_within(d.renewed_at, d.lease)
    and exists (select from public.moderators where account = d.account);
end $$;

-- Waits for any other deal, and gives the caller's desk, which is new if it had lapsed. A deal
-- locks nothing but desks, so it neither waits for players nor holds them up.
create function private.take_desk(
  p_caller uuid, p_id uuid, p_view text, p_script text, p_terms jsonb
) returns public.desks language plpgsql set search_path = '' as $$
declare
  v_moderator text := private.require_moderator(p_caller);
  v_account uuid := private.account_of(p_caller);
  d public.desks;
begin
  perform pg_advisory_xact_lock(hashtext('coil desks'));
  delete from public.desks lapsed where not private.is_open(lapsed);
  insert into public.desks values (
    v_account, p_id, v_moderator, p_view, p_script, '{}', '{}', false, now(),
    make_interval(secs => (p_terms->>'seconds')::integer)
  ) on conflict (account, id) do update set view = p_view, script = p_script, renewed_at = now()
  returning * into d;
  return d;
end $$;

-- The desks whose names d is not dealt. A moderator's own program and console leave each other
-- alone, so that looking at the queue with one does not empty the other.
create function private.other_desks(d public.desks) returns setof public.desks
language sql stable set search_path = '' as $$
  select * from public.desks where account <> d.account or id <> d.id
$$;

create function private.held_by_others(d public.desks) returns bigint[]
language sql stable set search_path = '' as $$
  select array(select distinct unnest(hand) from private.other_desks(d))
$$;

-- Those of the other desks that may want the same names.
create function private.rivals_of(d public.desks) returns setof public.desks
language sql stable set search_path = '' as $$
  select * from private.other_desks(d)
  where (view = d.view or 'queue' in (view, d.view)) and coalesce(script = d.script, true)
$$;

create function private.is_pressed(d public.desks) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from private.rivals_of(d) where is_short)
$$;

-- How many names a desk may hold, from 1 to p_wanted. What waits is split evenly among the
-- moderators, and each one's part among their desks.
create function private.share_of(d public.desks, p_leading private.queue_place[], p_wanted integer)
returns integer language plpgsql stable set search_path = '' as $$
declare
  v_parts integer := (
    select (1 + count(distinct account) filter (where account <> d.account))
      * (1 + count(*) filter (where account = d.account))
    from private.rivals_of(d)
  );
begin
  return greatest(1, ceil(cardinality(private.waiting_page(
    d.view, null, p_leading, null, 0, d.script, null, p_wanted * v_parts
  )) / v_parts::numeric));
end $$;

create function private.store_hand(
  d public.desks, p_hand bigint[], p_leaving bigint[], p_is_short boolean
) returns void language sql set search_path = '' as $$
  update public.desks set hand = p_hand, leaving = p_leaving, is_short = p_is_short
  where account = d.account and id is not distinct from d.id
$$;

-- Why a name is in the queue, or null if it is not.
create function private.cause_of(n public.nicknames, p_leaders jsonb) returns text
language plpgsql stable set search_path = '' as $$
begin
  return (private.causes())[case
    when n.tier = 4 and p_leaders ? n.player::text then 3
    when n.tier < 4 or n.weight >= private.oldest_new() then n.tier
  end];
end $$;

-- Those of the names that wait in a desk's view, in the order given.
create function private.waiting_at(d public.desks, p_ids bigint[], p_leaders jsonb) returns bigint[]
language plpgsql stable set search_path = '' as $$
begin
  return array(
    select listed.id from unnest(p_ids) with ordinality as listed (id, place),
      private.find_name(listed.id) as n, private.cause_of(n, p_leaders) as cause
    where cause is not null and d.view in ('queue', cause) and coalesce(n.script = d.script, true)
    order by place
  );
end $$;

create function private.without(p_ids bigint[], p_others bigint[]) returns bigint[]
language sql immutable set search_path = '' as $$
  select array(select id from unnest(p_ids) as id where id <> all (p_others))
$$;

create function private.row_version(n public.nicknames) returns bigint
language plpgsql stable set search_path = '' as $$
begin
  return greatest(private.version_of(n.player), n.report_version);
end $$;

-- Null if there is no such name. The API adds what follows from the spelling alone.
create or replace function private.name_row(p_id bigint, p_leaders jsonb) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  n public.nicknames := private.find_name(p_id);
  v_cause text := private.cause_of(n, p_leaders);
begin
  if n.id is null then
    return null;
  end if;
  return private.name_in_brief(n) || jsonb_build_object(
    'version', private.row_version(n),
    'cause', v_cause,
    'approved', n.approved,
    'current', n.chosen_at is not null,
    'generated', private.is_generated(n),
    'createdAt', private.iso_time(n.created_at),
    'reason', n.reason,
    'doubt', n.doubt,
    'matched', coalesce(n.matched, (select name from public.nicknames where id = n.resembles)),
    'reporters', n.reporters,
    'playingReporters', coalesce(n.playing_reporters, 0),
    'dealtTo', (
      select min(moderator) from public.desks d
      where v_cause is not null and n.id = any (hand) and private.is_open(d)
    ),
    'rank', p_leaders->(n.player::text),
    'invisible', n.invisible,
    'similar', array(
      select private.name_in_brief(other) from public.nicknames other
      where stem >= n.stem and stem <= n.stem and player <> n.player
      order by stem desc, id desc limit 5
    ),
    'player', private.player_history(n.player, n.id)
  );
end $$;

-- A page of the names that nobody else holds, which are then leased to the caller. A first page
-- takes the place of what the caller held, and a later one adds to it.
create function public.deal_page(
  p_account uuid, p_view text, p_script text, p_cursor text, p_limit integer, p_terms jsonb
) returns jsonb language plpgsql security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  d public.desks := private.take_desk(p_account, null, p_view, p_script, p_terms);
  v_leaders jsonb := private.leaders();
  v_leading private.queue_place[] := private.leading_names(v_leaders);
  v_share integer := private.share_of(d, v_leading, p_limit);
  v_page private.queue_place[] := private.waiting_page(
    p_view, private.read_cursor(p_cursor), v_leading, null, 0, p_script, private.held_by_others(d),
    v_share + 1
  );
  v_hand bigint[] := array(select id from unnest(v_page[:v_share]));
begin
  if p_cursor is not null and not private.is_pressed(d) then
    v_hand := (v_hand || d.hand)[:(p_terms->>'rowsMax')::integer];
  end if;
  perform private.store_hand(d, v_hand, '{}', cardinality(v_hand) < v_share);
  return private.page_of_rows(v_page, v_share, v_leaders);
end $$;

-- Renews the leases on a console's rows, and deals it the most urgent names that are free. While a
-- rival is short, it is held to its share, and gives up the rows that it would have reached last.
create function private.deal_hand(
  d public.desks, p_rows jsonb, p_size integer, p_rows_max integer, p_leaders jsonb,
  p_leading private.queue_place[]
) returns jsonb language plpgsql set search_path = '' as $$
declare
  v_busy bigint[] := array(
    select id from jsonb_to_recordset(p_rows) as r (id bigint, busy boolean) where busy
  );
  v_listed bigint[] := v_busy || array(
    select id from jsonb_to_recordset(p_rows) as r (id bigint, busy boolean) where not busy
  );
  v_others bigint[] := private.held_by_others(d);
  v_share integer := private.share_of(d, p_leading, p_size);
  v_most integer := case when private.is_pressed(d) then v_share else p_rows_max end;
  v_waiting bigint[] := private.waiting_at(d, v_listed, p_leaders);
  v_own bigint[] := private.without(v_waiting, v_others);
  v_busy_count integer := cardinality(v_own) - cardinality(private.without(v_own, v_busy));
  v_kept bigint[] := v_own[:least(greatest(v_most, v_busy_count), p_rows_max)];
  v_leaving bigint[] := private.without(v_own, v_kept);
  -- A busy row that is not waiting may be about to, by an undo.
  v_returning bigint[] := private.without(v_busy, v_waiting || v_others);
  v_dealt bigint[] := array(
    select id from unnest(
      private.waiting_page(d.view, null, p_leading, null, 0, d.script, v_others, v_share)
    ) where id <> all (v_listed) limit greatest(0, v_most - cardinality(v_kept))
  );
begin
  perform private.store_hand(
    d, v_kept || v_dealt || v_returning || private.without(v_leaving, d.leaving), v_leaving,
    cardinality(v_kept || v_dealt) < v_share
  );
  return jsonb_build_object(
    'released', private.without(v_waiting, v_kept),
    'dealt', private.name_rows(v_dealt, p_leaders),
    'heldByOthers', cardinality(private.waiting_at(d, v_others, p_leaders))
  );
end $$;

create function public.sync_desk(p_account uuid, p_request jsonb, p_terms jsonb) returns jsonb
language plpgsql security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_id uuid := (p_request->>'desk')::uuid;
  v_deal jsonb := p_request->'deal';
  v_leaders jsonb;
  v_leading private.queue_place[];
  v_news jsonb;
  d public.desks;
begin
  perform private.require_moderator(p_account);
  v_leaders := private.leaders();
  v_leading := private.leading_names(v_leaders);
  select jsonb_build_object(
    'changed', private.name_rows(array_agg(n.id) filter (where n.id is not null), v_leaders),
    'gone', coalesce(array_agg(r.id) filter (where n.id is null), '{}'),
    'waiting', private.count_waiting(v_leading)
  ) into v_news
  from jsonb_to_recordset(p_request->'rows') as r (id bigint, version bigint, cause text),
    private.find_name(r.id) as n
  where n.id is null or private.row_version(n) <> r.version
    or private.cause_of(n, v_leaders) is distinct from r.cause;

  if v_deal is null then
    delete from public.desks where account = private.account_of(p_account) and id = v_id;
    return v_news || '{"released": [], "dealt": [], "heldByOthers": 0}';
  end if;
  d := private.take_desk(p_account, v_id, v_deal->>'view', v_deal->>'script', p_terms);
  -- Names may have been decided during the wait for the desk.
  v_leading := private.leading_names(v_leaders);
  return v_news || private.deal_hand(
    d, p_request->'rows', (v_deal->>'size')::integer, (p_terms->>'rowsMax')::integer, v_leaders,
    v_leading
  );
end $$;

revoke all on all functions in schema private from public, anon, authenticated, service_role;
revoke all on function public.deal_page, public.sync_desk from public, anon, authenticated;
grant execute on function public.deal_page, public.sync_desk to service_role;
