-- A moderator's search gives the exact name first, then those that start so, and then the rest.

-- The first of a name's `letters` is its plain reading.
create index nicknames_plain on public.nicknames ((split_part(letters, ' ', 1) collate "C"));
analyze public.nicknames;

-- A console that is filtered by a rare script asks for its names every few seconds.
create index nicknames_queue_by_script on public.nicknames (script, tier, weight, id)
  where tier is not null and script <> 'Latin';

-- 0 is the exact name, 1 starts with the search and 2 has it elsewhere. Null does not have it.
-- Without a search, every name is 0.
create function private.match_of(p_letters text, p_search text) returns integer
language plpgsql immutable set search_path = '' as $$
begin
  return case
    when p_search is null or split_part(p_letters, ' ', 1) = p_search then 0
    when starts_with(p_letters, p_search) then 1
    when strpos(p_letters, p_search) > 0 then 2
  end;
end $$;

-- The first and last plain readings that are a match of kind 0 or 1, or else null. Queries of the
-- whole table use this and not `match_of`, so that the planner can tell how many names there are.
create function private.range_of_match(p_search text, p_match integer) returns text[]
language sql immutable set search_path = '' as $$
  select case
    when p_search is null then null
    when p_match = 0 then array[p_search, p_search]
    when p_match = 1 then array[p_search || chr(1), p_search || chr(1114111)]
  end
$$;

drop function private.tier_page, private.leaders_page, private.archive_page;

-- The places of one tier that come after p_after, in order, without the names in p_skipped.
create function private.tier_page(
  p_tier integer, p_after private.queue_place, p_leading private.queue_place[], p_search text,
  p_match integer, p_script text, p_skipped bigint[], p_limit integer
) returns private.queue_place[] language plpgsql stable
set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  v_after private.queue_place := greatest(p_after, (
    p_tier, case p_tier when 4 then private.oldest_new() else -1e17::bigint end, 0
  )::private.queue_place);
  v_skipped bigint[] := p_skipped || array(select id from unnest(p_leading) where p_tier = 4);
  v_range text[] := private.range_of_match(p_search, p_match);
begin
  if v_after.tier > p_tier then
    return '{}'::private.queue_place[];
  elsif p_tier = 3 then
    return array(
      select place from unnest(p_leading) as place, lateral (
        select letters, script from public.nicknames where id = place.id offset 0
      ) as n
      where place > v_after and (p_search is null or private.match_of(letters, p_search) = p_match)
        and (p_script is null or script = p_script) and place.id <> all (v_skipped)
      order by place limit p_limit
    );
  end if;
  return array(
    select (tier, weight, id)::private.queue_place from public.nicknames
    where tier = p_tier and (weight, id) > (v_after.weight, v_after.id)
      and (v_range is null
        or split_part(letters, ' ', 1) collate "C" between v_range[1] and v_range[2])
      and (p_match < 2 or strpos(letters, p_search) > 1)
      and (p_script is null or script = p_script) and id <> all (v_skipped)
    order by weight, id limit p_limit
  );
end $$;

-- The same for the whole queue, or for the one tier that p_view names.
create function private.waiting_page(
  p_view text, p_after private.queue_place, p_leading private.queue_place[], p_search text,
  p_match integer, p_script text, p_skipped bigint[], p_limit integer
) returns private.queue_place[] language plpgsql stable set search_path = '' as $$
declare
  v_page private.queue_place[] := '{}'::private.queue_place[];
begin
  for tier in 1..4 loop
    exit when cardinality(v_page) >= p_limit;
    continue when p_view not in ('queue', (private.causes())[tier]);
    v_page := v_page || private.tier_page(
      tier, p_after, p_leading, p_search, p_match, p_script, p_skipped,
      p_limit - cardinality(v_page)
    );
  end loop;
  return v_page;
end $$;

-- Every leader in order of rank, under the name that they chose last, or else the generated one.
create function private.leaders_page(
  p_leaders jsonb, p_after private.queue_place, p_search text, p_match integer, p_script text,
  p_limit integer
) returns private.queue_place[] language plpgsql stable set search_path = '' as $$
begin
  return array(
    select place from (
      select (0, leader.value::bigint, n.id)::private.queue_place as place
      from jsonb_each_text(p_leaders) as leader, private.find_name((
        select coalesce(
          (select id from public.nicknames where player = p.id and name = p.chosen_name),
          generated_name_id
        ) from public.players p where p.id = leader.key::uuid
      )) as n
      where private.match_of(n.letters, p_search) = p_match
        and (p_script is null or n.script = p_script)
    ) as leading_places where place > p_after order by place limit p_limit
  );
end $$;

-- A view that is not part of the queue, newest first.
create function private.archive_page(
  p_view text, p_before bigint, p_search text, p_match integer, p_script text, p_limit integer
) returns private.queue_place[] language plpgsql stable
set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  v_range text[] := private.range_of_match(p_search, p_match);
begin
  return array(
    select (0, 0, id)::private.queue_place from (
      (
        select id from public.nicknames
        where (p_before = 0 or id < p_before)
          and (v_range is null
            or split_part(letters, ' ', 1) collate "C" between v_range[1] and v_range[2])
          and (p_match < 2 or strpos(letters, p_search) > 1)
          and (p_script is null or script = p_script)
          and (p_view <> 'approved' or approved) and (p_view <> 'rejected' or status = 'rejected')
          and (p_view <> 'banned' or player = any (array(
            select id from public.players where banned_until > now()
          )))
        order by id desc limit p_limit
      )
      union all
      select id from unnest(private.generated_names(p_view, p_search)) as id
      where (p_before = 0 or id < p_before) and (p_script is null or p_script = 'Latin')
        and (p_search is null
          or coalesce(private.match_of((private.find_name(id)).letters, p_search), 0) = p_match)
    ) as names order by id desc limit p_limit
  );
end $$;

-- A cursor is the last place of the page before, as TIER_WEIGHT_ID. In a search, the tens of its
-- tier are the kind of match.
create function private.read_cursor(p_cursor text) returns private.queue_place
language sql immutable set search_path = '' as $$
  select parts[1]::integer, parts[2]::bigint, parts[3]::bigint
  from string_to_array(coalesce(p_cursor, '0_0_0'), '_') as parts
$$;

-- The first p_limit places as rows, and a cursor if there are more.
create function private.page_of_rows(
  p_page private.queue_place[], p_limit integer, p_leaders jsonb
) returns jsonb language plpgsql stable set search_path = '' as $$
declare
  v_last private.queue_place := p_page[p_limit];
begin
  return jsonb_build_object(
    'rows', private.name_rows(array(select id from unnest(p_page[:p_limit])), p_leaders),
    'next', case when cardinality(p_page) > p_limit then
      concat_ws('_', v_last.tier, v_last.weight, v_last.id)
    end
  );
end $$;

-- Leaves out a name that is gone.
create function private.name_rows(p_ids bigint[], p_leaders jsonb) returns jsonb[]
language sql stable set search_path = '' as $$
  select array_remove(array(select private.name_row(id, p_leaders) from unnest(p_ids) as id), null)
$$;

-- Every lookup has an index, and a plan made while a table was small must not scan it when large.
create or replace function public.read_queue(
  p_account uuid, p_view text, p_search text, p_script text, p_cursor text, p_limit integer
) returns jsonb language plpgsql stable security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_after private.queue_place := private.read_cursor(p_cursor);
  v_first_match integer := v_after.tier / 10;
  v_leaders jsonb;
  v_leading private.queue_place[];
  v_wanted integer;
  v_part private.queue_place[];
  v_page private.queue_place[] := '{}'::private.queue_place[];
begin
  perform private.require_moderator(p_account);
  v_leaders := private.leaders();
  v_after.tier := v_after.tier % 10;
  for v_match in v_first_match..(case when p_search is null then 0 else 2 end) loop
    v_wanted := p_limit + 1 - cardinality(v_page);
    exit when v_wanted = 0;
    if p_view = any (private.causes() || 'queue'::text) then
      v_leading := coalesce(v_leading, private.leading_names(v_leaders));
      v_part := private.waiting_page(
        p_view, v_after, v_leading, p_search, v_match, p_script, null, v_wanted
      );
    elsif p_view = 'leaders' then
      v_part := private.leaders_page(v_leaders, v_after, p_search, v_match, p_script, v_wanted);
    else
      v_part := private.archive_page(p_view, v_after.id, p_search, v_match, p_script, v_wanted);
    end if;
    v_page := v_page || array(
      select (v_match * 10 + tier, weight, id)::private.queue_place from unnest(v_part)
    );
    v_after := private.read_cursor(null);
  end loop;
  return private.page_of_rows(v_page, p_limit, v_leaders);
end $$;

create function private.count_waiting(p_leading private.queue_place[]) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_object_agg(
    cause, cardinality(private.waiting_page(cause, null, p_leading, null, 0, null, null, 1000))
  ) from unnest(private.causes()) as cause
$$;

create or replace function public.read_moderator(p_account uuid) returns jsonb
language plpgsql stable security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_email text := private.require_moderator(p_account);
begin
  return jsonb_build_object(
    'email', v_email, 'waiting', private.count_waiting(private.leading_names(private.leaders()))
  );
end $$;

revoke all on all functions in schema private from public, anon, authenticated, service_role;
