-- Keys decide whose a name is, and stay as they are. This adds two looser likenesses, which only
-- have a name held. Both are made from the name alone, so the stored names get them here.

alter table public.nicknames
  -- The name that this one was held for looking like. That name may have been deleted since.
  add resembles bigint;
create index nicknames_held_copies on public.nicknames (resembles)
  where status = 'held' and doubt = 'rejected';

-- The outlines of every chosen name.
create table public.name_outlines (
  outline text collate "C" not null,
  name_id bigint not null
);

-- Digests of the stems of every rejected name. They outlast its player, as its keys do, so that
-- deleting oneself is no way back to a near copy.
create table public.rejected_stems (
  digest bytea not null,
  name_id bigint references public.nicknames on delete set null
);
create index rejected_stems_digest on public.rejected_stems (digest);
create index rejected_stems_name on public.rejected_stems (name_id);

alter table public.name_outlines enable row level security;
alter table public.rejected_stems enable row level security;

-- The part of an outline that needs no table. An index holds what this returns.
create function private.outline_ascii(p_text text) returns text
language sql immutable set search_path = '' as $$
  select replace(translate(lower(p_text collate "C"), '01 _-.''', 'ol'), 'm', 'rn')
$$;

-- What a name looks like without its case, accents and separators: José, Josè and JOSE have the
-- same outline. Like keys, there are two where a capital looks unlike its small form.
create function private.outlines_of(p_name text) returns text[]
language plpgsql stable set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_small text := p_name;
  v_written text := p_name;
begin
  if octet_length(p_name) > char_length(p_name) then
    select string_agg(coalesce(l.small, one), '' order by place),
      string_agg(coalesce(l.written, one), '' order by place)
    into v_small, v_written
    from string_to_table(normalize(p_name, nfd), null) with ordinality as c (one, place)
    left join lateral (select * from public.lookalikes where letter = one limit 1) l on true;
    -- In South and Southeast Asian scripts, a repeated vowel sign is drawn on top of itself.
    v_small := regexp_replace(v_small, '([\u0900-\u109f\u1780-\u17ff])\1+', '\1', 'g');
  end if;
  v_small := private.outline_ascii(v_small);
  v_written := private.outline_ascii(replace(v_written, 'I', 'l'));
  return v_small || array_remove(array[v_written], v_small);
end $$;

-- What a name reads as: its outlines with digits as letters, and with no letter doubled.
create function private.stems_of(p_name text) returns setof text
language sql stable set search_path = '' as $$
  select regexp_replace(
    translate(replace(outline, 'rn', 'm'), '3456789iv', 'easbtbglu'), '(.)\1+', '\1', 'g'
  ) from unnest(private.outlines_of(p_name)) as outline where outline <> ''
$$;

-- A stem this long is seldom part of a name by chance. A shorter one has to be the whole name.
create function private.is_telling(p_stem text) returns boolean
language sql immutable set search_path = '' as $$
  select char_length(p_stem) >= 7
$$;

-- The digests of each stem, and of what is left when it loses a letter. Two stems that are one
-- slip apart then have a digest in common.
create function private.stem_digests(p_stems text[]) returns bytea[]
language sql immutable set search_path = '' as $$
  select array_agg(sha256(convert_to(form, 'UTF8'))) from (
    select unnest(p_stems)
    union
    select overlay(stem placing '' from place for 1)
    from unnest(p_stems) as stem, generate_series(1, char_length(stem)) as place
    where private.is_telling(substr(stem, 2))
  ) as forms (form)
$$;

-- The number in Max1488 may be all that was wrong, so Max is no copy of it. A number is left off
-- only if it is one digit, or if what remains is telling.
create function private.note_rejection(p_id bigint, p_name text) returns void
language sql set search_path = '' as $$
  insert into public.rejected_stems
  select unnest(private.stem_digests(array(
    select private.stems_of(p_name)
    union
    select stem from regexp_replace(p_name, '^[0-9]+|[0-9]+$', '', 'g') as bare,
      private.stems_of(bare) as stem
    where char_length(p_name) - char_length(bare) = 1 or private.is_telling(stem)
  ))), p_id
$$;

-- The rejected name that p_name is a near copy of, as a row whose digest is null if there is none.
create function private.find_rejected(p_name text) returns public.rejected_stems
language plpgsql stable set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  -- A digit at either end may be a letter, as in St1nk3r, or mere padding.
  v_stems text[] := array(
    select distinct private.stems_of(trimmed) from (
      select distinct regexp_replace(p_name, padding, '', 'gi') as trimmed from unnest(array[
        '^$', '^[0-9]+', '[0-9]+$', '(?<=[0-9])[0-9]+$', '[0-9]$',
        '^([0-9 _.-]|xx+)+|([0-9 _.-]|xx+)+$'
      ]) as padding
    ) as trims
  );
  v_digests bytea[] := private.stem_digests(v_stems) || array(
    select sha256(convert_to(part, 'UTF8'))
    from private.stems_of(p_name) as stem, generate_series(1, char_length(stem)) as first,
      generate_series(first, char_length(stem)) as last, substr(stem, first, last - first + 1) as part
    where private.is_telling(part)
  );
  v_found public.rejected_stems;
begin
  select r.* into v_found from unnest(v_digests) as d (wanted),
    lateral (select * from public.rejected_stems where digest = wanted limit 1) r
  order by r.name_id limit 1;
  return v_found;
end $$;

-- Why a name is held, if it is, for the sake of other names: `doubt` and `resembles`.
create function private.doubt_by_likeness(p_name text, p_keys bytea[], p_id uuid) returns jsonb
language plpgsql stable set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_rejected public.rejected_stems := private.find_rejected(p_name);
  v_outlines text[] := private.outlines_of(p_name);
  v_other bigint;
begin
  if v_rejected.digest is not null then
    return jsonb_build_object('doubt', 'rejected', 'resembles', v_rejected.name_id);
  end if;
  -- Whoever has been shown under a name may return to it or respell it, whatever has come since.
  if not exists (
    select from public.nicknames where player = p_id and status = 'live' and keys && p_keys
  ) then
    select n.id into v_other from public.name_outlines o, lateral (
      select id, status from public.nicknames
      where id = o.name_id and player is distinct from p_id limit 1
    ) n
    where o.outline = any (v_outlines) order by n.status, n.id limit 1;
    -- Only keys are left of a deleted player's name. The key of a plain name is its outline.
    if found or exists (
      select from public.nickname_keys
      where key = any (private.keys_of(jsonb_build_object('keys', v_outlines))) and player is null
    ) then
      return jsonb_build_object('doubt', 'lookalike', 'resembles', v_other);
    end if;
  end if;
  return case when private.rejections_of(p_id) >= 2 then '{"doubt": "history"}'::jsonb end;
end $$;

-- What stands against a name, the gravest first: the dossier's findings, and the terms of the
-- moderators' lists, less what the allow list excuses. A claim and the lists' preview both ask
-- this. The preview gives p_draft, an entry to count as listed.
create function private.objections_to(p_dossier jsonb, p_draft public.list_entries default null)
returns table (refusal text, doubt text, matched text)
language plpgsql stable set search_path = '' as $$
declare
  v_readings text := p_dossier->>'readings';
  v_letters text := replace(v_readings, ' ', '');
  v_unexcused text := v_letters;
  v_entries public.list_entries[] := array(
    select entry from (
      select e from public.list_entries e
      where strpos(v_letters, term) > 0 and term is distinct from p_draft.term
      union all select p_draft
    ) as listed (entry) where private.has_term(v_readings, (entry).term, (entry).match)
  );
  v_allowed text[] := array(
    select term from unnest(v_entries) where list = 'allow' order by char_length(term) desc, term
  );
  v_term text;
begin
  foreach v_term in array v_allowed loop
    v_unexcused := replace(v_unexcused, v_term, '|');
  end loop;
  return query select f.refusal, f.doubt, f.matched from (
    select * from rows from (jsonb_to_recordset(p_dossier->'findings') as (
      refusal text, doubt text, matched text, term text
    )) with ordinality
    union all
    select case list when 'block' then 'nickname_abusive' end, 'list', term, term, 0
    from unnest(v_entries) where list <> 'allow'
  ) as f
  -- An allowed term excuses a name that is nothing else, and what is found only within the term.
  where split_part(v_letters, '|', 1) <> all (v_allowed) and not (
    strpos(array_to_string(v_allowed, '|'), f.term) > 0 and strpos(v_unexcused, f.term) = 0
  )
  order by f.refusal is null, f.ordinality, f.term;
end $$;

-- The gravest thing against a name, as `refusal` or as `doubt`, or else null.
create function private.case_against(p_dossier jsonb, p_keys bytea[], p_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_strip_nulls(coalesce(
    (select to_jsonb(o) from private.objections_to(p_dossier) o limit 1),
    private.doubt_by_likeness(p_dossier->>'nickname', p_keys, p_id)
  ))
$$;

-- Checks a name against the built-in words, the moderators' lists and other names. Returns the
-- dossier with `refusal` added, or with `doubt` and its grounds, or else unchanged.
create or replace function private.weigh_name(p_dossier jsonb, p_id uuid) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  v_keys bytea[] := private.keys_of(p_dossier);
begin
  -- A decision on this very name stands, and so does the name that the player has now.
  if exists (
    select from public.nicknames where player = p_id and name = p_dossier->>'nickname'
      and status <> 'rejected' and (approved or chosen_at is not null)
  ) then
    return p_dossier;
  elsif exists (
    select from public.nicknames where player = p_id and status = 'rejected' and keys && v_keys
  ) then
    return p_dossier || '{"refusal": "nickname_rejected"}';
  end if;
  return p_dossier || coalesce(private.case_against(p_dossier, v_keys, p_id), '{}');
end $$;

-- Generated names are ASCII. Taking i for l as well leaves each with one outline.
create function private.generated_outline(p_name text) returns text
language sql immutable set search_path = '' as $$
  select replace(private.outline_ascii(p_name), 'i', 'l')
$$;
create index players_generated_outline
  on public.players ((private.generated_outline(generated_name) collate "C"));

-- 'taken' if any key is another's or a deleted player's, 'yours' if any is p_id's, or else 'free'.
-- A name that looks like a generated one is taken too, except for a player who was given that one.
create or replace function private.standing_of(p_candidate jsonb, p_id uuid) returns text
language plpgsql stable set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_keys bytea[] := private.keys_of(p_candidate);
  v_outlines text[] := array(
    select private.generated_outline(unnest(private.outlines_of(p_candidate->>'nickname')))
  );
begin
  return coalesce(
    (select case bool_and((player = p_id) is true) when true then 'yours' when false then 'taken' end
      from public.nickname_keys where key = any (v_keys)),
    (select case when not bool_or((p_id in (id, folded_into)) is true) then 'taken' end
      from public.players
      where private.generated_outline(generated_name) collate "C" = any (v_outlines)),
    'free'
  );
end $$;

-- Stores a weighed dossier. A name that the player returns to keeps its row.
create or replace function private.file_name(
  p_id uuid, p_dossier jsonb, p_status public.nickname_status
) returns void language sql set search_path = '' as $$
  insert into public.nicknames as n (
    player, name, status, keys, doubt, matched, resembles, readings, letters, stem, script, invisible
  )
  select p_id, nickname, p_status, private.keys_of(p_dossier), doubt, matched, resembles, readings,
    letters, stem, script, invisible
  from jsonb_to_record(p_dossier) as d (
    nickname text, doubt text, matched text, resembles bigint, readings text, letters text,
    stem text, script text, invisible text[]
  )
  on conflict (player, name) do update set (status, doubt, matched, resembles) =
    (p_status, excluded.doubt, excluded.matched, excluded.resembles)
  where n.status <> p_status
$$;

-- Asking again for the chosen name changes nothing. Neither that nor a refusal counts as a rename.
create or replace function public.claim_nickname(
  p_player uuid, p_candidate jsonb, p_address text, p_player_limit integer, p_address_limit integer
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  v_player public.players := private.lock_player(p_player);
  v_name text := p_candidate->>'nickname';
  v_keys bytea[] := private.keys_of(p_candidate);
  v_weighed jsonb;
  v_status public.nickname_status;
  v_free boolean;
begin
  -- Of two lookalikes that are claimed at once, the second waits here and then sees the first.
  perform pg_advisory_xact_lock('public.name_outlines'::regclass::oid::integer, hash)
  from (select hashtext(unnest(private.outlines_of(v_name))) order by 1) as outlines (hash);
  v_weighed := private.weigh_name(p_candidate, v_player.id);
  v_status := private.status_of(v_weighed, v_player.id);
  if v_weighed ? 'refusal' then
    return jsonb_build_object('refusal', v_weighed->'refusal');
  end if;
  if v_name is distinct from v_player.chosen_name then
    perform private.refuse_if_banned(v_player);
    v_free := private.standing_of(p_candidate, v_player.id) <> 'taken';
    -- A rival's insert waits here for ours to commit. The order keeps the two from deadlocking.
    insert into public.nickname_keys
    select key, v_player.id from unnest(v_keys) as key where v_free order by key
    on conflict do nothing;
    -- A key that was in the way may have been freed since, so it is not enough to find no rival.
    if not v_keys <@ array(
      select key from public.nickname_keys where key = any (v_keys) and player = v_player.id
    ) then
      raise 'nickname_taken' using errcode = 'PT409',
        detail = 'That name, or one that looks like it, belongs to another player';
    end if;

    perform private.spend_allowance(
      'renames a day for one player', v_player.id::text, p_player_limit, '1 day'
    );
    perform private.spend_allowance(
      'renames an hour from one address', private.address_group(p_address), p_address_limit,
      '1 hour'
    );
    perform private.file_name(v_player.id, v_weighed, v_status);
    perform private.choose_name(v_player.id, v_name);
    update public.players set expires_at = null where id = v_player.id;
  end if;
  return jsonb_build_object('nickname', v_name, 'status', v_status);
end $$;

create function private.note_outlines() returns trigger
language plpgsql set search_path = '' as $$
begin
  insert into public.name_outlines select unnest(private.outlines_of(new.name)), new.id;
  return null;
end $$;

create trigger note_outlines after insert on public.nicknames
for each row execute function private.note_outlines();

-- Weighs again the names that were held as near copies of a name that is no longer rejected. To
-- wait for a player here would break the order of locks, so a busy one's is left to a moderator.
create function private.release_copies(p_name bigint) returns void
language plpgsql set search_path = '' as $$
declare
  c_copies_max constant integer := 200;
  n public.nicknames;
  v_case jsonb;
begin
  for n in
    select copy.* from public.nicknames copy join public.players p on p.id = copy.player
    where resembles = p_name and status = 'held' and doubt = 'rejected'
    order by copy.id limit c_copies_max for no key update skip locked
  loop
    v_case := private.case_against(
      jsonb_build_object('nickname', n.name, 'readings', n.readings), n.keys, n.player
    );
    update public.nicknames set
      status = case when v_case is null then 'live' else status end,
      doubt = v_case->>'doubt', matched = v_case->>'matched',
      resembles = (v_case->>'resembles')::bigint
    where id = n.id;
    perform private.choose_name(id, chosen_name) from public.players
    where id = n.player and chosen_name = n.name and v_case is null;
  end loop;
end $$;

create function private.follow_rejection() returns trigger
language plpgsql set search_path = '' as $$
begin
  if new.status = 'rejected' then
    perform private.note_rejection(new.id, new.name);
  else
    delete from public.rejected_stems where name_id = new.id;
    perform private.release_copies(new.id);
  end if;
  return null;
end $$;

create trigger follow_rejection after update of status on public.nicknames
for each row when ((old.status = 'rejected') <> (new.status = 'rejected'))
execute function private.follow_rejection();

-- A newcomer whose generated name somebody has chosen gets another number, from the range of
-- `api/guests/names.ts`.
create function private.avoid_chosen_names() returns trigger
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_name text := new.generated_name;
begin
  for v_number in 20..67 loop
    exit when not exists (
      select from public.name_outlines where outline = any (private.outlines_of(v_name))
    );
    v_name := regexp_replace(v_name, '[0-9]{2}$', v_number::text);
  end loop;
  new.generated_name := v_name;
  new.nickname := v_name;
  return new;
end $$;

create trigger avoid_chosen_names before insert on public.players
for each row when (new.nickname = new.generated_name and new.chosen_name is null)
execute function private.avoid_chosen_names();

create or replace function public.create_guest(
  p_name text, p_skin integer, p_address text, p_address_limit integer
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  v_guest jsonb;
begin
  perform private.spend_allowance(
    'guests an hour from one address', private.address_group(p_address), p_address_limit, '1 hour'
  );
  insert into public.players (generated_name, nickname, skin, expires_at)
  values (p_name, p_name, p_skin, now() + interval '1 day')
  returning jsonb_build_object('player', id, 'nickname', nickname) into v_guest;
  return v_guest;
end $$;

-- No stored name has a joiner yet, so this time nothing needs rebuilding.

-- An index and `board_names` hold what this returns, so whoever changes it must rebuild both.
create or replace function private.search_form(p_name text) returns text
language plpgsql immutable set search_path = '' as $$
declare
  -- The accents of Latin, Greek and Cyrillic, except those that make the letters й, ў and ї, and
  -- the optional vowels of Hebrew and Arabic. The marks of other scripts are part of the spelling.
  c_accents constant text := '(?<![иу])\u0306|(?<!і)\u0308|[\u0300-\u0305\u0307\u0309-\u036f]'
    '|[\u0591-\u05c7\u064b-\u065f\u0670]';
  v_form text;
begin
  -- Most names are ASCII, and need none of the slow steps.
  if octet_length(p_name) = char_length(p_name) then
    return lower(p_name collate "C");
  end if;
  v_form := regexp_replace(private.fold_case(normalize(p_name, nfkd)), c_accents, '', 'g');
  -- Unicode does not take these apart.
  v_form := translate(v_form, 'øłđðħŧ’・', 'olddht''·');
  -- A joiner only shapes a name, which is found with it or without.
  v_form := translate(v_form, E'\u200c\u200d', '');
  v_form := replace(replace(replace(v_form, 'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe');
  -- Otherwise и would be the start of й.
  return normalize(v_form, nfc);
end $$;

insert into public.name_outlines select unnest(private.outlines_of(name)), id from public.nicknames;
-- These come after the rows, since that is several times faster.
alter table public.name_outlines add primary key (outline, name_id),
  add foreign key (name_id) references public.nicknames on delete cascade;
create index name_outlines_name on public.name_outlines (name_id);
select private.note_rejection(id, name) from public.nicknames where status = 'rejected';

revoke all on public.name_outlines, public.rejected_stems
  from public, anon, authenticated, service_role;
revoke all on all functions in schema private from public, anon, authenticated, service_role;
