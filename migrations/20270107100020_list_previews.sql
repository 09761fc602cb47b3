-- The first step of a preview: the names, newest first, that have the term's letters in them. The
-- API reads each by today's rules, which a stored dossier may be older than.
create function public.find_names_with(
  p_account uuid, p_term text, p_before bigint, p_limit integer
) returns jsonb language plpgsql stable security definer
set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.require_moderator(p_account);
  return jsonb_build_object('names', array(
    select jsonb_build_object('id', id, 'nickname', name) from public.nicknames
    where id = any (array(
      select id from public.nicknames
      where strpos(letters, p_term) > 0 and (p_before is null or id < p_before)
      order by id desc limit p_limit
    )) order by id desc
  ));
end $$;

drop function public.preview_list_entry;

-- Which of p_names, each an `id` with its `readings`, a claim would be stopped at by the entry.
-- `spared` counts those that have the term but are excused. An entry of the allow list stops
-- nothing, so its names are those that have the term.
create function public.preview_list_entry(
  p_account uuid, p_list text, p_term text, p_match text, p_names jsonb
) returns jsonb language plpgsql stable security definer set search_path = '' set jit = off as $$
declare
  v_draft public.list_entries;
  v_caught bigint[];
  v_count integer;
begin
  perform private.require_moderator(p_account);
  select p_list, p_term, p_match into v_draft.list, v_draft.term, v_draft.match;
  select count(*), array_agg((dossier->>'id')::bigint) filter (where p_list = 'allow' or exists (
    select from private.objections_to(dossier, v_draft) where doubt = 'list' and matched = p_term
  )) into v_count, v_caught
  from jsonb_array_elements(p_names) as dossier
  where private.has_term(dossier->>'readings', p_term, p_match);
  return jsonb_build_object('spared', v_count - coalesce(cardinality(v_caught), 0), 'names', array(
    select private.name_in_brief(n) || jsonb_build_object(
      'version', private.row_version(n), 'approved', n.approved
    )
    from public.nicknames n where id = any (v_caught) order by id desc
  ));
end $$;

-- p_seen is the highest entry id that the caller has been shown. If the term has an entry with a
-- higher id, another moderator has just listed it: that entry is kept, and returned as `conflict`.
-- Asking for what is listed already changes nothing, so a request can be sent again.
create or replace function public.add_list_entry(
  p_account uuid, p_list text, p_term text, p_match text, p_note text, p_seen bigint
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  -- Every check of a name reads them all.
  c_entries_max constant integer := 2000;
  v_moderator text := private.require_moderator(p_account);
  v_entry public.list_entries;
begin
  perform pg_advisory_xact_lock('public.list_entries'::regclass::oid::bigint);
  select * into v_entry from public.list_entries where term = p_term for update;
  if (v_entry.list, v_entry.match) = (p_list, p_match)
    and (p_note is null or p_note = v_entry.note) then
    return public.read_lists(p_account);
  elsif v_entry.id > p_seen then
    return public.read_lists(p_account) || jsonb_build_object('conflict', v_entry.id);
  end if;
  delete from public.list_entries where term = p_term;
  if (select count(*) from public.list_entries) >= c_entries_max then
    raise 'list_full' using errcode = 'PT409',
      detail = format('The lists hold at most %s entries', c_entries_max);
  end if;
  insert into public.list_entries (list, term, match, note, added_by)
  values (p_list, p_term, p_match, p_note, v_moderator)
  returning * into v_entry;
  perform private.log_list_change(v_moderator, 'list_add', v_entry);
  return public.read_lists(p_account);
end $$;

revoke all on function public.find_names_with, public.preview_list_entry
  from public, anon, authenticated;
grant execute on function public.find_names_with, public.preview_list_entry to service_role;
