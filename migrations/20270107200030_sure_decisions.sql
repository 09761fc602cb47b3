-- A decision acts only on what its moderator saw, logs all that it did, and is safe to repeat.

-- What became of one row of a decision or an undo. `entry` is in the log, and `name_id` is the
-- name whose row goes with the answer.
create type private.row_outcome as (
  id bigint, outcome text, conflict text, entry bigint, name_id bigint
);

-- The outcomes of each request that came with a key.
create table public.moderation_answers (
  account uuid not null,
  key uuid not null,
  request_digest bytea not null,
  outcomes private.row_outcome[] not null,
  at timestamptz not null default now(),
  primary key (account, key)
);
create index moderation_answers_age on public.moderation_answers (at);
alter table public.moderation_answers enable row level security;
revoke all on public.moderation_answers from public, anon, authenticated, service_role;

create function private.digest_of_request(p_request jsonb) returns bytea
language sql immutable set search_path = '' as $$
  select sha256(convert_to(p_request::text, 'UTF8'))
$$;

-- Null if the request is new. A repeat that overtakes the first waits here for it to end.
create function private.recall_outcomes(p_account uuid, p_request jsonb)
returns private.row_outcome[] language plpgsql set search_path = '' as $$
declare
  v_key uuid := (p_request->>'key')::uuid;
  v_answer public.moderation_answers;
begin
  perform pg_advisory_xact_lock(hashtextextended(v_key::text, 0));
  select * into v_answer from public.moderation_answers where account = p_account and key = v_key;
  if v_answer.request_digest <> private.digest_of_request(p_request) then
    raise 'invalid_request' using errcode = 'PT400',
      detail = 'key: It was used for a different request; make up a new one';
  end if;
  return v_answer.outcomes;
end $$;

create function private.keep_outcomes(
  p_account uuid, p_request jsonb, p_outcomes private.row_outcome[]
) returns void language sql set search_path = '' as $$
  insert into public.moderation_answers
  select p_account, (p_request->>'key')::uuid, private.digest_of_request(p_request), p_outcomes
  where p_request ? 'key'
$$;

create function private.expire_answers(p_rows_max integer) returns void
language sql set search_path = '' as $$
  delete from public.moderation_answers where (account, key) in (
    select account, key from public.moderation_answers where at < now() - interval '7 days'
    order by at limit p_rows_max
  )
$$;

drop function private.result_of, private.carry_out;

-- Rows are read last, so that two of one player both have its final version.
create function private.results_of(p_outcomes private.row_outcome[]) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  v_leaders jsonb := private.leaders();
begin
  return jsonb_build_object('results', array(
    select jsonb_build_object(
      'id', o.id, 'outcome', o.outcome, 'conflict', o.conflict,
      'entry', (select private.log_line(e) from public.moderation_log e where e.id = o.entry),
      'row', private.name_row(o.name_id, v_leaders)
    ) from unnest(p_outcomes) as o
  ));
end $$;

create function private.asked_ban_end(p_decision jsonb) returns timestamptz
language sql stable set search_path = '' as $$
  select coalesce(now() + make_interval(hours => (p_decision->>'hours')::integer), 'infinity')
$$;

-- What the log says of a ban that is about to be made.
create function private.describe_ban(p_decision jsonb, p_player uuid, p_rejects boolean)
returns jsonb language plpgsql set search_path = '' as $$
declare
  v_standing jsonb := (select private.ban_of(p) from public.players p where id = p_player);
  v_detail jsonb := jsonb_build_object(
    'until', private.iso_time(nullif(private.asked_ban_end(p_decision), 'infinity')),
    'rejectedName', p_rejects
  );
begin
  if v_standing is not null then
    v_detail := v_detail || jsonb_build_object('replacedUntil', v_standing->'until');
  end if;
  if p_decision->>'reason' = 'cheating' then
    v_detail := v_detail || private.runs_to_strike(p_player, null);
  end if;
  return v_detail;
end $$;

-- Carries out a decision on one name, and gives its log entry, or null if there was nothing to
-- change. Reports that came after p_version stay open.
create function private.carry_out(
  p_moderator text, p_decision jsonb, n public.nicknames, p_version bigint, p_run bigint
) returns bigint language plpgsql set search_path = '' as $$
declare
  v_action text := p_decision->>'action';
  v_reason text := p_decision->>'reason';
  v_before jsonb;
  v_verdict jsonb;
  v_reporters uuid[];
  v_subjects text[];
  v_detail jsonb := '{}'::jsonb;
  v_entry bigint;
begin
  if v_action = 'approve' then
    v_verdict := jsonb_build_object('status', 'live', 'approved', true, 'reason', null);
  elsif v_action = 'reject' or p_decision @> '{"rejectName": true}' then
    v_verdict := jsonb_build_object('status', 'rejected', 'approved', false, 'reason', v_reason);
  end if;
  v_before := private.verdicts_replaced(n, v_verdict);
  v_subjects := array(select 'name ' || jsonb_object_keys(v_before));
  v_reporters := array(
    select reporter from public.name_reports
    where v_verdict is not null and name_id = n.id and settled_by is null and version <= p_version
  );

  if v_action = 'ban' then
    v_subjects := v_subjects || 'ban'::text;
    v_detail := private.describe_ban(p_decision, n.player, v_before is not null);
  elsif v_action = 'unban' then
    v_subjects := array(select 'ban' from public.players where id = n.player and banned_until > now());
    v_detail := jsonb_strip_nulls(
      jsonb_build_object('restoredRuns', nullif(private.runs_to_restore(n.player), 0))
    );
  elsif v_action = 'strike' then
    v_detail := private.runs_to_strike(n.player, p_run);
    if (v_detail->>'runs')::integer > 0 or p_run is null and private.may_be_playing(n.player) then
      v_subjects := array[coalesce('run ' || p_run, 'runs')];
    end if;
  elsif v_action = 'clear' and private.is_suspect(n.player, p_run) then
    v_subjects := array['suspect ' || p_run];
  end if;
  if v_subjects = '{}' then
    return null;
  end if;
  if v_reporters <> '{}' then
    v_detail := v_detail || jsonb_build_object('reports', cardinality(v_reporters));
  end if;

  insert into public.moderation_log
    (moderator, action, player, name_id, reason, note, detail, subjects, names_before)
  values (
    p_moderator, v_action, n.player, n.id, v_reason, p_decision->>'note', v_detail, v_subjects,
    v_before
  ) returning id into v_entry;

  update public.name_reports set settled_by = v_entry
  where name_id = n.id and reporter = any (v_reporters);
  perform private.set_verdict(id::bigint, v_verdict) from jsonb_object_keys(v_before) as id;
  if 'ban' = any (v_subjects) then
    update public.bans set lifted_by = v_entry where player = n.player and lifted_by is null;
    insert into public.bans (entry, player, reason, until)
    select v_entry, n.player, v_reason, private.asked_ban_end(p_decision) where v_action = 'ban';
    perform private.refresh_ban(n.player);
  elsif v_action = 'strike' then
    perform private.strike_runs(v_entry, n.player, p_run);
  elsif v_action = 'clear' then
    perform private.clear_suspect(v_entry, p_run);
  end if;
  return v_entry;
end $$;

-- p_seen has the entries after p_version that the moderator knows of.
create function private.decide_row(
  p_moderator text, p_decision jsonb, p_id bigint, p_version bigint, p_run bigint, p_seen bigint[]
) returns private.row_outcome language plpgsql set search_path = '' as $$
declare
  n public.nicknames := private.find_name(p_id);
  v_action text := p_decision->>'action';
  v_entry bigint;
begin
  select max(id) into v_entry from private.entries_about(n.player)
  where id > p_version and id <> all (p_seen)
    and (moderator <> p_moderator or name_id = n.id or names_before ? n.id::text);
  if v_entry is not null then
    return (p_id, 'conflict', 'decision', v_entry, p_id)::private.row_outcome;
  end if;
  if n.id is null or v_action = 'strike' and p_run is not null and not exists (
    select from public.board_runs where player = n.player and id = p_run
    union all select from public.struck_runs where player = n.player and id = p_run
  ) then
    return (p_id, 'gone', null, null, p_id)::private.row_outcome;
  end if;
  if v_action = 'approve' and exists (
    select from public.name_reports where name_id = p_id and settled_by is null and version > p_version
  ) then
    return (p_id, 'conflict', 'reports', null, p_id)::private.row_outcome;
  end if;
  if v_action = 'ban' and not p_decision @> '{"shorten": true}' then
    select entry into v_entry from public.bans
    where player = n.player and lifted_by is null and until > private.asked_ban_end(p_decision)
    order by until desc limit 1;
    if found then
      return (p_id, 'conflict', 'longer_ban', v_entry, p_id)::private.row_outcome;
    end if;
  end if;
  v_entry := private.carry_out(p_moderator, p_decision, n, p_version, p_run);
  return (
    p_id, case when v_entry is null then 'unchanged' else 'done' end, null, v_entry, p_id
  )::private.row_outcome;
end $$;

-- A row is refused if, since its version, another moderator has decided anything about its player,
-- or the caller has decided on this name in another request.
create or replace function public.decide(p_account uuid, p_decision jsonb) returns jsonb
language plpgsql security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_moderator text := private.require_moderator(p_account);
  v_account uuid := private.account_of(p_account);
  v_outcomes private.row_outcome[] := private.recall_outcomes(v_account, p_decision);
  v_seen bigint[] := array(select jsonb_array_elements_text(p_decision->'seen')::bigint);
  v_row record;
begin
  if v_outcomes is not null then
    return private.results_of(v_outcomes);
  end if;
  perform private.lock_owners(array(
    select id from jsonb_to_recordset(p_decision->'rows') as r (id bigint)
  ));
  for v_row in
    select * from jsonb_to_recordset(p_decision->'rows') as r (id bigint, version bigint, run bigint)
  loop
    v_outcomes := array_append(v_outcomes, private.decide_row(
      v_moderator, p_decision, v_row.id, v_row.version, v_row.run,
      v_seen || array(select entry from unnest(v_outcomes) where outcome = 'done')
    ));
  end loop;
  perform private.keep_outcomes(v_account, p_decision, v_outcomes);
  -- A program that works through a page makes no other call by which to keep it.
  update public.desks d set renewed_at = now()
  where account = v_account and id is null and private.is_open(d)
    and hand && array(select id from unnest(v_outcomes));
  return private.results_of(v_outcomes);
end $$;

drop function private.take_back;

-- Gives the undo's own entry.
create function private.take_back(
  p_moderator text, p_note text, e public.moderation_log, n public.nicknames
) returns bigint language plpgsql set search_path = '' as $$
declare
  v_entry bigint;
begin
  insert into public.moderation_log (moderator, action, player, name_id, note, detail, undoes)
  values (p_moderator, 'undo', n.player, n.id, p_note, jsonb_build_object('undid', e.action), e.id)
  returning id into v_entry;
  update public.name_reports set settled_by = null
  where name_id = any (array(select jsonb_object_keys(e.names_before)::bigint))
    and settled_by = e.id;
  perform private.set_verdict(key::bigint, value) from jsonb_each(e.names_before);
  if e.action = 'strike' then
    perform private.restore_runs(e.id);
  elsif e.action = 'clear' then
    perform private.reopen_suspect(e.id);
  elsif 'ban' = any (e.subjects) then
    delete from public.bans where entry = e.id;
    update public.bans set lifted_by = null where player = n.player and lifted_by = e.id;
    perform private.refresh_ban(n.player);
  end if;
  return v_entry;
end $$;

-- An entry is refused if it is undone already, or if a later decision on the same subject stands.
create function private.undo_entry(p_moderator text, p_note text, p_id bigint)
returns private.row_outcome language plpgsql set search_path = '' as $$
declare
  e public.moderation_log;
  n public.nicknames;
  v_entry bigint;
begin
  select * into e from public.moderation_log where id = p_id and subjects <> '{}';
  n := private.find_name(e.name_id);
  select max(id) into v_entry from private.entries_about(n.player) later
  where undoes = e.id or id > e.id and subjects && e.subjects
    and not exists (select from public.moderation_log where undoes = later.id);
  if v_entry is not null then
    return (p_id, 'conflict', 'decision', v_entry, n.id)::private.row_outcome;
  elsif n.id is null then
    return (p_id, 'gone', null, null, null)::private.row_outcome;
  end if;
  return (p_id, 'done', null, private.take_back(p_moderator, p_note, e, n), n.id)::private.row_outcome;
end $$;

create or replace function public.undo_decisions(p_account uuid, p_request jsonb) returns jsonb
language plpgsql security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_moderator text := private.require_moderator(p_account);
  v_account uuid := private.account_of(p_account);
  v_outcomes private.row_outcome[] := private.recall_outcomes(v_account, p_request);
  v_ids bigint[] := array(select jsonb_array_elements_text(p_request->'entries')::bigint);
  v_index integer;
begin
  if v_outcomes is not null then
    return private.results_of(v_outcomes);
  end if;
  perform private.lock_owners(array(
    select name_id from public.moderation_log where id = any (v_ids)
  ));
  -- Latest first, so that a chain of decisions can be taken back at once.
  for v_index in select i from generate_subscripts(v_ids, 1) as i order by v_ids[i] desc loop
    v_outcomes[v_index] := private.undo_entry(v_moderator, p_request->>'note', v_ids[v_index]);
  end loop;
  perform private.keep_outcomes(v_account, p_request, v_outcomes);
  -- Whoever takes a decision back means to make another, so no colleague is dealt the name.
  update public.desks
  set hand = hand || array(select name_id from unnest(v_outcomes) where outcome = 'done')
  where account = v_account and id = (p_request->>'desk')::uuid;
  return private.results_of(v_outcomes);
end $$;

revoke all on all functions in schema private from public, anon, authenticated, service_role;
